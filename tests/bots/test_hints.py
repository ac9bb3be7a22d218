from functools import cache
from random import Random
from string import Formatter

import msgspec
import pytest

from langur_burja import Match, MatchSettings, Stake
from langur_burja.bots import BOTS
from langur_burja.bots.coach import Hint, NothingToHint, hint
from langur_burja.words.sentences.coach import REASONS
from tests.bots import reference
from tests.bots.reference import position


@cache
def sample():
    """Hints in all sorts of positions."""
    rng, hints = Random(1), []
    for _ in range(220):
        piles = [
            5 * rng.choice((0, 1, 18, 19, 20, 20, 21, 24, 30, 90, 130))
            for _ in range(rng.choice((2, 2, 3, 4)))
        ]
        rules = rng.choice(({}, {}, {"least": 10}, {"most": 100}, {"pays": "once", "symbols": 2}))
        match = position(piles, left=rng.choice((1, 1, 2, 3)), **rules)
        while match.staking:
            hints.append((match, hint(match)))
            match = match.stake(rng.choice(list(BOTS.values()))(match, match.turn, rng))
    return hints


def facts(match, stake):
    """The true figures, from the rules alone, and which reasons they would make true."""
    seat, settings = match.turn, match.settings
    left, others = settings.rounds - len(match.cards), [s for s in range(settings.players) if s != seat]
    top = max(match.piles[other] for other in others)
    lead, gains = match.piles[seat] - top, reference.gains(stake, settings.payout)
    nearest = [
        match.stakes[other] for other in others if match.piles[other] == top and match.stakes[other].total
    ]
    ends = reference.endings(match, stake) if left == 1 and match.stake(stake).closed else []
    wins, draws = ends.count((seat,)), sum(seat in winners and len(winners) > 1 for winners in ends)
    figures = {"lead": lead, "gap": -lead, "total": stake.total, "wins": wins, "draws": draws}
    figures["throws"] = sum(gain > 0 for gain in gains)
    small = stake.total <= match.ceiling(seat) / 2
    return figures, {
        "no-chips": match.piles[seat] == 0,
        "out-of-reach": stake.total == settings.least
        and lead > left * (settings.most * max(settings.payout.gains) + settings.least),
        "copy-to-win": wins == 216 and lead > 0 and stake in nearest,
        "safe": wins == 216,
        "wins-on": ends and not draws,
        "wins-or-draws": draws,
        "too-far-behind": lead < 0 and not wins + draws,
        "stay-safe": lead > 0,
        "needs-a-slip": settings.players == 2 and lead < 0,
        "copy": lead > 0 and stake in nearest,
        "copy-level": lead == 0 and stake in nearest,
        "copy-behind": lead < 0 and stake in nearest,
        "shadow": lead > 0 and any(theirs.stacks.keys() <= stake.stacks.keys() for theirs in nearest),
        "spread": len(stake.stacks) > 1 and figures["throws"] > 91,
        "protect": lead > 0 and small,
        "small": small,
        "break-away": lead < 0 and any(not theirs.stacks.keys() & stake.stacks.keys() for theirs in nearest),
        "chase": lead < 0 and not small,
        "press": not small,
    }


def test_every_reason_is_true_and_fills_its_sentence():
    for match, advice in sample():
        figures, true = facts(match, advice.stake)
        wanted = {name for _, name, _, _ in Formatter().parse(REASONS[advice.reason]) if name}
        assert true[advice.reason], advice
        assert advice.figures == {name: figures[name] for name in wanted}
    assert {advice.reason for _, advice in sample()} == set(REASONS)


def test_certainty_is_claimed_only_where_the_chance_is_exactly_that():
    certain = {
        "out-of-reach": 1,
        "copy-to-win": 1,
        "safe": 1,
        "stay-safe": 1,
        "too-far-behind": 0,
        "needs-a-slip": 0,
    }
    for _, advice in sample():
        assert 0 <= advice.chance <= 1
        if advice.reason in certain:
            assert (advice.chance, advice.exact) == (certain[advice.reason], True)
        if advice.reason in ("chase", "break-away", "press") and advice.exact:
            assert 0 < advice.chance < 1


def test_a_seat_is_too_far_behind_only_when_its_best_luck_cannot_even_draw():
    # 5 becomes 35 and then 245, while the leader loses 50 twice.
    assert hint(position((5, 350, 0), left=2)).reason == "too-far-behind"
    assert hint(position((5, 345, 0), left=2)).reason != "too-far-behind"


def test_a_hint_survives_json():
    for _, advice in sample():
        assert msgspec.json.decode(msgspec.json.encode(advice), type=Hint) == advice


def test_a_leader_who_stakes_last_in_the_last_round_copies():
    theirs = Stake(heart=30, club=5)
    advice = hint(position((95, 100), down=[theirs]))
    assert advice == Hint(1, theirs, 1, True, "copy-to-win", {})


def test_a_copy_of_a_level_rival_is_called_a_copy_and_not_boldness():
    advice = hint(position((100, 100), left=5, down=[Stake(heart=30)]))
    assert (advice.stake, advice.reason) == (Stake(heart=30), "copy-level")


def test_a_stake_under_the_leaders_floor_is_not_copied():
    match = position((5, 15), down=[Stake(heart=5)], least=10)
    assert hint(match).reason != "copy-to-win"
    assert match.stake(hint(match).stake).closed


def test_the_opening_hint_is_exact_only_where_the_match_is_solved():
    advice = hint(Match.start(MatchSettings(players=2)))
    assert (advice.stake.total, advice.chance, advice.exact) == (15, pytest.approx(0.421672149), True)
    assert not hint(Match.start(MatchSettings(players=2, pays="once"))).exact
    assert not hint(Match.start(MatchSettings(players=3))).exact


def test_the_last_stake_of_a_match_is_exact_at_any_number_of_seats():
    match = position((100, 105, 100), down=[Stake(heart=10), Stake(club=5, heart=5)], most=10)

    def share(stake):
        return sum(1 / len(ends) for ends in reference.endings(match, stake) if match.turn in ends) / 216

    advice = hint(match)
    assert advice.exact
    best = max(map(share, reference.legal_stakes(match.settings, 100)))
    assert advice.chance == pytest.approx(share(advice.stake)) == pytest.approx(best)


def test_there_is_no_hint_once_the_stakes_are_down():
    with pytest.raises(NothingToHint):
        hint(position((100, 100), down=[Stake(5), Stake(5)]))
