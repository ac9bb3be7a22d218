"""What is written down: the card of a round, and the ledger of an evening."""

from collections.abc import Sequence

from msgspec import Struct

from .payouts import Payout, settle
from .stakes import Stake
from .symbols import Symbol


class Line(Struct, frozen=True):
    """One seat's part of a card. `gains` is by stack, and `pile` is what is left afterwards."""

    seat: int
    stake: Stake
    gains: dict[Symbol, int]
    gain: int
    pile: int


class Card(Struct, frozen=True):
    """A settled round."""

    round: int
    dealer: int
    faces: tuple[Symbol, ...]
    payout: Payout[int]
    lines: tuple[Line, ...]


class Account(Struct, frozen=True):
    """A House-game player's line of the ledger. Top-ups are no part of the winnings."""

    seat: int
    purse: int
    bets: int = 0
    winnings: int = 0
    top_ups: int = 0


class Ledger(Struct, frozen=True):
    """`expected` is the House's total that the odds foresaw for these bets, as an exact fraction."""

    accounts: tuple[Account, ...]
    house: int
    expected: str


def line(seat: int, stake: Stake, pile: int, faces: Sequence[Symbol], payout: Payout[int]) -> Line:
    gains = settle(stake, faces, payout)
    gain = sum(gains.values())
    return Line(seat, stake, gains, gain, pile + gain)
