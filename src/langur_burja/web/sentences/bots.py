"""Sentences for the refusals of the bots."""

SENTENCES: dict[str, str] = {}
