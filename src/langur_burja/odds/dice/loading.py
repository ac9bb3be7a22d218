"""Dice that favour one face."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from langur_burja.rules.integers import plain_int
from langur_burja.rules.reading import read_symbol
from langur_burja.rules.symbols import Symbol

from ..errors import BadChance
from ..limits import MOST_CHANCE_PARTS, Exact, whole
from ..reading import read_share


@dataclass(frozen=True, init=False)
class Loaded:
    """`symbol` has this chance on so many `dice`, or on all, and the other faces share the rest evenly."""

    symbol: Symbol
    chance: Fraction
    dice: int | None

    def __init__(self, symbol: Symbol | str, chance: Exact | float | str, dice: int | None = None) -> None:
        """A float is read as the fraction that gave it, so 0.3 is exactly 3/10 and 1 / 3 is a third."""
        share = read_share(str(chance))
        if isinstance(chance, float) and float(near := share.limit_denominator(MOST_CHANCE_PARTS)) == chance:
            share = near
        if not 0 <= share <= 1 or share.denominator > MOST_CHANCE_PARTS:
            raise BadChance(str(chance).strip())
        vars(self).update(symbol=read_symbol(symbol), chance=share, dice=plain_int(dice))

    def among(self, dice: int) -> int:
        """How many of the dice of a throw are loaded."""
        return dice if self.dice is None else whole("loaded dice", self.dice, (0, dice))

    def weights(self, dice: int, faces: int) -> list[int]:
        """The weight of 0, 1, 2, ... dice showing the symbol, for each way in which the others can fall."""
        loaded, (shown, parts) = self.among(dice), self.chance.as_integer_ratio()
        weights = [0] * (dice + 1)
        for heavy in range(loaded + 1):
            weight = (
                comb(loaded, heavy) * (shown * (faces - 1)) ** heavy * (parts - shown) ** (loaded - heavy)
            )
            for fair in range(dice - loaded + 1):
                weights[heavy + fair] += weight * comb(dice - loaded, fair)
        return weights
