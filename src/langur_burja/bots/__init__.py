"""Bots for the match. Each is a function from a position, a seat and a `Random` to a `Stake`."""

from .master import master
from .roster import BOTS, Bot
from .traditional import easy, medium, perfect

__all__ = ["BOTS", "Bot", "easy", "master", "medium", "perfect"]
