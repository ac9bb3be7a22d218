from functools import cache

import numpy as np
import pytest

from langur_burja import MatchSettings
from langur_burja.bots.solving import table_files
from langur_burja.bots.solving.arrays import STANDARD, RoundRules
from langur_burja.bots.solving.solver import best_openings, solve
from tests.bots import reference

solved = cache(solve)


def first_seat(solution, rounds, chips=100):
    return solution.score(rounds, (chips // 5, chips // 5), 0)


@pytest.mark.parametrize(
    ("settings", "independent"),
    [
        (MatchSettings(), 0.421672149),
        (MatchSettings(rounds=1), 0.421296296),
        (MatchSettings(rounds=3), 0.421296296),
        (MatchSettings(most=25), 0.427581977),
        (MatchSettings(symbols=1), 0.445383485),
        (MatchSettings(pays="once"), 0.440370243),
    ],
)
def test_values_agree_with_an_independent_solver(settings, independent):
    solution = solved(RoundRules.of(settings), settings.rounds)
    assert first_seat(solution, settings.rounds) == pytest.approx(independent, abs=1e-9)


def test_the_shipped_table_agrees_with_an_independent_solver_at_ten_rounds():
    assert first_seat(table_files.shipped_solution(), 10) == pytest.approx(0.554442204, abs=1e-9)


def test_the_only_best_standard_opening_is_15_on_one_symbol():
    best, second = best_openings(solved(STANDARD, 5), 5, 20, count=2)
    assert best.stacks == (15,)
    assert second.score < best.score == pytest.approx(0.421672149, abs=1e-9)


def test_a_few_best_openings_are_the_head_of_the_whole_ranking():
    solution = solved(STANDARD, 3)
    few, every = (best_openings(solution, 3, 20, count) for count in (8, 1000))
    assert 8 <= len(few) < len(every) == 124
    assert few == every[: len(few)]


@pytest.mark.parametrize(
    "settings",
    [
        MatchSettings(rounds=1, chips=15, most=15),
        MatchSettings(rounds=2, chips=10, most=10),
        MatchSettings(rounds=2, chips=15, least=10, most=10, pays="once", triple="plain"),
        MatchSettings(rounds=3, chips=10, most=10, symbols=1, triple="plain"),
        MatchSettings(rounds=3, chips=100, most=10, symbols=1, pays="once"),
        MatchSettings(rounds=5, chips=10, most=5),
    ],
)
def test_values_agree_with_a_naive_solver(settings):
    naive = reference.value(settings, settings.rounds, settings.chips, settings.chips)
    solution = solve(RoundRules.of(settings), settings.rounds)
    assert first_seat(solution, settings.rounds, settings.chips) == pytest.approx(float(naive), abs=1e-12)


def test_the_shipped_table_is_what_the_solver_gives():
    fresh, shipped = solved(STANDARD, 5), table_files.shipped_solution()
    for left in range(6):
        piles = fresh.layout.piles(left)
        here, there = (solution.layout.index(left, *piles) for solution in (fresh, shipped))
        np.testing.assert_allclose(shipped.scores[there], fresh.scores[here], rtol=0, atol=1e-11)
        np.testing.assert_allclose(shipped.tie_breaks[:, there], fresh.tie_breaks[:, here], rtol=0, atol=1e-6)
        np.testing.assert_array_equal(shipped.openings[there], fresh.openings[here])


def test_progress_is_reported_once_for_each_position():
    steps = []
    solution = solve(RoundRules.of(MatchSettings(most=10)), 2, steps.append)
    assert steps == list(range(1, solution.layout.unsolved + 1))
