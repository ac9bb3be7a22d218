"""Routes, the socket, pages and languages. Nothing is imported here, so the command line starts fast."""
