from itertools import product
from random import Random

import numpy as np
import pytest

from langur_burja.bots.search.one_round import Forecast, Position
from langur_burja.bots.search.outlook import Outlook
from langur_burja.bots.solving import table_files, three_seats
from langur_burja.bots.solving.arrays import STANDARD


def best_reply_to_perfects(position, place):
    """Master's chance of an outright win by its own search, over the symbols of the Perfects before it."""
    if position.place < place:
        amount = int(STANDARD.perfect(position.pile, max(position.piles)))
        stakes = [tuple(row) for row in (amount * np.eye(6, dtype=int)).tolist()]
        return np.mean([best_reply_to_perfects(position.then(stake), place) for stake in stakes])
    stake = Outlook.on(position, 5).best(position)
    return Forecast(position, table_files.shipped_cubes().winning).of(STANDARD.gains([stake]))[0]


@pytest.mark.parametrize(("left", "place"), [(1, 0), (2, 1), (table_files.MOST_ROUNDS, 2)])
def test_the_shipped_cubes_are_what_the_builder_gives(left, place):
    cubes, piles = table_files.shipped_cubes(), (0, 4, 23)
    for pile, layer in zip(piles, three_seats.layers(cubes, left, place, piles), strict=True):
        shipped = cubes.cube(left, place).take(pile, axis=place)
        # Another machine's matrix product may round a chance the other way.
        np.testing.assert_allclose(shipped.astype(int), layer, rtol=0, atol=1)


def test_each_cube_follows_from_the_next_by_masters_own_search():
    rng = Random(1)
    for left, place, _ in product(range(1, table_files.MOST_ROUNDS + 1), range(3), range(3)):
        piles = tuple(rng.randrange(45) for _ in range(3))
        searched = best_reply_to_perfects(Position(STANDARD, left, piles), place)
        assert table_files.shipped_cubes().winning(left, piles, place) == pytest.approx(
            searched, abs=0.51 / 255
        )


def test_the_cubes_reach_the_limit_that_an_independent_solver_found():
    chances = [best_reply_to_perfects(Position(STANDARD, 5, (20, 20, 20)), place) for place in range(3)]
    assert np.mean(chances) == pytest.approx(0.463, abs=0.001)
