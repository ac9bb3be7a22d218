"""Answers as figures and charts, for whoever shows them."""
