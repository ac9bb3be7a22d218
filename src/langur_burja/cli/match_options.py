"""The settings of the match as options, for `solve` and `arena` alike."""

from typing import Annotated, Any

import msgspec
import typer

from langur_burja.odds.reading import read_whole
from langur_burja.rules.reading import plain
from langur_burja.rules.settings import MatchSettings

Rounds = Annotated[str, typer.Option(metavar="N", help="Rounds, 1 to 10.")]
Chips = Annotated[str, typer.Option(metavar="N", help="Chips each, in fives up to 1000.")]
Least = Annotated[str, typer.Option(metavar="N", help="The least per round, in fives.")]
Most = Annotated[str, typer.Option(metavar="N", help="The most per round, in fives up to 100.")]
Symbols = Annotated[str, typer.Option(metavar="N", help="Symbols backed at once, 1 to 6.")]
Pays = Annotated[
    str, typer.Option(metavar="each|once", help="A symbol pays for each die showing it, or once.")
]
Triple = Annotated[str, typer.Option(metavar="double|plain", help="Whether three alike pay double.")]

STANDARD = {name: str(value) for name, value in msgspec.structs.asdict(MatchSettings()).items()}
_NAMES = ("rounds", "chips", "least", "most", "symbols", "pays", "triple")


def read_settings(
    rounds: str, chips: str, least: str, most: str, symbols: str, pays: str, triple: str
) -> MatchSettings:
    values = (*map(read_whole, (rounds, chips, least, most, symbols)), plain(pays), plain(triple))
    named: dict[str, Any] = dict(zip(_NAMES, values, strict=True))
    return MatchSettings(**named)


def as_options(settings: MatchSettings) -> dict[str, int | str]:
    return {name: getattr(settings, name) for name in _NAMES}


def describe(settings: MatchSettings) -> str:
    return ", ".join(f"{name} {value}" for name, value in as_options(settings).items())
