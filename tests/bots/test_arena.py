import sys
from collections import Counter

import numpy as np
import pytest
from msgspec.structs import force_setattr

from langur_burja import MatchSettings, Stake, errors
from langur_burja.bots import easy, perfect
from langur_burja.bots.arena import (
    BotFailed,
    IllegalStake,
    NotAStake,
    Standings,
    play,
)
from langur_burja.odds.intervals import wilson


def test_seats_rotate_and_every_match_is_counted_once():
    seats = Counter()

    def watcher(match, seat, rng):
        seats[seat] += 1
        return easy(match, seat, rng)

    standings = play([watcher, perfect, perfect], MatchSettings(rounds=1), matches=90, seed=1)
    assert seats == {0: 30, 1: 30, 2: 30}
    assert sum(standings.wins) + standings.draws == 90
    assert sum(standings.scores) == pytest.approx(1)


def test_wins_go_to_the_bot_and_not_to_the_seat():
    # 5 on all six gains on 6 throws in 216, and 50 on a heart on 91. On all others the spread loses less.
    bots = [lambda *_: Stake(5, 5, 5, 5, 5, 5), lambda *_: Stake(heart=50)]
    standings = play(bots, MatchSettings(rounds=1), matches=1000, seed=1)
    low, high = standings.intervals[1]
    assert low < 91 / 216 < high


def test_bots_that_stake_alike_always_draw():
    standings = play([lambda *_: Stake(heart=5)] * 2, matches=10, seed=1)
    assert standings == Standings(10, (0, 0), (0.5, 0.5), 10)


def test_a_bot_cannot_read_the_dice_in_its_generator():
    def thrown(draws):
        seen = []

        def bot(match, seat, rng):
            rng.randbytes(draws)
            seen.extend(card.faces for card in match.cards)
            return Stake(heart=5)

        play([bot] * 2, matches=3, seed=1)
        return seen

    assert thrown(0) == thrown(100) != []


@pytest.mark.parametrize(
    ("stake", "broken"),
    [
        (Stake(), errors.BelowFloor),
        (Stake(heart=55), errors.AboveCeiling),
        (Stake(heart=10**30), errors.AboveCeiling),
        (Stake(heart=7), errors.NoSuchChip),
        (Stake(5, 5, 5), errors.TooManySymbols),
    ],
)
def test_an_illegal_stake_stops_the_run_and_names_the_bot(stake, broken):
    def cheat(*_):
        return stake

    with pytest.raises(IllegalStake) as stopped:
        play([perfect, cheat], MatchSettings(symbols=2), matches=5, seed=1)
    assert (stopped.value.name, type(stopped.value.broken)) == ("cheat", broken)


@pytest.mark.parametrize(
    ("bot", "refusal"),
    [(lambda *_: {"heart": 5}, NotAStake), (lambda: 0, BotFailed), (lambda *_: sys.exit(), BotFailed)],
)
def test_a_broken_bot_is_named(bot, refusal):
    with pytest.raises(refusal, match="broken") as stopped:
        play([perfect, bot], matches=1, seed=1, names=["perfect", "broken"])
    assert (stopped.value.match.round, stopped.value.match.turn) == (1, 1)
    assert "Seat 1 holds 100, and is to stake." in stopped.value.__notes__[0]


def test_numpys_integers_do_as_well_as_plain_ones():
    def bot(whole):
        return lambda match, seat, rng: Stake(heart=whole(match.floor(seat)))

    plain, numpy = (play([bot(n), perfect], matches=n(20), seed=n(1)) for n in (int, np.int64))
    assert plain == numpy


def test_the_interval_is_wilsons():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_stack_forced_below_zero_is_the_bots_fault():
    force_setattr(stake := Stake(heart=10), "club", -5)
    with pytest.raises(IllegalStake):
        play([perfect, lambda *_: stake], matches=1, seed=1)
