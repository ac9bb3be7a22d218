"""The options that the questions share. Numbers arrive as text, so that the lab's own reading applies."""

from typing import Annotated

import typer

from langur_burja.odds import Loaded
from langur_burja.odds.asking import take_stake
from langur_burja.odds.limits import MOST_DICE_FOR_STAKE, RANGES, Exact
from langur_burja.odds.reading import choose_cloth, choose_payout, read_whole
from langur_burja.rules.payouts import PAYOUTS, Payout
from langur_burja.rules.reading import read_symbol
from langur_burja.rules.stakes import Stake
from langur_burja.rules.symbols import Symbol

from ..output import fail


def span(setting: str) -> str:
    return "{:,} to {:,}".format(*RANGES[setting])


Rules = Annotated[str | None, typer.Option(metavar="NAME", help=f"One of: {', '.join(PAYOUTS)}.")]
TypedPayout = Annotated[
    str | None,
    typer.Option(
        "--payout", metavar="GAINS", help="The gain per chip for 0, 1, 2, ... dice showing: --payout=-1,1,2,6"
    ),
]
Dice = Annotated[
    str | None,
    typer.Option(metavar="N", help=f"The dice for house, lenient, strict or every-die, {span('dice')}."),
]
Faces = Annotated[str, typer.Option(metavar="N", help=f"Faces on each die, {span('faces')}.")]
Stacks = Annotated[
    list[str] | None,
    typer.Option(
        "--stake",
        metavar="STACKS",
        help="heart=10,club=5, or just 10 for one symbol. It may be repeated. One chip unless given. "
        f"Exact odds on several symbols allow {MOST_DICE_FOR_STAKE} dice.",
    ),
]
Load = Annotated[
    list[str] | None,
    typer.Option("--loaded", metavar="SYMBOL=CHANCE", help="paan=0.3. The other faces share the rest."),
]
LoadedDice = Annotated[
    str | None, typer.Option(metavar="N", help="How many dice are loaded. All unless given.")
]


def asked_payout(rules: str | None, typed: str | None, dice: str | None) -> Payout[Exact]:
    if rules is None and typed is None:
        fail(f"Give --rules NAME or a payout such as --payout=-1,1,2,6. The names are: {', '.join(PAYOUTS)}.")
    return choose_payout(rules, typed, None if dice is None else read_whole(dice))


def asked_stake(
    stacks: list[str] | None, cloth: str | None, payout: Payout[Exact], loaded: Loaded | None = None
) -> Stake:
    on = loaded.symbol if loaded else Symbol.HEART
    return take_stake(";".join(stacks or ["1"]), choose_cloth(cloth, payout.dice), on)


def asked_load(
    load: list[str] | None, dice: str | None, cloth: str | None, payout: Payout[Exact]
) -> Loaded | None:
    if not load:
        return None if dice is None else fail("--loaded-dice needs --loaded, as in --loaded paan=0.3")
    if len(load) > 1:
        fail("Only one symbol can be loaded, so give --loaded once.")
    name, equals, chance = load[0].partition("=")
    if not equals:
        fail("Give --loaded a symbol and its chance, as in --loaded paan=0.3")
    symbol = read_symbol(name, choose_cloth(cloth, payout.dice))
    return Loaded(symbol, chance, None if dice is None else read_whole(dice))
