"""The solved two-seat match: what is known of each position, and where it is kept."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from .arrays import Amounts, Floats, Ints, RoundRules


class Layout:
    """Numbers the positions of a match of up to `rounds` rounds, from any equal piles.

    A position is the rounds left, the smaller pile and the dealer's lead. Piles that cannot run short are all
    the same, and so are leads that are out of reach.
    """

    def __init__(self, rules: RoundRules, rounds: int) -> None:
        self.rules, self.rounds = rules, rounds
        counts = ((left * rules.most + 1) * (2 * self._longest(left) + 1) for left in range(rounds + 1))
        self.starts = [0, *accumulate(counts)]
        self.size = self.starts[-1]
        # The three ends of a match, lost, drawn and won, need no solving.
        self.unsolved = self.size - self.starts[1]

    def covers(self, left: int, lead: int) -> bool:
        return left <= self.rounds and abs(lead) <= self._drift(left)

    def index(self, left: int, dealer: Ints | int, other: Ints | int) -> Ints:
        longest = self._longest(left)
        smaller = np.minimum(np.minimum(dealer, other), left * self.rules.most)
        lead = np.minimum(np.maximum(dealer - other, -longest), longest)
        index: Ints = self.starts[left] + smaller * (2 * longest + 1) + longest + lead
        return index

    def piles(self, left: int) -> tuple[Ints, Ints]:
        """The dealer's pile and the other, for each position with `left` rounds to play, in order."""
        longest = self._longest(left)
        smaller, lead = np.divmod(np.arange(self.starts[left + 1] - self.starts[left]), 2 * longest + 1)
        return smaller + np.maximum(lead - longest, 0), smaller + np.maximum(longest - lead, 0)

    def _drift(self, left: int) -> int:
        """How far apart the rounds already played can have taken the piles."""
        return (self.rounds - left) * (self.rules.best_gain + self.rules.most)

    def _longest(self, left: int) -> int:
        return min(self.rules.reach(left) + 1, self._drift(left))


class Solution:
    """A view of `data`, which is laid out exactly as it is stored.

    `scores` are the dealer's under best play by both. `tie_breaks` are Master's against Perfect, with Master
    staking first and second. `openings` are Master's.
    """

    BYTES = 8 + 2 * 4 + 6

    def __init__(self, layout: Layout, data: bytes | bytearray) -> None:
        self.layout, self.data, size = layout, data, layout.size
        self.scores = np.frombuffer(data, "<f8", size)
        self.tie_breaks = np.frombuffer(data, "<f4", 2 * size, 8 * size).reshape(2, size)
        self.openings = np.frombuffer(data, np.int8, 6 * size, 16 * size).reshape(size, 6)

    def score(self, left: int, piles: Sequence[Ints], place: int) -> Floats:
        """The score under best play of the seat that stakes first (`place` 0) or second."""
        scores: Floats = self.scores[self.layout.index(left, *piles)]
        return 1 - scores if place else scores

    def against_perfect(self, left: int, piles: Sequence[Ints], place: int) -> Floats:
        return np.asarray(self.tie_breaks[place, self.layout.index(left, *piles)], np.float64)

    def opening(self, left: int, dealer: int, other: int) -> Amounts:
        return tuple(self.openings[self.layout.index(left, dealer, other)].tolist())
