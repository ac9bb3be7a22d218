"""The ways in which the games differ at a table. Code above the rules asks for these, never for a name."""

from msgspec import Struct

from .settings import HouseSettings, MatchSettings, Settings


class Traits(Struct, frozen=True):
    """How a game is played at a table."""

    has_house: bool  # One seat is the House: it stakes nothing, and pays the others.
    at_once: bool  # All bet at the same time, and not in turn.
    open_seats: bool  # Players come and go during the game.
    any_amount: bool  # Not only whole chips may be laid.
    coached: bool  # Some stakes are better than others, so there are hints and a review.


_TRAITS = {
    MatchSettings: Traits(has_house=False, at_once=False, open_seats=False, any_amount=False, coached=True),
    HouseSettings: Traits(has_house=True, at_once=True, open_seats=True, any_amount=True, coached=False),
}


def traits(settings: Settings) -> Traits:
    return _TRAITS[type(settings)]
