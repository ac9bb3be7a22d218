from fractions import Fraction as F
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from langur_burja.odds.display.histogram import bands


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.dictionaries(st.integers(-500, 500), st.sampled_from([1, 2, 10**6]), min_size=1, max_size=40),
    st.integers(5, 12),
    st.integers(-100, 100),
)
def test_bands_hold_every_outcome_once_and_never_straddle_the_level(weights, most, level):
    chances = {F(thirds, 3): F(weights[thirds], sum(weights.values())) for thirds in sorted(weights)}
    found = bands(chances, most, level=level)
    assert len(found) <= most
    assert sum(band.chance for band in found) == pytest.approx(1)
    assert all(left.high < right.low and left.middle <= right.middle for left, right in pairwise(found))
    for band in found:
        assert band.chance == pytest.approx(
            float(sum(p for x, p in chances.items() if band.low <= x <= band.high))
        )
        assert (band.low > level) == (band.high > level)


def test_a_flat_distribution_has_flat_bars():
    inner = bands(dict.fromkeys(range(0, 3000, 3), 0.001), 30)[1:-1]
    assert len({band.chance for band in inner}) == 1
    assert all(band.middle == (band.low + band.high) / 2 for band in inner[:-1])


@pytest.mark.parametrize("level", [3, 996])
def test_a_far_tail_stands_on_its_own_side_of_the_level(level):
    peaked = {outcome: 0.01 if 450 <= outcome < 550 else 1e-12 for outcome in range(1000)}
    for band in bands(peaked, 20, level=level):
        assert (band.middle > level) == (band.low > level)
