"""The exact odds of one throw: one bet, a whole stake, and payouts side by side."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from math import comb, gcd, sqrt

from langur_burja.rules.payouts import Payout
from langur_burja.rules.stakes import Stake

from .counting import count_ways
from .errors import TooManyDiceForStake
from .limits import MOST_DICE_FOR_STAKE, Exact, check, check_payout, check_stake, common_denominator

ONE_CHIP = Stake(heart=1)


class Side(StrEnum):
    HOUSE = "house"
    PLAYER = "player"
    NOBODY = "nobody"


def whose_edge(expected_gain: Exact | float) -> Side:
    """Who is favoured when the player expects this gain."""
    return Side.HOUSE if expected_gain < 0 else Side.PLAYER if expected_gain > 0 else Side.NOBODY


def ratio(numerator: int, denominator: int) -> Exact:
    """An int where the division is whole, so that chips read as chips."""
    whole, rest = divmod(numerator, denominator)
    return Fraction(numerator, denominator) if rest else whole


@dataclass(frozen=True)
class Odds:
    """What one throw does to a stake. Every gain is the player's."""

    payout: Payout[Exact]
    stake: Stake
    faces: int
    step: Fraction
    """The largest amount that divides every possible gain."""
    ways: Mapping[int, int] = field(repr=False, compare=False)
    """How many of the throws give each gain, counted in steps, lowest first."""

    @property
    def throws(self) -> int:
        """How many equally likely throws there are."""
        throws: int = self.faces**self.payout.dice
        return throws

    @cached_property
    def distribution(self) -> dict[Exact, Fraction]:
        """The chance of each possible total gain, lowest first."""
        throws, (chips, parts) = self.throws, self.step.as_integer_ratio()
        return {ratio(gain * chips, parts): Fraction(ways, throws) for gain, ways in self.ways.items()}

    @cached_property
    def counts(self) -> tuple[Fraction, ...]:
        """The chance that 0, 1, 2, ... dice show any one symbol."""
        return count_chances(self.payout.dice, self.faces)

    @cached_property
    def expected_gain(self) -> Fraction:
        """Per chip staked. How the stake is spread does not change it."""
        return self.payout.expected_gain(self.faces)

    @property
    def expected_total(self) -> Fraction:
        """The expected gain of the whole stake."""
        return self.expected_gain * self.stake.total

    @property
    def return_per_chip(self) -> Fraction:
        return 1 + self.expected_gain

    @property
    def edge(self) -> Side:
        return whose_edge(self.expected_gain)

    @cached_property
    def variance(self) -> Fraction:
        """Of the whole stake's gain."""
        squares = sum(gain * gain * ways for gain, ways in self.ways.items())
        return Fraction(squares, self.throws) * self.step**2 - self.expected_total**2

    @property
    def spread(self) -> float:
        """The standard deviation of the whole stake's gain. A square root is seldom a fraction."""
        return sqrt(self.variance)

    @property
    def ahead(self) -> Fraction:
        return Fraction(sum(ways for gain, ways in self.ways.items() if gain > 0), self.throws)

    @property
    def level(self) -> Fraction:
        return Fraction(self.ways.get(0, 0), self.throws)

    @property
    def behind(self) -> Fraction:
        return 1 - self.ahead - self.level


def count_chances(dice: int, faces: int) -> tuple[Fraction, ...]:
    return tuple(Fraction(comb(dice, k) * (faces - 1) ** (dice - k), faces**dice) for k in range(dice + 1))


def one_bet(payout: Payout[Exact], *, faces: int = 6) -> Odds:
    """The odds of one chip on one symbol."""
    return whole_stake(payout, ONE_CHIP, faces=faces)


def whole_stake(payout: Payout[Exact], stake: Stake, *, faces: int = 6) -> Odds:
    """The odds of stacks that share the dice. Each symbol backed is one of the `faces`."""
    check_payout(payout, faces)
    check_stake(stake, faces)
    amounts = list(stake.stacks.values())
    if len(amounts) > 1 and payout.dice > MOST_DICE_FOR_STAKE:
        raise TooManyDiceForStake(MOST_DICE_FOR_STAKE)
    scale = common_denominator(payout)
    ways = count_ways([int(gain * scale) for gain in payout.gains], amounts, faces)
    step = gcd(*ways) or scale
    return Odds(payout, stake, faces, Fraction(step, scale), {gain // step: n for gain, n in ways.items()})


def compare(payouts: Mapping[str, Payout[Exact]], *, faces: int = 6) -> dict[str, Odds]:
    """One bet under each payout, by the caller's names for them."""
    check("payouts to compare", len(payouts))
    return {name: one_bet(payout, faces=faces) for name, payout in payouts.items()}
