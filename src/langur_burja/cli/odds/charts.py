"""What a picture shows, as plain values. Only `drawing` knows Matplotlib."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from langur_burja.odds.histogram import Band
from langur_burja.odds.limits import Exact
from langur_burja.rules.payouts import Payout

MOST_BARS = 60
EXPECTED_GAIN = "Player's expected gain per 100 staked"


@dataclass(frozen=True)
class Bars:
    """Bars above `level` are where the player is ahead."""

    title: str
    x_label: str
    bands: Sequence[Band]
    level: Exact = 0


@dataclass(frozen=True)
class Payouts:
    """A small picture of gain against dice showing under each heading."""

    title: str
    panels: Sequence[tuple[str, Payout[Exact]]]


@dataclass(frozen=True)
class Line:
    name: str
    points: Mapping[int, float]
    tends_to: float


@dataclass(frozen=True)
class Lines:
    title: str
    x_label: str
    lines: Sequence[Line]
    shaded: Mapping[int, tuple[float, float]] | None = None
    logarithmic: bool = False
    y_label: str = EXPECTED_GAIN


@dataclass(frozen=True)
class Cells:
    """The player's expected gain per 100, as `gains[faces][dice]`."""

    title: str
    gains: Mapping[int, Mapping[int, float]]


Chart: TypeAlias = Bars | Payouts | Lines | Cells
