"""Random questions, and two independent ways to answer them. The benchmark races the second."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
from hypothesis import strategies as st

from langur_burja import Payout

GAINS = st.fractions(-1, 5, max_denominator=3)


@st.composite
def questions(draw, *, most_dice, most_faces, least_dice=1, gains=GAINS):
    """A payout, the amount on each backed face, and the number of faces."""
    payout = Payout(tuple(draw(st.lists(gains, min_size=least_dice + 1, max_size=most_dice + 1))))
    faces = draw(st.integers(2, most_faces))
    symbols = draw(st.integers(1, min(faces, 6)))
    return payout, draw(st.lists(st.integers(1, 9), min_size=symbols, max_size=symbols)), faces


def by_brute_force(gains, amounts, faces):
    """Go through every throw."""
    throws = list(product(range(faces), repeat=len(gains) - 1))
    totals = Counter(
        sum(amount * gains[throw.count(face)] for face, amount in enumerate(amounts)) for throw in throws
    )
    return {total: Fraction(ways, len(throws)) for total, ways in totals.items()}


class _TotalGain(icepool.MultisetEvaluator):
    """A running total over the faces of a pool, which is how icepool means such a sum to be written."""

    def __init__(self, gains, amounts):
        self.gains, self.amounts = gains, amounts

    def initial_state(self, *_):
        return 0

    def next_state(self, total, order, face, showing):
        return total + self.amounts[face] * self.gains[showing]

    def extra_outcomes(self, outcomes):
        return range(len(self.amounts))


def by_icepool(gains, amounts, faces):
    """A new evaluator each time, because an evaluator keeps its answers."""
    on_each_face = [*amounts, *[0] * (faces - len(amounts))]
    die = _TotalGain(gains, on_each_face).evaluate(icepool.Die(range(faces)).pool(len(gains) - 1))
    throws = die.denominator()
    return {total: Fraction(ways, throws) for total, ways in die.items()}
