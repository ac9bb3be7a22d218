from collections import Counter
from random import Random

import pytest

from langur_burja import Stake, Symbol
from langur_burja.bots import easy, medium, perfect
from tests.bots.reference import position

HEART, CLUB, SPADE = Symbol.HEART, Symbol.CLUB, Symbol.SPADE


def stakes(bot, match, times=600):
    rng = Random(1)
    return Counter(bot(match, match.turn, rng) for _ in range(times))


def on_each_symbol(amount):
    return {Stake.of({symbol: amount}) for symbol in Symbol}


@pytest.mark.parametrize("piles", [(100, 100), (300, 50), (50, 300)])
@pytest.mark.parametrize(("most", "half"), [(25, 10), (50, 25), (100, 50)])
def test_easy_stakes_half_the_ceiling_on_the_commonest_face_whatever_the_standings(piles, most, half):
    match = position(piles, left=3, seen=(HEART, CLUB, HEART), most=most)
    assert set(stakes(easy, match, 20)) == {Stake(heart=half)}


def test_easy_picks_among_the_commonest_faces():
    match = position((100, 100), left=4, seen=(HEART, CLUB, SPADE))
    assert set(stakes(easy, match)) == {Stake(heart=25), Stake(club=25), Stake(spade=25)}
    assert set(stakes(easy, position((100, 100), left=5))) == on_each_symbol(25)


@pytest.mark.parametrize(
    ("piles", "amount"),
    [((105, 100, 50), 10), ((100, 100, 50), 10), ((100, 50, 105), 50), ((35, 100, 0), 35), ((5, 5, 0), 5)],
)
def test_perfect_stakes_the_floor_unless_it_is_behind_and_ignores_earlier_throws(piles, amount):
    made = stakes(perfect, position(piles, left=2, seen=(HEART,) * 3, least=10))
    assert set(made) == on_each_symbol(amount)
    assert all(70 < count < 130 for count in made.values())


def test_medium_plays_as_perfect_or_as_easy_with_even_chance():
    made = stakes(medium, position((100, 150), left=2, seen=(HEART,) * 3))
    assert set(made) == on_each_symbol(50) | {Stake(heart=25)}
    assert 260 < made[Stake(heart=25)] < 340
