"""How Master, and so the coach, sees a match: by a solved table if there is one, or by estimates."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from langur_burja.rules.match import Match
from langur_burja.rules.stakes import Stake

from ..solving import table_files
from ..solving.arrays import FIVE, Amounts, RoundRules, Stakes, every_stake, shortlist
from ..solving.two_seats import Solution
from . import estimates
from .estimates import Worth
from .one_round import Position, best_stake, expected, safest_opening


class Outlook(NamedTuple):
    """`chance` is a seat's share of the match. `aims` are what its stakes are chosen for, in order."""

    chance: Worth
    aims: tuple[Worth, ...]
    solution: Solution | None = None

    @classmethod
    def on(cls, position: Position, rounds: int) -> "Outlook":
        rules, seats = position.rules, len(position.piles)
        if seats > 2:
            aims = estimates.winning(rules, seats), estimates.by_leads(rules)
            return cls(estimates.chances(rules, seats), aims)
        solution = table_files.solution(rules, rounds)
        if solution and solution.layout.covers(position.left, position.piles[0] - position.piles[1]):
            return cls(solution.score, (solution.score, solution.against_perfect), solution)
        standard = table_files.shipped_solution()
        score, tie_break = (estimates.borrowed(rules, w) for w in (standard.score, standard.against_perfect))
        return cls(score, (score, tie_break))

    def stakes(self, rules: RoundRules) -> Stakes:
        short = shortlist(rules)
        return every_stake(rules) if self.solution and len(short.totals) < rules.stakes else short

    def best(self, position: Position, symbols: Sequence[int] = range(6)) -> Amounts:
        """A best stake. Among symbols that are alike, it prefers those that come first in `symbols`."""
        # The search wants symbols that are alike side by side.
        order = sorted(symbols, key=lambda symbol: [-stake[symbol] for stake in position.down])
        down = tuple(tuple(stake[symbol] for symbol in order) for stake in position.down)
        amounts = self._best(position._replace(down=down))
        return tuple(amounts[order.index(symbol)] for symbol in range(6))

    def advice(self, position: Position) -> Amounts:
        """Master's stake, except that in the last round a draw counts for its share, as in `chance`."""
        return (self._replace(aims=(self.chance, self.aims[-1])) if position.left == 1 else self).best(
            position
        )

    def chance_now(self, position: Position) -> float:
        """The dealer's chance, before anyone has staked."""
        return float(self.chance(position.left, list(np.array(position.piles)), 0))

    def chance_with(self, position: Position, amounts: Amounts) -> float:
        """The seat's chance with this stake. At two seats the reply is taken to be the best."""
        if len(position.piles) == 2 and not position.stakes_last:
            answering = position.then(amounts)
            return 1 - self.chance_with(answering, self.best(answering))
        return min(expected(position, amounts, self.chance), 1.0)

    def _best(self, position: Position) -> Amounts:
        if len(position.piles) > 2 or position.stakes_last:
            return best_stake(position, self.stakes(position.rules), self.aims)
        if self.solution:
            return self.solution.opening(position.left, *position.piles)
        return safest_opening(position, self.stakes(position.rules), *self.aims)


def position_of(match: Match) -> Position:
    """The position of the seat that is staking. Whatever it has laid so far is ignored."""
    seats = len(match.piles)
    piles = tuple(match.piles[(match.dealer + step) % seats] // FIVE for step in range(seats))
    down = tuple(in_fives(match.stakes[seat]) for seat in match.ready)
    return Position(RoundRules.of(match.settings), match.settings.rounds - len(match.cards), piles, down)


def in_fives(stake: Stake) -> Amounts:
    return tuple(amount // FIVE for amount in stake.amounts)


def in_chips(amounts: Amounts) -> Stake:
    return Stake(*(amount * FIVE for amount in amounts))
