"""Why a question or a message is refused before it reaches a table."""

from dataclasses import dataclass

from langur_burja.rules.errors import Refusal


class Temporary:
    """Marks a refusal that finds nothing wrong with the command, which should be sent again."""


@dataclass(eq=False)
class Malformed(Refusal):
    detail: str


@dataclass(eq=False)
class TooLarge(Refusal):
    most: int


@dataclass(eq=False)
class NotACode(Refusal):
    text: str
