"""How Master, and so the coach, sees a match: by a solved table if there is one, or by estimates."""

from collections.abc import Sequence
from typing import NamedTuple

from langur_burja.rules.match import Match
from langur_burja.rules.stakes import Stake

from . import estimates, shelf
from .estimates import Worth
from .fives import FIVE, Amounts, Stakes, Terms, every_stake, shortlist
from .search import Turn, best_stake, expected, safest_opening
from .two_seats import Solution


class Outlook(NamedTuple):
    """`chance` is a seat's share of the match. `aims` are what its stakes are chosen for, in order."""

    chance: Worth
    aims: tuple[Worth, ...]
    solution: Solution | None = None

    @classmethod
    def on(cls, turn: Turn, rounds: int) -> "Outlook":
        terms, seats = turn.terms, len(turn.piles)
        if seats > 2:
            aims = estimates.winning(terms, seats), estimates.by_leads(terms)
            return cls(estimates.chances(terms, seats), aims)
        solution = shelf.solution(terms, rounds)
        if solution and solution.layout.covers(turn.left, turn.piles[0] - turn.piles[1]):
            return cls(solution.score, (solution.score, solution.against_perfect), solution)
        standard = shelf.shipped_solution()
        score, tie_break = (estimates.borrowed(terms, w) for w in (standard.score, standard.against_perfect))
        return cls(score, (score, tie_break))

    def stakes(self, terms: Terms) -> Stakes:
        short = shortlist(terms)
        return every_stake(terms) if self.solution and len(short.totals) < terms.stakes else short

    def best(self, turn: Turn, symbols: Sequence[int] = range(6)) -> Amounts:
        """A best stake. Among symbols that are alike, it prefers those that come first in `symbols`."""
        # The search wants symbols that are alike side by side.
        order = sorted(symbols, key=lambda symbol: [-stake[symbol] for stake in turn.down])
        down = tuple(tuple(stake[symbol] for symbol in order) for stake in turn.down)
        amounts = self._best(turn._replace(down=down))
        return tuple(amounts[order.index(symbol)] for symbol in range(6))

    def advice(self, turn: Turn) -> Amounts:
        """Master's stake, except that in the last round a draw counts for its share, as in `chance`."""
        return (self._replace(aims=(self.chance, self.aims[-1])) if turn.left == 1 else self).best(turn)

    def chance_with(self, turn: Turn, amounts: Amounts) -> float:
        """The seat's chance with this stake. At two seats the reply is taken to be the best."""
        if len(turn.piles) == 2 and not turn.stakes_last:
            answering = turn.then(amounts)
            return 1 - self.chance_with(answering, self.best(answering))
        return min(expected(turn, amounts, self.chance), 1.0)

    def _best(self, turn: Turn) -> Amounts:
        if len(turn.piles) > 2 or turn.stakes_last:
            return best_stake(turn, self.stakes(turn.terms), self.aims)
        if self.solution:
            return self.solution.opening(turn.left, *turn.piles)
        return safest_opening(turn, self.stakes(turn.terms), *self.aims)


def turn_of(match: Match) -> Turn:
    """The turn of the seat that is staking. Whatever it has laid so far is ignored."""
    seats = len(match.piles)
    piles = tuple(match.piles[(match.dealer + step) % seats] // FIVE for step in range(seats))
    down = tuple(in_fives(match.stakes[seat]) for seat in match.ready)
    return Turn(Terms.of(match.settings), match.settings.rounds - len(match.cards), piles, down)


def in_fives(stake: Stake) -> Amounts:
    return tuple(amount // FIVE for amount in stake.amounts)


def in_chips(amounts: Amounts) -> Stake:
    return Stake(*(amount * FIVE for amount in amounts))
