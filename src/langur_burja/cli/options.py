"""The options that commands of different kinds share."""

from random import SystemRandom
from typing import Annotated

import typer

from langur_burja.odds.reading import read_whole
from langur_burja.rules.reading import read_name
from langur_burja.rules.settings import usual_cloth
from langur_burja.rules.symbols import Cloth

Painting = Annotated[
    str | None, typer.Option("--cloth", metavar="NAME", help='monkey or crown. It decides what "flag" means.')
]
Seed = Annotated[
    str | None, typer.Option(metavar="N", help="The same seed repeats a run. A new one unless given.")
]


def asked_cloth(cloth: str | None, dice: int) -> Cloth:
    return usual_cloth(dice) if cloth is None else Cloth(read_name(cloth, Cloth))


def asked_seed(seed: str | None) -> int:
    return SystemRandom().randrange(10**6) if seed is None else read_whole(seed)
