"""Counting the throws that give each total gain, without going through the throws."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from .limits import Exact

# For each number of dice, the ways in which they give each gain.
Ways = list[dict[int, int]]


def ratio(numerator: int, denominator: int) -> Exact:
    """An int where the division is whole, so that chips read as chips."""
    whole, rest = divmod(numerator, denominator)
    return Fraction(numerator, denominator) if rest else whole


def count_ways(
    gains: Sequence[int], amounts: Sequence[int], faces: int, weights: Sequence[int] | None = None
) -> dict[int, int]:
    """How many throws give each total, lowest first, when each of `amounts` lies on its own face.

    The dice are dealt to one symbol at a time. Deals that use as many dice for the same gain merge.
    `weights` load the last amount's face. However many dice show it, the rest fall evenly on the others.
    """
    dice = len(gains) - 1
    # Small stacks first: their totals coincide most, which keeps the tables short.
    *others, last = (*sorted(amounts[:-1]), amounts[-1]) if weights else sorted(amounts)
    unbacked = faces - len(amounts)
    dealt: Ways = [{0: unbacked**used} if unbacked or not used else {} for used in range(dice + 1)]
    for amount in others:
        dealt = [_deal(dealt, used, amount, gains) for used in range(dice + 1)]
    return dict(sorted(item for item in _deal(dealt, dice, last, gains, weights).items() if item[1]))


def _deal(
    dealt: Ways, used: int, amount: int, gains: Sequence[int], weights: Sequence[int] | None = None
) -> dict[int, int]:
    """The ways of `used` dice, once one more symbol may take any of them."""
    totals: dict[int, int] = {}
    so_far = totals.get
    for showing in range(used + 1):
        gain, choices = amount * gains[showing], weights[showing] if weights else comb(used, showing)
        for total, ways in dealt[used - showing].items():
            total += gain
            totals[total] = so_far(total, 0) + ways * choices
    return totals
