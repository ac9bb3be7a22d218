"""Bots for the match. Each is a function from a position, a seat and a `Random` to a `Stake`."""

from .legal import legal_stakes
from .roster import BOTS, Bot
from .strategies import easy, master, medium, perfect

__all__ = ["BOTS", "Bot", "easy", "legal_stakes", "master", "medium", "perfect"]
