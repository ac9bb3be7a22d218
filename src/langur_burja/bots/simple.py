"""The House game's bot. Every bet has the same edge there, so it only keeps the table company."""

from random import Random

from langur_burja.rules.house import HouseGame
from langur_burja.rules.stakes import BARE, Stake
from langur_burja.rules.symbols import SYMBOLS


def simple(game: HouseGame, seat: int, rng: Random) -> Stake:
    """Bets up to a quarter of the most on one or two symbols, and sits out when its purse is empty."""
    if game.is_empty(seat):
        return BARE
    least = game.settings.least
    total = rng.randint(least, max(least, game.ceiling(seat) // 4))
    first, second = rng.sample(SYMBOLS, 2)
    side = rng.choice((0, total // 2))
    return Stake.of({first: total - side, second: side})
