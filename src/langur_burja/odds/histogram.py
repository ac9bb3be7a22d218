"""A distribution as a few bars, for whoever draws or tabulates it."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise
from math import ceil, fsum

from .limits import Exact

_TAIL = 1e-4


@dataclass(frozen=True)
class Band:
    """The chance of an outcome from `low` to `high`, both included."""

    low: Exact
    high: Exact
    chance: float


def bands(distribution: Mapping[Exact, Fraction | float], most: int, *, level: Exact = 0) -> list[Band]:
    """At most `most` bands (five or more) of a distribution that is given lowest first.

    Each outcome has its own if there is room. If not, the bands are equally wide, but for one at either end
    that gathers a long thin tail. None mixes outcomes above `level` with the others.
    """
    outcomes, chances = list(distribution), [float(chance) for chance in distribution.values()]
    if len(outcomes) <= most:
        cuts = list(range(len(outcomes) + 1))
    else:
        edges = [level, *_edges(outcomes, chances, most - 4, level)]
        cuts = sorted({0, len(outcomes), *(bisect_right(outcomes, edge) for edge in edges)})
    return [Band(outcomes[a], outcomes[b - 1], fsum(chances[a:b])) for a, b in pairwise(cuts)]


def _edges(outcomes: list[Exact], chances: list[float], count: int, level: Exact) -> list[Exact]:
    below = list(accumulate(chances))
    first, last = bisect_left(below, _TAIL), bisect_left(below, below[-1] - _TAIL)
    # A whole number of the usual gaps to a band, or the bars would rise and fall like a comb.
    middle = (first + last) // 2
    gap = min(b - a for a, b in pairwise(outcomes[max(middle - 20, 0) : middle + 20]))
    width = gap * (Fraction(outcomes[last] - outcomes[first], gap) // count + 1)
    lowest, highest = (ceil(Fraction(outcomes[end] - level, width)) for end in (first, last))
    return [level + place * width for place in range(lowest - 1, highest + 1)]
