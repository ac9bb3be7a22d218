"""Bots against bots, with the seats rotated so that none has the better place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from langur_burja.rules.errors import Refusal
from langur_burja.rules.match import Match
from langur_burja.rules.reading import quoted
from langur_burja.rules.settings import MatchSettings
from langur_burja.rules.stakes import Stake
from langur_burja.rules.symbols import roll

from .roster import Bot

__all__ = ["BotFailed", "Entrant", "IllegalStake", "NotAStake", "Standings", "interval", "play", "play_match"]

_Z = NormalDist().inv_cdf(0.975)


@dataclass(eq=False)
class IllegalStake(Refusal):
    name: str
    round: int
    text: str
    broken: Refusal


@dataclass(eq=False)
class NotAStake(Refusal):
    name: str
    text: str


@dataclass(eq=False)
class BotFailed(Refusal):
    name: str
    detail: str


class Entrant(NamedTuple):
    name: str
    bot: Bot


class Standings(NamedTuple):
    """By entrant: outright `wins`, and `scores`, in which a draw is shared by those level at the top."""

    matches: int
    wins: tuple[int, ...]
    scores: tuple[float, ...]
    draws: int


def play(
    settings: MatchSettings,
    entrants: Sequence[Entrant],
    matches: int,
    rng: Random,
    advance: Callable[[], object] = lambda: None,
) -> Standings:
    """Play `matches` matches, calling `advance` after each. A bot that breaks a rule stops the run."""
    seats = len(entrants)
    # The bots get a generator of their own, or they could read the dice ahead in it.
    choices = Random(rng.getrandbits(64))
    wins, scores = [0] * seats, [0.0] * seats
    for number in range(matches):
        seated = [(seat + number) % seats for seat in range(seats)]
        winners = play_match(settings, [entrants[entrant] for entrant in seated], choices, rng).winners
        for seat in winners:
            wins[seated[seat]] += len(winners) == 1
            scores[seated[seat]] += 1 / len(winners)
        advance()
    return Standings(matches, tuple(wins), tuple(scores), matches - sum(wins))


def play_match(settings: MatchSettings, seated: Sequence[Entrant], choices: Random, dice: Random) -> Match:
    """One finished match."""
    match = Match.start(settings.seating(len(seated)))
    while not match.over:
        match = match.throw(roll(dice)) if match.closed else _staked(match, seated[match.turn], choices)
    return match


def interval(wins: int, matches: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for the share of matches won."""
    middle = (wins + _Z**2 / 2) / (matches + _Z**2)
    half = _Z * sqrt(wins * (matches - wins) / matches + _Z**2 / 4) / (matches + _Z**2)
    return max(middle - half, 0), min(middle + half, 1)


def _staked(match: Match, entrant: Entrant, rng: Random) -> Match:
    try:
        stake = entrant.bot(match, match.turn, rng)
    except Exception as error:
        raise BotFailed(entrant.name, f"{type(error).__name__}: {error}") from error
    if not isinstance(stake, Stake):
        raise NotAStake(entrant.name, quoted(repr(stake)))
    try:
        return match.stake(stake)
    except Refusal as refusal:
        raise IllegalStake(entrant.name, match.round, repr(stake), refusal) from refusal
