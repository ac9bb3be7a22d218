"""A table's WebSocket: the connection, and the session that runs on it."""
