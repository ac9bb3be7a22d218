"""Reading numbers and payouts as people type them, for the command line and the page alike."""

import re
import unicodedata
from fractions import Fraction

from langur_burja.rules.errors import NoDice
from langur_burja.rules.payouts import PAYOUTS, SCHEMES, Payout, scheme
from langur_burja.rules.reading import plain, quoted, read_name
from langur_burja.rules.settings import usual_cloth
from langur_burja.rules.symbols import Cloth

from .bets import ratio
from .errors import BadNumber, DiceContradictPayout, NotWhole, OnePayoutNeeded
from .limits import Exact, check

_LONGEST = 64
# The exponent has two digits at most: Fraction("1e999999") would really work the power out.
_NUMBER = re.compile(r"[+-]?(?:[0-9]+/0*[1-9][0-9]*|(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]{1,2})?)")
# 1,000,000 and the South Asian 10,00,000.
_GROUPED = re.compile(r"\d{1,3}(?:[,_ ]\d{2,3})*[,_ ]\d{3}")


def read_number(text: str) -> Exact:
    """`2`, `-0.5`, `7/2` or `1e6`, exactly, with any script's digits and any minus sign."""
    # Normalising would turn 10² into 102 and 1½ into 11/2.
    if len(text) > _LONGEST or any(unicodedata.category(letter) == "No" for letter in text):
        raise BadNumber(quoted(text))
    number = re.sub(r"\s*/\s*", "/", plain(text))
    if not _NUMBER.fullmatch(number):
        raise BadNumber(quoted(text))
    return ratio(*Fraction(number).as_integer_ratio())


def read_whole(text: str) -> int:
    """A whole number, which may have its thousands marked. The question that takes it checks its range."""
    number = read_number(re.sub("[,_ ]", "", text) if _GROUPED.fullmatch(text.strip()) else text)
    if not isinstance(number, int):
        raise NotWhole(quoted(text))
    return number


def read_share(text: str) -> Fraction:
    """`5%`, `0.05` or `1/20`."""
    number = text.strip()
    return Fraction(read_number(number.removesuffix("%")), 100 if number.endswith("%") else 1)


def payout_entries(text: str) -> list[str]:
    """The gains as they were typed. Between semicolons, `0,5` stays one entry and is not taken for two."""
    inside = text.strip().strip("[]()").removesuffix(",")
    return inside.split(next((mark for mark in ";," if mark in inside), None))


def read_payout(text: str) -> Payout[Exact]:
    """`-1, 1, 2, 6` or `-1 1 2 6`."""
    entries = payout_entries(text)
    if len(entries) < 2:
        for entry in entries:
            read_number(entry)  # A lone word is better refused as a word than as a lack of dice.
        raise NoDice
    check("dice", len(entries) - 1)
    return Payout(tuple(map(read_number, entries)))


def choose_payout(
    rules: str | None = None, typed: str | None = None, dice: int | None = None
) -> Payout[Exact]:
    """The named payout or the typed one. `dice` extends a six-dice scheme, and must fit any other."""
    if dice is not None:
        check("dice", dice)
    if rules is not None and typed is None:
        name = read_name(rules, PAYOUTS)
        payout: Payout[Exact] = scheme(name, dice) if dice and name in SCHEMES else PAYOUTS[name]
    elif typed is not None and rules is None:
        payout = read_payout(typed)
    else:
        raise OnePayoutNeeded
    if dice not in (None, payout.dice):
        raise DiceContradictPayout(payout.dice, dice)
    return payout


def choose_cloth(name: str | None, dice: int) -> Cloth:
    return usual_cloth(dice) if name is None else Cloth(read_name(name, Cloth))
