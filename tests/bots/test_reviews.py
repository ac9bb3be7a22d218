from random import Random

import msgspec
import pytest

from langur_burja import Match, MatchSettings, Stake, Symbol
from langur_burja.bots import BOTS
from langur_burja.bots.arena import Entrant, play_match
from langur_burja.bots.coach import MatchNotOver, Review, hint, review
from tests.bots.reference import THROWS

HINTED = Entrant("hinted", lambda match, *_: hint(match).stake)


def played(names, seed=1, **rules):
    seated = [Entrant(name, BOTS[name]) if name in BOTS else HINTED for name in names.split()]
    return play_match(MatchSettings(**rules), seated, Random(seed), Random(-seed - 100))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("names", "rules", "exact"),
    [
        ("easy perfect", {}, True),
        ("master medium", {"rounds": 10, "chips": 500}, True),
        ("perfect easy", {"most": 100, "least": 10}, False),
        ("easy master perfect", {}, False),
        ("medium perfect easy", {"rounds": 10, "most": 25, "pays": "once"}, False),
        ("easy medium perfect master easy perfect", {"most": 100}, False),
    ],
)
def test_choices_and_dice_add_up_to_the_result(names, rules, exact, seed):
    match = played(names, seed, **rules)
    found = review(match)
    assert found.exact == exact
    before = found.start
    for played_round in found.rounds:
        moved = [
            was + s.choice + s.others + s.dice for was, s in zip(before, played_round.swings, strict=True)
        ]
        before = played_round.chances
        assert moved == pytest.approx(before)
        assert sum(before) == pytest.approx(1)
        assert all(swing.choice <= 0 for swing in played_round.swings)
    assert before == pytest.approx(
        [(seat in match.winners) / len(match.winners) for seat in range(len(before))]
    )
    assert msgspec.json.decode(msgspec.json.encode(found), type=Review) == found


@pytest.mark.parametrize("seed", range(5))
def test_at_two_seats_master_gives_nothing_away_and_gains_what_the_other_does(seed):
    found = review(played("master easy", seed))
    assert found.costliest[0] is None
    for masters, easys in (played_round.swings for played_round in found.rounds):
        assert (masters.choice, easys.others) == pytest.approx((0, 0), abs=1e-9)
        assert (masters.others, masters.dice) == pytest.approx((-easys.choice, -easys.dice), abs=1e-9)
    assert found.costliest[1].cost == max(-played_round.swings[1].choice for played_round in found.rounds)


@pytest.mark.parametrize("names", ["hinted easy", "easy hinted easy", "easy easy easy hinted"])
def test_following_the_hints_is_never_blamed(names):
    assert review(played(names, pays="once")).costliest[names.split().index("hinted")] is None


@pytest.mark.parametrize("seats", [2, 3])
def test_the_dice_are_worth_nothing_on_average(seats):
    match = Match.start(MatchSettings(players=seats, rounds=1, most=25))
    for stake in (Stake(heart=10), Stake(heart=5, club=20), Stake(burja=15))[:seats]:
        match = match.stake(stake)
    luck = [review(match.throw(faces)).rounds[0].swings[1].dice for faces in THROWS]
    assert sum(luck) == pytest.approx(0, abs=1e-9)
    assert max(luck) > 0.5


def test_a_leader_who_fails_to_copy_is_shown_a_stake_that_could_not_lose():
    match = Match.start(MatchSettings(players=2, rounds=2))
    match = match.stake(Stake(heart=10)).stake(Stake(heart=5)).throw([Symbol.HEART, Symbol.CLUB, Symbol.CLUB])
    last = match.stake(Stake(club=50))
    blunder = review(last.stake(Stake(heart=5)).throw([Symbol.CLUB] * 3)).costliest[0]
    assert (blunder.round, blunder.stake, blunder.better_chance) == (2, Stake(heart=5), 1)
    assert blunder.chance == pytest.approx(125 / 216)
    assert {last.stake(blunder.better).throw(faces).winners for faces in THROWS} == {(0,)}


def test_a_match_in_play_is_not_reviewed():
    with pytest.raises(MatchNotOver):
        review(Match.start())
