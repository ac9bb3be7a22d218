from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from langur_burja import Stake, Symbol, odds
from langur_burja.odds import Loaded, errors
from tests.odds.reference import questions


def test_one_loaded_die_turns_the_houses_edge():
    assert (
        f"{float(odds.one_bet('house', loaded=Loaded('paan', 0.3, dice=1)).expected_gain):+.2%}" == "+4.83%"
    )


@settings(derandomize=True, max_examples=60, deadline=None)
@given(questions(most_dice=4, most_faces=5), st.fractions(0, 1, max_denominator=7), st.data())
def test_against_every_throw(question, chance, data):
    payout, amounts, faces = question
    heavy = data.draw(st.integers(0, min(len(amounts), faces - 1)))  # Perhaps a face that is not backed.
    dice = data.draw(st.integers(0, payout.dice))
    loaded = [chance if face == heavy else (1 - chance) / (faces - 1) for face in range(faces)]
    totals, counts = Counter(), Counter()
    for throw in product(range(faces), repeat=payout.dice):
        weight = prod(loaded[face] for face in throw[:dice]) / Fraction(faces) ** (payout.dice - dice)
        totals[sum(amount * payout.gains[throw.count(face)] for face, amount in enumerate(amounts))] += weight
        counts[throw.count(amounts.index(max(amounts)))] += weight

    load = Loaded(list(Symbol)[heavy], chance, dice)
    found = odds.whole_stake(payout, Stake(*amounts), faces=faces, loaded=load)
    assert found.distribution == +totals
    assert found.expected_total == sum(total * weight for total, weight in totals.items())
    assert found.counts == tuple(counts[showing] for showing in range(payout.dice + 1))


def test_a_load_of_one_in_six_changes_nothing():
    asked = {"payout": "match", "stake": "paan=10,eet=5", "purse": 60, "rounds": 9}
    loaded = odds.evening(**asked, loaded=Loaded("eet", "1/6"))
    assert loaded.final_purses == pytest.approx(odds.evening(**asked).final_purses)


@pytest.mark.parametrize("chance", [1.5, "-1%", 0.5**0.5])
def test_what_is_no_exact_chance(chance):
    with pytest.raises(errors.BadChance):
        Loaded("paan", chance)


def test_the_finest_load_on_the_most_dice_can_be_printed():
    found = odds.one_bet("house", dice=200, faces=200, loaded=Loaded("paan", "1/999983"))
    assert Fraction(str(found.variance)) > 0


def test_a_float_is_the_fraction_that_gave_it():
    assert [Loaded("paan", chance).chance for chance in (1 / 3, 1 / 6)] == [Fraction(1, 3), Fraction(1, 6)]
