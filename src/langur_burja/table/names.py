"""People's names and chat, as they type them."""

import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import Protocol

from . import errors

MOST_NAME = 30

# Joiners shape Devanagari and emoji. Other invisible characters only disguise or reorder text.
_JOINERS = "\u200c\u200d"
# Letters and symbols by their category, that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def number(self) -> int: ...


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
    visible = (
        letter not in _BLANKS and unicodedata.category(letter)[0] not in "MZ" and letter not in _JOINERS
        for letter in text
    )
    return text if any(visible) else ""


def typed_name(text: str) -> str:
    if name := tidy(text, MOST_NAME):
        return name
    raise errors.NothingTyped


def same_name(one: str, other: str) -> bool:
    return _folded(one) == _folded(other)


def free_number(name: str, others: Iterable[Named]) -> int:
    """The lowest with which the name, as it is shown, is nobody else's: "p (2)" may have been typed."""
    taken = {_shown(other.name, other.number) for other in others}
    return next(number for number in count(1) if _shown(name, number) not in taken)


def _shown(name: str, number: int) -> str:
    return _folded(name if number == 1 else f"{name} ({number})")


def _folded(name: str) -> str:
    return "".join(
        str(unicodedata.decimal(letter, letter))
        for letter in unicodedata.normalize("NFKC", name).casefold()
        if letter not in _JOINERS
    )
