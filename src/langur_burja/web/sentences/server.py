"""Sentences for the refusals of the server."""

SENTENCES: dict[str, str] = {}
