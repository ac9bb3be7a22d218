"""Solving the match, and the files that keep what was solved."""
