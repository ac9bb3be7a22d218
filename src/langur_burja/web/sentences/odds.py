"""Sentences for the refusals of the odds."""

SENTENCES: dict[str, str] = {}
