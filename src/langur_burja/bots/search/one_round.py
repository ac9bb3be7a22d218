"""Searching the round in hand: what each stake is worth, given the chips that are already down."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..solving.arrays import SHOWING, TIE, WAYS, Amounts, Floats, Ints, RoundRules, Stakes, alike, average
from .estimates import Worth

_ROWS_AT_ONCE = 4096


class Position(NamedTuple):
    """A seat to stake. `left` counts this round. `piles` and the stakes `down` are in staking order."""

    rules: RoundRules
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

    def then(self, amounts: Amounts) -> "Position":
        return self._replace(down=(*self.down, amounts))

    def piles_after(self, amounts: Amounts) -> Ints:
        """After each throw, the piles of the earlier seats and of this one, if it stakes `amounts`."""
        gains = self.rules.gains(np.array([*self.down, amounts]))
        piles: Ints = np.array(self.piles[: len(gains)])[:, None] + gains
        return piles


class Forecast:
    """The seat's `worth` after each throw, for any gain of its own. Later seats stake as Perfect does."""

    def __init__(self, position: Position, worth: Worth) -> None:
        rules = position.rules
        ceiling = min(rules.most, position.pile)
        own = position.pile + np.arange(-ceiling, ceiling * rules.pays[-1] + 1)
        earlier, cases = _earlier_piles(position)
        later, likelihood = _later_piles(position)
        worths = _next_round(position, worth, [*earlier[:, :, None, None], own, *later[:, :, None]])
        worths = worths.reshape(-1, likelihood.shape[1], len(own))
        self._by_throw = np.empty((len(WAYS), len(own)))
        for case, square in enumerate(worths):
            self._by_throw[cases == case] = np.einsum("tl,lg->tg", likelihood[cases == case], square)
        self._zeros = np.arange(len(WAYS)) * len(own) + ceiling

    def of(self, gains: Ints) -> Floats:
        """The expected worth for each row of gains."""
        parts = (gains[start : start + _ROWS_AT_ONCE] for start in range(0, len(gains), _ROWS_AT_ONCE))
        return np.concatenate([average(self._by_throw.take(part + self._zeros)) for part in parts])


def expected(position: Position, amounts: Amounts, worth: Worth) -> float:
    """What a `Forecast` gives for one stake, without working out all the others."""
    later, likelihood = _later_piles(position)
    worths = _next_round(position, worth, [*position.piles_after(amounts)[:, :, None], *later])
    return float(average((worths * likelihood).sum(axis=1)))


def best_stake(position: Position, stakes: Stakes, worths: Sequence[Worth]) -> Amounts:
    """The best stake by the first of `worths`. The others break ties, and then the smallest stake does."""
    rows = stakes.open_to(position.pile, alike(position.down))
    for worth in worths:
        if len(rows) > 1:
            rows = rows[_tied(Forecast(position, worth).of(stakes.gains[rows]))]
    return tuple(stakes.amounts[rows[0]].tolist())


def safest_opening(position: Position, stakes: Stakes, score: Worth, tie_break: Worth) -> Amounts:
    """At two seats, the opening that scores most against its best reply.

    Each reply found is tried on every opening, so few openings need all their replies searched.
    """
    rows = stakes.open_to(position.pile, alike(()))
    gains = stakes.gains[rows].astype(int)
    ties = Forecast(position, tie_break).of(gains)
    dealer, other = position.piles
    bounds, searched = np.ones(len(rows)), set()
    while True:
        tied = np.flatnonzero(_tied(bounds))
        best = tied[_tied(ties[tied]).argmax()]
        opening = tuple(stakes.amounts[rows[best]].tolist())
        if best in searched:
            return opening
        searched.add(best)
        reply = position.rules.gains(best_stake(position.then(opening), stakes, [score])).astype(int)
        bounds = np.minimum(bounds, average(_next_round(position, score, [dealer + gains, other + reply])))


def _next_round(position: Position, worth: Worth, piles: Sequence[Ints]) -> Floats:
    """The seat's worth once the throw has left `piles`, and the deal has moved on."""
    return worth(position.left - 1, [*piles[1:], piles[0]], (position.place - 1) % len(piles))


def _tied(worths: Floats) -> NDArray[np.bool_]:
    return worths >= float(worths.max()) - TIE


def _earlier_piles(position: Position) -> tuple[Ints, Ints]:
    """Each earlier seat's pile in each case that the throw can bring, and the case of each throw."""
    gains = position.rules.gains(np.reshape(position.down, (-1, 6)))
    numbers: dict[tuple[int, ...], int] = {}
    cases = [numbers.setdefault(tuple(throw), len(numbers)) for throw in gains.T.tolist()]
    return (np.array(list(numbers), int) + np.array(position.piles[: position.place], int)).T, np.array(cases)


def _later_piles(position: Position) -> tuple[Ints, Floats]:
    """Each later seat's pile for each way in which their symbols can show, and its likelihood by throw."""
    piles = np.array(position.piles[position.place + 1 :], int)[:, None]
    showing, likelihood = _showings(len(piles))
    return piles + position.rules.perfect(piles, max(position.piles)) * np.array(position.rules.pays)[
        showing
    ], likelihood


@cache
def _showings(seats: int) -> tuple[Ints, Floats]:
    showing = np.array(list(product(range(4), repeat=seats)), int)
    one_seat = np.array([np.bincount(throw, minlength=4) / 6 for throw in SHOWING])
    likelihood = one_seat[:, showing].prod(axis=2)
    possible = likelihood.any(axis=0)
    return showing[possible].T, likelihood[:, possible]
