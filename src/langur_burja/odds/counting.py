"""Counting the throws that give each total gain, without going through the throws."""

from collections.abc import Sequence
from math import comb

# For each number of dice, the ways in which they give each gain.
Tally = list[dict[int, int]]


def count_ways(gains: Sequence[int], amounts: Sequence[int], faces: int) -> dict[int, int]:
    """How many throws give each total, lowest first, when each of `amounts` lies on its own face.

    The dice are dealt to one symbol at a time. Deals that use as many dice for the same gain merge.
    """
    dice = len(gains) - 1
    # Small stacks first: their totals coincide most, which keeps the tally short.
    *others, largest = sorted(amounts)
    unbacked = faces - len(amounts)
    tally: Tally = [{0: unbacked**used} if unbacked or not used else {} for used in range(dice + 1)]
    for amount in others:
        tally = [_deal(tally, used, amount, gains) for used in range(dice + 1)]
    return dict(sorted(_deal(tally, dice, largest, gains).items()))


def _deal(tally: Tally, used: int, amount: int, gains: Sequence[int]) -> dict[int, int]:
    """The ways of `used` dice, once one more symbol may take any of them."""
    totals: dict[int, int] = {}
    so_far = totals.get
    for showing in range(used + 1):
        gain, choices = amount * gains[showing], comb(used, showing)
        for total, ways in tally[used - showing].items():
            total += gain
            totals[total] = so_far(total, 0) + ways * choices
    return totals
