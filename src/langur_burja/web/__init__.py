"""HTTP and the socket, and nothing else. Nothing is imported here, so the command line starts fast."""
