"""The bots by name."""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType
from typing import Any

from langur_burja.rules.game import Game
from langur_burja.rules.match import Match
from langur_burja.rules.stakes import Stake

from .master import master
from .simple import simple
from .traditional import easy, medium, perfect

Bot = Callable[[Match, int, Random], Stake]
"""A match bot: given the position, its own seat and a source of randomness, its whole stake."""

BOTS: Mapping[str, Bot] = MappingProxyType(
    {"easy": easy, "medium": medium, "perfect": perfect, "master": master}
)

_AT_TABLES: Mapping[str, Callable[[Any, int, Random], Stake]] = {**BOTS, "simple": simple}


def choose(game: Game, seat: int, rng: Random) -> Stake:
    """The stake of the bot that the game's settings ask for."""
    return _AT_TABLES[game.settings.difficulty](game, seat, rng)
