"""The three traditional bots of the match."""

from collections import Counter
from random import Random

from langur_burja.rules.match import Match
from langur_burja.rules.stakes import Stake
from langur_burja.rules.symbols import SYMBOLS


def easy(match: Match, seat: int, rng: Random) -> Stake:
    """Backs whatever has come up most so far, with about half the ceiling."""
    seen = Counter(face for card in match.cards for face in card.faces)
    most = max(seen.values(), default=0)
    symbol = rng.choice([symbol for symbol in SYMBOLS if seen[symbol] == most])
    half = match.settings.most // 10 * 5
    return Stake.of({symbol: min(max(half, match.floor(seat)), match.ceiling(seat))})


def perfect(match: Match, seat: int, rng: Random) -> Stake:
    """Stakes the floor when ahead or level, and otherwise all it may, on one random symbol."""
    behind = match.piles[seat] < max(match.piles)
    return Stake.of({rng.choice(SYMBOLS): match.ceiling(seat) if behind else match.floor(seat)})


def medium(match: Match, seat: int, rng: Random) -> Stake:
    """Plays each round as Perfect or as Easy, with even chance."""
    return rng.choice((perfect, easy))(match, seat, rng)
