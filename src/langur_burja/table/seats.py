"""Who sits at a table, and what they are called."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Literal

from msgspec import Struct

from . import errors

MOST_NAME = 30

# Joiners shape Devanagari and emoji. Other invisible characters only disguise or reorder text.
_JOINERS = "\u200c\u200d"


class Seat(Struct, frozen=True, omit_defaults=True):
    """A place at the table. `device` is the hash of its owner's cookie, and a bot has none.

    `number` tells apart seats of the same name. An empty name is stood for by an `Alias`.
    """

    name: str
    number: int
    device: str | None = None
    stand_in: bool = False
    gone: bool = False
    wins: int = 0
    key_hash: str | None = None
    key_expires: float = 0

    @property
    def automatic(self) -> bool:
        """Whether a bot is playing it."""
        return self.device is None or self.stand_in


Role = Literal["house", "player"]


class Alias(Struct, frozen=True):
    """What a seat with no name is called, in any language: the House, player 2, or the first bot."""

    kind: Literal["house", "player", "bot"]
    number: int


def aliases(seats: Sequence[Seat], house: int | None) -> list[Alias | None]:
    bots = count(1)

    def alias(index: int, seat: Seat) -> Alias:
        if index == house:
            return Alias("house", 1)
        return Alias("player", index + (house is None)) if seat.device else Alias("bot", next(bots))

    return [None if seat.name else alias(index, seat) for index, seat in enumerate(seats)]


def tidy(text: str, most: int) -> str:
    """One line of a user's text. Too long a text is refused, because cutting it could split a letter."""
    kept = (
        letter
        for letter in " ".join(text.split())
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    text = "".join(kept).strip()
    if len(text) > most:
        raise errors.TooLong(most)
    return text if text.strip(_JOINERS + " ") else ""


def same_name(one: str, other: str) -> bool:
    return _folded(one) == _folded(other)


def free_number(name: str, seats: Iterable[Seat]) -> int:
    taken = {seat.number for seat in seats if same_name(seat.name, name)}
    return min(set(range(1, len(taken) + 2)) - taken)


def _folded(name: str) -> str:
    return "".join(
        letter for letter in unicodedata.normalize("NFKC", name).casefold() if letter not in _JOINERS
    )
