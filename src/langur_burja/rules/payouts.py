"""What a stack gains, and the one way in which every stack is settled."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb
from types import MappingProxyType
from typing import Generic, TypeVar

from msgspec import Struct

from .errors import LossAboveStake, NoDice, UnknownSymbol, WrongDiceCount
from .stakes import Stake
from .symbols import SYMBOLS, Symbol

Gain_co = TypeVar("Gain_co", bound=int | Fraction, covariant=True)


class Payout(Struct, Generic[Gain_co], frozen=True, forbid_unknown_fields=True):
    """The net gain per chip for 0, 1, 2, ... dice showing: -1 loses the stack and 0 hands it back.

    Games pay whole numbers. The odds lab also takes fractions.
    """

    gains: tuple[Gain_co, ...]

    def __post_init__(self) -> None:
        if len(self.gains) < 2:
            raise NoDice
        for gain in self.gains:
            if gain < -1:
                raise LossAboveStake(str(gain))

    @property
    def dice(self) -> int:
        return len(self.gains) - 1

    def expected_gain(self, faces: int = 6) -> Fraction:
        """The player's gain per chip in the long run. Below zero, the edge is the House's."""
        dice = self.dice
        total = sum(gain * comb(dice, k) * (faces - 1) ** (dice - k) for k, gain in enumerate(self.gains))
        return Fraction(total, faces**dice)


# The gain for one die showing, and what is taken off k for k >= 2 dice.
SCHEMES: Mapping[str, tuple[int, int]] = MappingProxyType(
    {"house": (-1, 0), "lenient": (0, 0), "strict": (0, 1), "every-die": (1, 0)}
)


def scheme(name: str, dice: int = 6) -> Payout[int]:
    """One of the four six-dice schemes, for any number of dice."""
    one, less = SCHEMES[name]
    return Payout((-1, one, *(k - less for k in range(2, dice + 1)))[: max(dice + 1, 0)])


PAYOUTS: Mapping[str, Payout[int]] = MappingProxyType(
    {
        "match": Payout((-1, 1, 2, 6)),
        "match-no-double": Payout((-1, 1, 2, 3)),
        "match-once": Payout((-1, 1, 1, 2)),
        "match-once-no-double": Payout((-1, 1, 1, 1)),
        **{name: scheme(name) for name in SCHEMES},
        "crown-and-anchor": Payout((-1, 1, 2, 3)),
        "chuck-a-luck": Payout((-1, 1, 2, 10)),
    }
)


def settle(stake: Stake, faces: Sequence[Symbol], payout: Payout[int]) -> dict[Symbol, int]:
    """The net gain of each stack."""
    if len(faces) != payout.dice:
        raise WrongDiceCount(needed=payout.dice, given=len(faces))
    for face in faces:
        if face not in SYMBOLS:
            raise UnknownSymbol(str(face))
    return {symbol: amount * payout.gains[faces.count(symbol)] for symbol, amount in stake.stacks.items()}
