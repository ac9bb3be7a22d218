from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from langur_burja import PAYOUTS, Payout
from langur_burja.odds import errors, fair_gains, make_fair
from tests.odds.reference import questions


def test_the_match_is_even_when_a_triple_gains_twenty():
    assert make_fair(PAYOUTS["match"], 3) == Payout((-1, 1, 2, 20))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(questions(most_dice=6, most_faces=8), st.fractions(-1, 1, max_denominator=100))
def test_each_entry_gives_the_edge_or_cannot(question, house_edge):
    payout, _, faces = question
    for showing, gain in enumerate(fair_gains(payout, house_edge=house_edge, faces=faces)):
        if gain is None:
            harshest = Payout(tuple(-1 if k == showing else g for k, g in enumerate(payout.gains)))
            assert harshest.expected_gain(faces) > -house_edge
        else:
            assert (
                make_fair(payout, showing, house_edge=house_edge, faces=faces).expected_gain(faces)
                == -house_edge
            )


@pytest.mark.parametrize(
    ("showing", "house_edge", "refusal"),
    [
        (6, 0, errors.EdgeOutOfReach),
        (7, 0, errors.OutOfRange),
        (-1, 0, errors.OutOfRange),
        (1, F(101, 100), errors.OutOfRange),
        (1, 0.05, errors.InexactNumber),
    ],
)
def test_refusals(showing, house_edge, refusal):
    with pytest.raises(refusal):
        make_fair(PAYOUTS["every-die"], showing, house_edge=house_edge)
