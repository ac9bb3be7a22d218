"""The contract that every bot keeps."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from langur_burja import Close, HouseGame, HouseSettings, Lay, Match, MatchSettings, Symbol, Throw, roll
from langur_burja.bots import BOTS
from langur_burja.bots.roster import choose
from langur_burja.rules.game import moves_toward
from langur_burja.rules.start import start
from tests.bots.reference import position

OFFERED = MatchSettings.offered
STAKING_RULES = ("most", "least", "symbols", "pays", "triple")


def staked(game, rng):
    """The game after the next seat's bot has staked. The rules refuse whatever is illegal."""
    seat = game.staking[0]
    wanted = choose(game, seat, rng)
    for move in moves_toward(game, seat, wanted):
        game = game.apply(move)
    assert game.stakes[seat] == wanted
    return game


def all_staked(game, rng):
    while game.staking:
        game = staked(game, rng)
    return game


def test_tables_offer_exactly_the_bots_in_the_roster():
    assert tuple(BOTS) == tuple(OFFERED["difficulty"])


@pytest.mark.parametrize("difficulty", BOTS)
def test_a_bot_plays_whole_matches_legally_under_every_staking_and_pay_rule(difficulty):
    rng = Random(1)
    for rules in product(*(OFFERED[name] for name in STAKING_RULES)):
        others = {"rounds": 3} | {name: rng.choice(OFFERED[name]) for name in ("players", "chips")}
        match = Match.start(
            MatchSettings(difficulty=difficulty, **others, **dict(zip(STAKING_RULES, rules, strict=True)))
        )
        while not match.over:
            match = all_staked(match, rng).throw(roll(rng))
        assert match.winners


@pytest.mark.parametrize("difficulty", BOTS)
@settings(derandomize=True, deadline=None, max_examples=120, database=None)
@given(
    piles=st.lists(st.integers(0, 4) | st.integers(0, 60) | st.integers(0, 1400), min_size=2, max_size=6),
    left=st.integers(1, 10),
    limits=st.lists(st.integers(1, 20), min_size=2, max_size=2).map(sorted) | st.just([1, 10]),
    symbols=st.sampled_from(OFFERED["symbols"]),
)
def test_a_bot_stakes_legally_from_any_piles_under_any_limits(difficulty, piles, left, limits, symbols):
    least, most = (5 * limit for limit in limits)
    rules = {"rounds": 10, "least": least, "most": most, "symbols": symbols, "difficulty": difficulty}
    assert all_staked(position([5 * pile for pile in piles], left, **rules), Random(1)).closed


@pytest.mark.parametrize(("least", "most", "purse"), [(1, 100, 1000), (1, 1, 2), (7, 9, 20), (50, 5000, 120)])
def test_the_house_games_bot_bets_legally_until_its_purse_is_empty_and_after(least, most, purse):
    rng = Random(1)
    game = HouseGame.start(HouseSettings(least=least, most=most, purse=purse), players=3)
    for _ in range(60):
        game = all_staked(game, rng)
        assert all(bool(game.stakes[seat].total) != game.is_empty(seat) for seat in game.players)
        game = game.apply(Close(0)).apply(Throw(0, roll(rng, 6)))


@pytest.mark.parametrize("rules", [*(MatchSettings(difficulty=name) for name in BOTS), HouseSettings()])
def test_a_bot_depends_only_on_its_generator_and_ignores_its_own_chips(rules):
    game = start(rules, 3)
    seat = game.staking[0]
    alone = [choose(game, seat, Random(seed)) for seed in range(24)]
    begun = game.apply(Lay(seat, Symbol.CLUB, 25))
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda seed: choose(begun, seat, Random(seed)), range(24))) == alone
    assert len(set(alone)) > 1


@pytest.mark.parametrize(("bots", "unwanted"), [("easy medium perfect", "numpy"), ("master easy", "numba")])
def test_bots_load_no_library_that_they_do_not_need(bots, unwanted):
    script = f"""
import sys
from langur_burja.bots import BOTS, arena
arena.play([BOTS[name] for name in {bots.split()}], matches=2, seed=1)
sys.exit({unwanted!r} in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
