from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from langur_burja import PAYOUTS, MatchSettings, Payout, Stake, Symbol, errors, settle

SPADE, HEART, DIAMOND, CLUB, BURJA, LANGUR = Symbol

EXPECTED_GAINS = {
    "match": "-7/108",
    "match-no-double": "-17/216",
    "match-once": "-11/72",
    "match-once-no-double": "-17/108",
    "house": "-6469/46656",
    "lenient": "12281/46656",
    "strict": "0",
    "every-die": "31031/46656",
    "crown-and-anchor": "-17/216",
    "chuck-a-luck": "-5/108",
}


def gains_of_every_throw(stake, payout):
    return Counter(
        sum(settle(stake, faces, payout).values()) for faces in product(Symbol, repeat=payout.dice)
    )


@pytest.mark.parametrize("name", PAYOUTS)
def test_expected_gain_by_listing_every_throw(name):
    gains = gains_of_every_throw(Stake(heart=1), PAYOUTS[name])
    listed = Fraction(sum(gain * throws for gain, throws in gains.items()), gains.total())
    assert listed == PAYOUTS[name].expected_gain() == Fraction(EXPECTED_GAINS[name])


@pytest.mark.parametrize(
    ("stake", "faces", "settings", "gain"),
    [
        (Stake(heart=10), (SPADE, CLUB, CLUB), {}, -10),
        (Stake(heart=10), (HEART, CLUB, CLUB), {}, 10),
        (Stake(heart=10), (HEART, CLUB, HEART), {}, 20),
        (Stake(heart=10), (HEART, HEART, HEART), {}, 60),
        (Stake(heart=10), (HEART, HEART, HEART), {"triple": "plain"}, 30),
        (Stake(heart=10), (HEART, HEART, CLUB), {"pays": "once"}, 10),
        (Stake(heart=10), (HEART, HEART, HEART), {"pays": "once"}, 20),
        (Stake(heart=10), (HEART, HEART, HEART), {"pays": "once", "triple": "plain"}, 10),
        (Stake(heart=50), (HEART, HEART, HEART), {}, 300),
        (Stake(heart=10, club=5), (HEART, HEART, CLUB), {}, 25),
    ],
)
def test_match_examples(stake, faces, settings, gain):
    assert sum(settle(stake, faces, MatchSettings(**settings).payout).values()) == gain


def test_five_on_all_six():
    assert gains_of_every_throw(Stake(5, 5, 5, 5, 5, 5), PAYOUTS["match"]) == {0: 120, -5: 90, 5: 6}


def test_one_symbol_is_absent_in_125_throws():
    assert gains_of_every_throw(Stake(langur=1), PAYOUTS["match"]) == {-1: 125, 1: 75, 2: 15, 6: 1}


@pytest.mark.parametrize(("showing", "gain"), [(0, -1), (1, -1), (3, 3)])
def test_house_examples(showing, gain):
    faces = (HEART,) * showing + (CLUB,) * (6 - showing)
    assert settle(Stake(heart=1), faces, PAYOUTS["house"]) == {HEART: gain}


@pytest.mark.parametrize(
    ("make", "refusal"),
    [
        (lambda: Payout((-1,)), errors.NoDice),
        (lambda: Payout((-2, 1)), errors.LossAboveStake),
        (lambda: Stake(heart=-5), errors.BadAmount),
        (lambda: Stake(heart=2.5), errors.BadAmount),
        (lambda: settle(Stake(), (HEART,), PAYOUTS["match"]), errors.WrongDiceCount),
        (lambda: settle(Stake(), (HEART, HEART, "paan"), PAYOUTS["match"]), errors.UnknownSymbol),
    ],
)
def test_nonsense_is_refused(make, refusal):
    with pytest.raises(refusal):
        make()
