"""The lab's figures and verdicts, for the odds page and the command line."""

from dataclasses import dataclass
from fractions import Fraction

from langur_burja.odds.display import figures
from langur_burja.odds.display.histogram import Band
from langur_burja.odds.limits import Exact

from . import labels
from .language import N_, Language

NAMES: dict[str | None, str] = {name: label.title for name, label in labels.PAYOUTS.items()}
NAMES[None] = N_("Our own")
_SURE = 1e-4


@dataclass(frozen=True)
class Wording:
    language: Language
    minus: str = "−"
    thousands: str = ""
    too_long: str = "…"

    def t(self, message: str, /, **named: object) -> str:
        return self.language.gettext(message, **named)

    def figure(self, text: object) -> str:
        return self.language.digits(text).replace("-", self.minus)

    def rounded(self, value: Exact | float, places: int = 2, sign: str = "") -> str:
        return self.figure(figures.rounded(value, places, sign))

    def percent(self, share: Exact | float, sign: str = "") -> str:
        return self.figure(figures.percent(share, sign))

    def roughly(self, chance: Exact | float) -> str:
        """A chance at a glance, claiming no certainty that it does not have."""
        if isinstance(chance, Fraction) and chance in (0, 1):
            return self.figure(f"{chance * 100}%")
        if _SURE <= chance <= 1 - _SURE:
            return self.figure(f"{float(chance):.2%}")
        return self.figure(f"<{_SURE:.2%}" if chance < _SURE else f">{1 - _SURE:.2%}")

    def chips(self, amount: Exact, sign: str = "") -> str:
        return self.figure(figures.chips(amount, sign))

    def exactly(self, value: Exact) -> str:
        return self.figure(value) if len(str(value)) <= figures.READABLE else self.too_long

    def span(self, low: str, high: str) -> str:
        return low if low == high else self.t("{low} to {high}", low=low, high=high)

    def band(self, band: Band, sign: str = "") -> str:
        return self.span(self.chips(band.low, sign), self.chips(band.high, sign))

    def name(self, rules: str | None) -> str:
        return self.t(NAMES[rules])

    def verdict(self, expected_gain: Fraction) -> str:
        share = abs(expected_gain) * 100
        if not share:
            return self.t("In the long run you neither gain nor lose.")
        amount = self.figure(format(round(share), self.thousands))
        if expected_gain < 0:
            if share < 1:
                return self.t("Of every 100 you bet, you lose less than 1.")
            return self.t("Of every 100 you bet, you lose about {amount}.", amount=amount)
        if share < 1:
            return self.t("Of every 100 you bet, you gain less than 1.")
        return self.t("Of every 100 you bet, you gain about {amount}.", amount=amount)

    def edge(self, expected_gain: Exact) -> str:
        if expected_gain < 0:
            return self.t("The House's edge is {percent}.", percent=self.percent(-expected_gain))
        if expected_gain > 0:
            return self.t("The player's edge is {percent}.", percent=self.percent(expected_gain))
        return self.t("Exactly even: nobody has an edge.")
