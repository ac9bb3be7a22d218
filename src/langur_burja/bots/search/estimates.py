"""What a position is worth where no table has it exactly.

Each estimate takes the rounds left, the piles in staking order, and a seat's place in that order. All are
exact when no rounds are left.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from math import sqrt

import numpy as np

from ..solving import table_files, three_seats
from ..solving.arrays import STANDARD, Floats, Ints, RoundRules

Worth = Callable[[int, Sequence[Ints], int], Floats]

# A lead of this many ceilings, with one round left, makes a seat e times as likely to win as another.
_SPREAD = 0.7


def borrowed(rules: RoundRules, worth: Worth) -> Worth:
    """Read a table for the standard rules under other `rules`, with the piles measured in ceilings."""
    if rules.most == STANDARD.most:
        return worth

    def rescaled(left: int, piles: Sequence[Ints], place: int) -> Floats:
        own, scale = piles[place], STANDARD.most / rules.most
        # Gaps are rounded away from zero, so that a lead stays a lead.
        gaps = (np.sign(pile - own) * np.ceil(abs(pile - own) * scale) for pile in piles)
        return worth(left, [np.maximum(np.ceil(own * scale) + gap, 0).astype(int) for gap in gaps], place)

    return rescaled


def by_leads(rules: RoundRules) -> Worth:
    """A formula for any number of seats. Their chances add up to 1, and a draw is shared."""

    def worth(left: int, piles: Sequence[Ints], place: int) -> Floats:
        own, rivals = piles[place], [*piles[:place], *piles[place + 1 :]]
        top = reduce(np.maximum, rivals)
        if left == 0:
            level = sum(pile == top for pile in rivals)
            return np.where(own == top, 1 / (1 + level), own > top)
        scale = _SPREAD * rules.most * sqrt(left)
        crowd = sum(np.exp((pile - top) / scale) for pile in rivals)
        chance: Floats = 1 / (1 + crowd * np.exp(np.minimum((top - own) / scale, 500)))
        return chance

    return worth


def winning(rules: RoundRules, seats: int) -> Worth:
    """What Master plays for at three seats or more: the chance of winning outright."""
    of_three, formula = borrowed(rules, table_files.shipped_cubes().winning), by_leads(rules)

    def of_more(left: int, piles: Sequence[Ints], place: int) -> Floats:
        """The chance against the two richest rivals, less the formula's allowance for the rest."""
        if left == 0:
            return three_seats.outright(piles, place)
        # Staking first or last in the last round matters most, so that is kept among the three.
        final_place = {0: 0, seats - 1: 2}.get((place - left + 1) % seats, 1)
        among = (final_place + left - 1) % 3
        three = _two_biggest([*piles[:place], *piles[place + 1 :]])
        three.insert(among, piles[place])
        return of_three(left, three, among) * formula(left, piles, place) / formula(left, three, among)

    return of_three if seats == 3 else of_more


def chances(rules: RoundRules, seats: int) -> Worth:
    """The chances of three or more seats that all play equally well. They add up to 1."""
    formula, alone = by_leads(rules), winning(rules, seats)

    def worth(left: int, piles: Sequence[Ints], place: int) -> Floats:
        if left == 0:
            return formula(left, piles, place)
        # A cube rounds a slim chance to nothing, so a little of the formula is mixed in.
        claims = [alone(left, piles, seat) + formula(left, piles, seat) / 100 for seat in range(seats)]
        return claims[place] / sum(claims)

    return worth


def _two_biggest(piles: Sequence[Ints]) -> list[Ints]:
    first, second = piles[0], np.zeros_like(piles[0])
    for pile in piles[1:]:
        first, second = np.maximum(first, pile), np.maximum(second, np.minimum(first, pile))
    return [first, second]
