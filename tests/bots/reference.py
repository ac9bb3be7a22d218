"""Slow, plain answers that share nothing with the bots but the rules."""

from fractions import Fraction
from functools import cache
from itertools import product

from msgspec.structs import replace

from langur_burja import Match, MatchSettings, Stake, Symbol, settle
from langur_burja.rules.cards import Card

THROWS = tuple(product(Symbol, repeat=3))


def position(piles, left=1, down=(), seen=(), **settings):
    """A match with `left` rounds to play. `piles` and the stakes `down` are in staking order."""
    settings = MatchSettings(players=len(piles), **settings)
    played = settings.rounds - left
    cards = tuple(Card(n + 1, 0, seen if n == 0 else (), settings.payout, ()) for n in range(played))
    by_seat = tuple(piles[(seat - played) % len(piles)] for seat in range(len(piles)))
    match = replace(Match.start(settings), piles=by_seat, cards=cards)
    for stake in down:
        match = match.stake(stake)
    return match


@cache
def legal_stakes(settings, pile):
    floor, ceiling = min(settings.least, pile), min(settings.most, pile)
    return [
        Stake(*amounts)
        for amounts in product(range(0, ceiling + 1, 5), repeat=6)
        if floor <= sum(amounts) <= ceiling and 6 - amounts.count(0) <= settings.symbols
    ]


@cache
def gains(stake, payout):
    return tuple(sum(settle(stake, faces, payout).values()) for faces in THROWS)


@cache
def value(settings, left, dealer, other):
    """The dealer's score at two seats, from every stake against every stake on all 216 throws."""
    if left == 0:
        return Fraction((dealer > other) + (dealer >= other), 2)
    return max(
        min(score(settings, left, dealer, other, opening, reply) for reply in legal_stakes(settings, other))
        for opening in legal_stakes(settings, dealer)
    )


def score(settings, left, dealer, other, opening, reply):
    after = outcomes(opening, reply, settings.payout)
    return 1 - sum(ways * value(settings, left - 1, other + b, dealer + a) for (a, b), ways in after) / 216


@cache
def outcomes(opening, reply, payout):
    pairs = list(zip(gains(opening, payout), gains(reply, payout), strict=True))
    return [(pair, pairs.count(pair)) for pair in set(pairs)]


def endings(match, stake):
    """The winners on each of the 216 throws, when `stake` is the last of the match."""
    closed = match.stake(stake)
    return [closed.throw(faces).winners for faces in THROWS]
