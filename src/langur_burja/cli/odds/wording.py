"""The phrases that only the command line uses."""

from fractions import Fraction

from langur_burja.odds.bets import Side, whose_edge
from langur_burja.odds.display.figures import chips, percent
from langur_burja.odds.display.histogram import Band
from langur_burja.odds.limits import Exact
from langur_burja.words.lab import Wording
from langur_burja.words.language import ENGLISH

PLAIN = Wording(ENGLISH, minus="-", thousands=",", too_long="(in --json)")
exactly = PLAIN.exactly
OWNERS = {Side.HOUSE: "the House's", Side.PLAYER: "the player's", Side.NOBODY: "nobody's"}


def roughly(chance: float) -> str:
    """A floating-point chance, without claiming digits or a certainty that it does not have."""
    return "under 0.01%" if chance < 1e-4 else "over 99.99%" if chance > 1 - 1e-4 else percent(chance)


def band_name(band: Band, sign: str = "") -> str:
    low = chips(band.low, sign)
    return low if band.low == band.high else f"{low} to {chips(band.high, sign)}"


def edge(expected_gain: Exact | float) -> str:
    side = whose_edge(expected_gain)
    size = -expected_gain if side is Side.HOUSE else expected_gain
    return "nobody has an edge" if side is Side.NOBODY else f"{OWNERS[side]} edge is {percent(size)}"


def verdict(expected_gain: Fraction) -> str:
    return f"{PLAIN.verdict(expected_gain).removesuffix('.')}: {edge(expected_gain)}."
