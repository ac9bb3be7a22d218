"""The pocket edition: the host that runs in a browser's worker, and the export that carries it there."""
