"""Sentences for the refusals of the table."""

SENTENCES: dict[str, str] = {}
