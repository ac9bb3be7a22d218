from itertools import product

import pytest

from langur_burja import Match, Refusal, Stake, Symbol, errors
from langur_burja.bots import legal_stakes
from langur_burja.bots.legal import is_legal
from tests.bots.reference import position


def taken(match, stake):
    try:
        return bool(match.stake(stake))
    except Refusal:
        return False


@pytest.mark.parametrize(
    ("pile", "rules"),
    [
        (100, {"most": 15}),
        (100, {"most": 15, "least": 10, "symbols": 2}),
        (10, {}),
        (5, {"least": 10}),
        (0, {}),
    ],
)
def test_the_legal_stakes_are_exactly_those_that_the_rules_take(pile, rules):
    match = position((pile, 100), **rules)
    tried = [Stake(*amounts) for amounts in product((0, 5, 10, 15), repeat=6)] + [Stake(7), Stake(2, 3)]
    legal = [stake for stake in tried if taken(match, stake)]
    assert sorted(legal_stakes(match, 0), key=repr) == sorted(legal, key=repr)
    assert [stake for stake in tried if is_legal(match, 0, stake)] == legal


def test_they_come_smallest_first_for_any_seat():
    totals = [stake.total for stake in legal_stakes(Match.start(), 2)]
    assert (len(totals), totals) == (8007, sorted(totals))
    with pytest.raises(errors.NoSuchSeat):
        legal_stakes(Match.start(), -1)


def test_a_finished_match_has_none():
    assert legal_stakes(position((5, 5), down=[Stake(5)] * 2).throw([Symbol.CLUB] * 3), 0) == ()
