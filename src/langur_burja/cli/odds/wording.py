"""The phrases that only the command line uses."""

from fractions import Fraction

from langur_burja.odds.bets import Side, whose_edge
from langur_burja.odds.display.figures import chips, percent
from langur_burja.odds.display.histogram import Band
from langur_burja.odds.limits import Exact
from langur_burja.rules.payouts import Payout
from langur_burja.rules.stakes import Stake
from langur_burja.words.lab import Wording
from langur_burja.words.language import ENGLISH

_PLAIN = Wording(ENGLISH, minus="-", thousands=",", too_long="(in --json)")
exactly = _PLAIN.exactly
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
    return f"{_PLAIN.verdict(expected_gain).removesuffix('.')}: {edge(expected_gain)}."


def gains(payout: Payout[Exact]) -> str:
    entries = [chips(gain) for gain in payout.gains]
    return " ".join(entries if len(entries) <= 11 else [*entries[:6], "...", entries[-1]])


def setting(payout: Payout[Exact], faces: int, stake: Stake | None = None) -> str:
    """The question, said back."""
    text = f"Payout {gains(payout)}; {payout.dice} {'die' if payout.dice == 1 else 'dice'} of {faces} faces"
    if stake is None:
        return text
    if len(stake.stacks) == 1:
        return f"{text}; {stake.total} on one symbol"
    return f"{text}; " + ", ".join(f"{amount} on {symbol}" for symbol, amount in stake.stacks.items())
