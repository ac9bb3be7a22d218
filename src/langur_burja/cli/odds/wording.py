"""The phrases that only the command line uses."""

from fractions import Fraction

from langur_burja.odds.bets import Side, whose_edge
from langur_burja.odds.display.figures import percent
from langur_burja.odds.limits import Exact
from langur_burja.words.lab import Wording
from langur_burja.words.language import ENGLISH

PLAIN = Wording(ENGLISH, minus="-", thousands=",", too_long="(in --json)")
exactly, roughly = PLAIN.exactly, PLAIN.roughly
OWNERS = {Side.HOUSE: "the House's", Side.PLAYER: "the player's", Side.NOBODY: "nobody's"}


def edge(expected_gain: Exact | float) -> str:
    side = whose_edge(expected_gain)
    size = -expected_gain if side is Side.HOUSE else expected_gain
    return "nobody has an edge" if side is Side.NOBODY else f"{OWNERS[side]} edge is {percent(size)}"


def verdict(expected_gain: Fraction) -> str:
    return f"{PLAIN.verdict(expected_gain).removesuffix('.')}: {edge(expected_gain)}."
