"""Searching the round in hand: what each stake is worth, given the chips that are already down."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .estimates import Worth
from .fives import SHOWING, TIE, WAYS, Amounts, Floats, Ints, Stakes, Terms, alike, average

_ROWS_AT_ONCE = 4096


class Turn(NamedTuple):
    """A seat to stake. `left` counts this round. `piles` and the stakes `down` are in staking order."""

    terms: Terms
    left: int
    piles: tuple[int, ...]
    down: tuple[Amounts, ...] = ()

    @property
    def place(self) -> int:
        return len(self.down)

    @property
    def pile(self) -> int:
        return self.piles[self.place]

    @property
    def stakes_last(self) -> bool:
        return self.place == len(self.piles) - 1

    def then(self, amounts: Amounts) -> "Turn":
        return self._replace(down=(*self.down, amounts))

    def piles_after(self, amounts: Amounts) -> Ints:
        """After each throw, the piles of the earlier seats and of this one, if it stakes `amounts`."""
        gains = self.terms.gains(np.array([*self.down, amounts]))
        piles: Ints = np.array(self.piles[: len(gains)])[:, None] + gains
        return piles


class Forecast:
    """The seat's `worth` after each throw, for any gain of its own. Later seats stake as Perfect does."""

    def __init__(self, turn: Turn, worth: Worth) -> None:
        terms = turn.terms
        ceiling = min(terms.most, turn.pile)
        own = turn.pile + np.arange(-ceiling, ceiling * terms.pays[-1] + 1)
        earlier, cases = _earlier_piles(turn)
        later, likelihood = _later_piles(turn)
        worths = _next_round(turn, worth, [*earlier[:, :, None, None], own, *later[:, :, None]])
        worths = worths.reshape(-1, likelihood.shape[1], len(own))
        self._by_throw = np.empty((len(WAYS), len(own)))
        for case, square in enumerate(worths):
            self._by_throw[cases == case] = np.einsum("tl,lg->tg", likelihood[cases == case], square)
        self._zeros = np.arange(len(WAYS)) * len(own) + ceiling

    def of(self, gains: Ints) -> Floats:
        """The expected worth for each row of gains."""
        parts = (gains[start : start + _ROWS_AT_ONCE] for start in range(0, len(gains), _ROWS_AT_ONCE))
        return np.concatenate([average(self._by_throw.take(part + self._zeros)) for part in parts])


def expected(turn: Turn, amounts: Amounts, worth: Worth) -> float:
    """What a `Forecast` gives for one stake, without working out all the others."""
    later, likelihood = _later_piles(turn)
    worths = _next_round(turn, worth, [*turn.piles_after(amounts)[:, :, None], *later])
    return float(average((worths * likelihood).sum(axis=1)))


def best_stake(turn: Turn, stakes: Stakes, worths: Sequence[Worth]) -> Amounts:
    """The best stake by the first of `worths`. The others break ties, and then the smallest stake does."""
    rows = stakes.open_to(turn.pile, alike(turn.down))
    for worth in worths:
        if len(rows) > 1:
            rows = rows[_tied(Forecast(turn, worth).of(stakes.gains[rows]))]
    return tuple(stakes.amounts[rows[0]].tolist())


def safest_opening(turn: Turn, stakes: Stakes, score: Worth, tie_break: Worth) -> Amounts:
    """At two seats, the opening that scores most against its best reply.

    Each reply found is tried on every opening, so few openings need all their replies searched.
    """
    rows = stakes.open_to(turn.pile, alike(()))
    gains = stakes.gains[rows].astype(int)
    ties = Forecast(turn, tie_break).of(gains)
    dealer, other = turn.piles
    bounds, searched = np.ones(len(rows)), set()
    while True:
        tied = np.flatnonzero(_tied(bounds))
        best = tied[_tied(ties[tied]).argmax()]
        opening = tuple(stakes.amounts[rows[best]].tolist())
        if best in searched:
            return opening
        searched.add(best)
        reply = turn.terms.gains(best_stake(turn.then(opening), stakes, [score])).astype(int)
        bounds = np.minimum(bounds, average(_next_round(turn, score, [dealer + gains, other + reply])))


def _next_round(turn: Turn, worth: Worth, piles: Sequence[Ints]) -> Floats:
    """The seat's worth once the throw has left `piles`, and the deal has moved on."""
    return worth(turn.left - 1, [*piles[1:], piles[0]], (turn.place - 1) % len(piles))


def _tied(worths: Floats) -> NDArray[np.bool_]:
    return worths >= float(worths.max()) - TIE


def _earlier_piles(turn: Turn) -> tuple[Ints, Ints]:
    """Each earlier seat's pile in each case that the throw can bring, and the case of each throw."""
    gains = turn.terms.gains(np.reshape(turn.down, (-1, 6)))
    numbers: dict[tuple[int, ...], int] = {}
    cases = [numbers.setdefault(tuple(throw), len(numbers)) for throw in gains.T.tolist()]
    return (np.array(list(numbers), int) + np.array(turn.piles[: turn.place], int)).T, np.array(cases)


def _later_piles(turn: Turn) -> tuple[Ints, Floats]:
    """Each later seat's pile for each way in which their symbols can show, and its likelihood by throw."""
    piles = np.array(turn.piles[turn.place + 1 :], int)[:, None]
    showing, likelihood = _showings(len(piles))
    return piles + turn.terms.perfect(piles, max(turn.piles)) * np.array(turn.terms.pays)[showing], likelihood


@cache
def _showings(seats: int) -> tuple[Ints, Floats]:
    showing = np.array(list(product(range(4), repeat=seats)), int)
    one_seat = np.array([np.bincount(throw, minlength=4) / 6 for throw in SHOWING])
    likelihood = one_seat[:, showing].prod(axis=2)
    possible = likelihood.any(axis=0)
    return showing[possible].T, likelihood[:, possible]
