"""Bots for the match. Each is a function from a position, a seat and a `Random` to a `Stake`."""

from .roster import BOTS, Bot
from .strategies import easy, master, medium, perfect

__all__ = ["BOTS", "Bot", "easy", "master", "medium", "perfect"]
