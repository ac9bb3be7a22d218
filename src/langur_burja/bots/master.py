"""Master, the strongest bot."""

from random import Random

from langur_burja.rules.errors import NotYourTurn
from langur_burja.rules.match import Match
from langur_burja.rules.stakes import Stake


def master(match: Match, seat: int, rng: Random) -> Stake:
    """Plays exactly at two seats wherever it has a solved table, and elsewhere searches the round in hand."""
    from .thinking import Outlook, in_chips, turn_of  # A server with no Master at its tables needs no NumPy.

    if seat not in match.staking:
        raise NotYourTurn
    turn = turn_of(match)
    return in_chips(Outlook.on(turn, match.settings.rounds).best(turn, rng.sample(range(6), 6)))
