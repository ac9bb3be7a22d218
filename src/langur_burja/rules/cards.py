"""The card of a round."""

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


def line(seat: int, stake: Stake, pile: int, faces: Sequence[Symbol], payout: Payout[int]) -> Line:
    gains = settle(stake, faces, payout)
    gain = sum(gains.values())
    return Line(seat, stake, gains, gain, pile + gain)
