"""Bots against bots, with the seats rotated so that none has the better place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from langur_burja.odds.limits import check
from langur_burja.rules.errors import Refusal
from langur_burja.rules.match import Match
from langur_burja.rules.reading import quoted
from langur_burja.rules.settings import MatchSettings
from langur_burja.rules.stakes import Stake
from langur_burja.rules.symbols import roll

from .roster import Bot

__all__ = ["BotFailed", "IllegalStake", "NotAStake", "Standings", "play"]

MOST_MATCHES = 1_000_000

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


@dataclass(frozen=True)
class Standings:
    """By bot: outright `wins`, and mean `scores`, in which a draw is shared by those level at the top."""

    matches: int
    wins: tuple[int, ...]
    scores: tuple[float, ...]
    draws: int

    @property
    def intervals(self) -> tuple[tuple[float, float], ...]:
        """The 95% confidence interval of each bot's share of outright wins."""
        return tuple(interval(wins, self.matches) for wins in self.wins)


def play(
    bots: Sequence[Bot],
    settings: MatchSettings | None = None,
    *,
    matches: int,
    seed: int,
    names: Sequence[str] | None = None,
    progress: Callable[[int], object] | None = None,
) -> Standings:
    """The same seed gives the same matches. `progress` is told how many have been played.

    A bot that breaks a rule stops the run. The refusal calls it by `names`, or else by its own name.
    """
    check("matches", matches, (1, MOST_MATCHES))
    check("number of bots", len(bots), (2, 6))
    check("seed", seed)
    names = names or [getattr(bot, "__name__", repr(bot)) for bot in bots]
    entrants = [Entrant(name, bot) for name, bot in zip(names, bots, strict=True)]
    settings, seats, dice = settings or MatchSettings(), len(bots), Random(seed)
    # The bots get a generator of their own, or they could read the dice ahead in it.
    choices = Random(dice.getrandbits(64))
    wins, scores = [0] * seats, [0.0] * seats
    for number in range(matches):
        seated = [(seat + number) % seats for seat in range(seats)]
        winners = play_match(settings, [entrants[entrant] for entrant in seated], choices, dice).winners
        for seat in winners:
            wins[seated[seat]] += len(winners) == 1
            scores[seated[seat]] += 1 / len(winners)
        if progress:
            progress(number + 1)
    return Standings(matches, tuple(wins), tuple(score / matches for score in scores), matches - sum(wins))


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
