from collections import Counter

import pytest

from langur_burja import MatchSettings, Stake
from langur_burja.bots.search.outlook import in_chips, in_fives
from langur_burja.bots.solving.arrays import MOST_STAKES, WAYS, RoundRules, every_stake, shortlist
from tests.bots import reference


@pytest.mark.parametrize("pile", [0, 5, 15, 100])
@pytest.mark.parametrize("symbols", [1, 2, 6])
def test_the_stakes_listed_are_the_legal_ones(pile, symbols):
    settings = MatchSettings(least=10, most=20, symbols=symbols)
    stakes = every_stake(RoundRules.of(settings))
    listed = [in_chips(row) for row in stakes.amounts[stakes.open_to(pile // 5, alike=0)].tolist()]
    assert Counter(listed) == Counter(reference.legal_stakes(settings, pile))
    assert len(stakes.totals) == stakes.rules.stakes


@pytest.mark.parametrize("stake", [Stake(heart=100), Stake(5, 10, 15, 20, 25, 25)])
def test_56_weighted_throws_stand_for_all_216(stake):
    settings = MatchSettings(most=100)
    weighted = Counter()
    for gain, ways in zip(RoundRules.of(settings).gains(in_fives(stake)).tolist(), WAYS, strict=True):
        weighted[5 * gain] += ways
    assert weighted == Counter(reference.gains(stake, settings.payout))


def test_a_shortlist_is_short_and_has_a_stake_of_every_size():
    stakes = shortlist(RoundRules.of(MatchSettings(most=100)))
    assert len(stakes.totals) <= MOST_STAKES
    assert set(stakes.totals.tolist()) == set(range(21))
