"""The log of every table, on SQLite or PostgreSQL. Every call blocks, so the service makes it in a thread."""
