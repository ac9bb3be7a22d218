from collections import defaultdict
from fractions import Fraction as F
from math import comb

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from langur_burja import PAYOUTS, Payout, Stake
from langur_burja.odds import errors, evening, whole_stake
from tests.odds.reference import by_brute_force, questions

HOUSE = PAYOUTS["house"]
COIN = Payout((-1, 1))


def play_out(gains, start, rounds, least):
    """Exactly, round by round. Whoever holds less than `least` stops."""
    purses = {start: F(1)}
    for _ in range(rounds):
        after = defaultdict(F)
        for purse, chance in purses.items():
            for gain, then in gains.items() if purse >= least else [(0, 1)]:
                after[purse + gain] += chance * then
        purses = after
    return purses


@settings(max_examples=40, derandomize=True, deadline=None)
@given(questions(most_dice=2, most_faces=3), st.integers(0, 20), st.integers(1, 6))
def test_short_evenings_agree_with_exact_play(question, spare, rounds):
    payout, amounts, faces = question
    stake, gains = Stake(*amounts), by_brute_force(payout.gains, amounts, faces)
    purse = stake.total + spare
    answer = evening(payout, stake, purse=purse, rounds=rounds, faces=faces, certainty=0.9)
    truth = play_out(gains, purse, rounds, stake.total)
    assert answer.final_purses == pytest.approx({end: float(p) for end, p in truth.items()}, abs=1e-12)
    assert answer.ahead == pytest.approx(float(sum(p for end, p in truth.items() if end > purse)))
    assert answer.broke == pytest.approx(float(sum(p for end, p in truth.items() if end < stake.total)))
    assert answer.expected_purse == pytest.approx(float(sum(end * p for end, p in truth.items())))
    assert isinstance(answer.broke, int) or any(end < stake.total for end in truth)

    def lasts(bank):
        banks = play_out({-gain: p for gain, p in gains.items()}, bank, rounds, 0)
        return sum(p for end, p in banks.items() if end >= 0) >= F(9, 10)

    assert lasts(answer.bank)
    assert not lasts(answer.bank - F(1, 6))  # Every gain is a whole number of sixths.


def test_a_purse_that_is_all_but_surely_lost_is_never_expected_below_nothing():
    assert 0 <= evening(HOUSE, 10, purse=1000, rounds=10_000).expected_purse < 1e-9


def test_a_long_evening_agrees_with_going_round_by_round():
    stake, purse, rounds = Stake(heart=13, club=7, burja=2), 600, 300
    move = np.zeros(7 * stake.total + 1)
    for gain, chance in whole_stake(HOUSE, stake).distribution.items():
        move[gain + stake.total] = chance
    purses = np.zeros(5000)
    purses[purse] = 1
    for _ in range(rounds):
        played = np.convolve(purses[stake.total :], move)[: len(purses)]
        played[: stake.total] += purses[: stake.total]
        purses = played
    answer = evening(HOUSE, stake, purse=purse, rounds=rounds)
    assert sum(abs(answer.final_purses.get(end, 0) - chance) for end, chance in enumerate(purses)) < 1e-10


def test_a_thousand_tosses_of_a_coin_follow_the_reflection_principle():
    def reaches(height):
        ends = ((2 * heads - 1000, comb(1000, heads)) for heads in range(1001))
        return sum(ways * ((end >= height) + (end > height)) for end, ways in ends) / 2**1000

    answer = evening(COIN, Stake(1), purse=30, rounds=1000, faces=2)
    assert answer.broke == pytest.approx(reaches(30), abs=1e-11)
    assert reaches(answer.bank + 1) <= 0.01 < reaches(answer.bank)


def test_a_thousand_rounds_on_all_six_symbols_keep_an_even_game_even():
    answer = evening(PAYOUTS["strict"], Stake(37, 3, 11, 7, 23, 19), purse=10_000, rounds=1000)
    assert sum(answer.final_purses.values()) == pytest.approx(1, abs=1e-10)
    assert answer.expected_purse == pytest.approx(10_000, abs=1e-5)


def test_the_purse_and_the_stake_need_share_no_factor():
    answer = evening(COIN, Stake(10), purse=17, rounds=2, faces=2)
    assert (answer.final_purses, answer.broke) == ({7: 0.5, 17: 0.25, 37: 0.25}, 0.5)


@pytest.mark.parametrize(
    ("stake", "changes", "refusal"),
    [
        (Stake(10), {"purse": 9}, errors.PurseBelowStake),
        (Stake(10), {"purse": 10**12 + 1}, errors.OutOfRange),
        (Stake(10), {"rounds": 0}, errors.OutOfRange),
        (Stake(10), {"rounds": 10_001}, errors.OutOfRange),
        (Stake(10), {"rounds": 2.5}, errors.InexactNumber),
        (Stake(10), {"certainty": 1}, errors.BadCertainty),
        (Stake(10), {"certainty": float("nan")}, errors.BadCertainty),
        (Stake(1000, 1), {}, errors.EveningTooLong),
        (Stake(100_000, 1), {"rounds": 1}, errors.EveningTooFine),
    ],
)
def test_refusals(stake, changes, refusal):
    with pytest.raises(refusal):
        evening(HOUSE, stake, **{"purse": 10**6, "rounds": 1000} | changes)
