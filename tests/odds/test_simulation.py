import pytest

from langur_burja import PAYOUTS, Stake
from langur_burja.odds import errors, simulate, whole_stake
from langur_burja.rules.payouts import scheme

HOUSE = PAYOUTS["house"]


def test_a_seed_repeats_its_run():
    first, again, other = (simulate(HOUSE, throws=5000, seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert first.estimate != other.estimate


def test_about_nineteen_intervals_in_twenty_cover_the_exact_answer():
    covered = sum(simulate(HOUSE, throws=1000, seed=seed).covers_exact for seed in range(300))
    assert 274 <= covered <= 296


@pytest.mark.parametrize(
    ("payout", "stake", "faces"),
    [
        (HOUSE, Stake(5, 6, 7, 8, 9, 10), 6),
        (HOUSE, Stake(club=3, langur=1), 3),
        (scheme("lenient", 200), Stake(1), 200),
    ],
)
def test_the_mean_and_the_interval_match_the_exact_odds(payout, stake, faces):
    odds, estimate = (
        whole_stake(payout, stake, faces=faces),
        simulate(payout, stake, throws=40_000, seed=3, faces=faces).estimate,
    )
    error = odds.spread / stake.total / 200
    assert estimate.gain == pytest.approx(float(odds.expected_gain), abs=4 * error)
    assert estimate.high - estimate.low == pytest.approx(2 * 1.96 * error, rel=0.03)


def test_a_certain_gain_has_no_interval():
    run = simulate(PAYOUTS["strict"], Stake(1, 1, 1, 1, 1, 1), throws=10_000, seed=1)
    assert (run.estimate.low, run.estimate.high, run.covers_exact) == (0, 0, True)


def test_progress_counts_up_to_the_throws():
    told = []
    simulate(HOUSE, throws=12_345, seed=1, progress=told.append)
    assert told == sorted(set(told))
    assert told[0] < told[-1] == 12_345


@pytest.mark.parametrize(
    ("dice", "throws", "seed"), [(6, 99, 1), (6, 10**8 + 1, 1), (200, 10**7 + 1, 1), (6, 100, -1)]
)
def test_refusals(dice, throws, seed):
    with pytest.raises(errors.OutOfRange):
        simulate(scheme("house", dice), throws=throws, seed=seed)
