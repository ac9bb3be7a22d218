"""From a game's settings to its opening position."""

from .house import HouseGame
from .match import Match
from .settings import MatchSettings, Settings

# Code above the rules uses only what `Game` lists. Stored positions need the concrete classes.
AnyGame = Match | HouseGame


def start(settings: Settings, seats: int) -> AnyGame:
    """The opening position for this many seats, the House's included."""
    if isinstance(settings, MatchSettings):
        return Match.start(settings.seating(seats))
    return HouseGame.start(settings, players=seats - 1)
