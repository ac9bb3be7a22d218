"""Figures as text. Exact answers can be far too large or small for a float, so rounding uses Decimal."""

from decimal import Decimal
from fractions import Fraction

from ..limits import Exact

READABLE = 24  # Characters of an exact figure.


def rounded(value: Exact | float, places: int = 2, sign: str = "") -> str:
    """To `places` decimals and at least two significant digits, or with an exponent if that is too long."""
    numerator, denominator = value.as_integer_ratio()
    number = Decimal(numerator) / denominator
    if not number:
        return "0"
    if not -7 < number.adjusted() < 15:
        return f"{number:{sign}.2e}"
    return f"{number:{sign},.{max(places, 1 - number.adjusted())}f}"


def percent(share: Exact | float, sign: str = "") -> str:
    return rounded(share * 100, 2, sign) + "%"


def chips(amount: Exact, sign: str = "") -> str:
    """39/20 reads better as 1.95, and 1/3 as it is."""
    if isinstance(amount, Fraction) and 10**6 % amount.denominator == 0:
        return format(Decimal(amount.numerator) / amount.denominator, f"{sign}f")
    if len(str(amount)) > READABLE:
        return "~" + rounded(amount, 4, sign)
    return (sign if amount > 0 else "") + str(amount)
