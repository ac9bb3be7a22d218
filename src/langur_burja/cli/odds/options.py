"""The options that the questions share. Numbers arrive as text, so that the lab's own reading applies."""

from typing import Annotated

import typer

from langur_burja.odds.bets import ONE_CHIP
from langur_burja.odds.limits import MOST_DICE_FOR_STAKE, RANGES, Exact
from langur_burja.odds.reading import choose_cloth, choose_payout, read_whole
from langur_burja.rules.payouts import PAYOUTS, Payout
from langur_burja.rules.reading import read_amount, read_stake
from langur_burja.rules.stakes import Stake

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
    str | None,
    typer.Option(
        "--stake",
        metavar="STACKS",
        help="heart=10,club=5, or just 10 for one symbol. One chip unless given. "
        f"Exact odds on several symbols allow {MOST_DICE_FOR_STAKE} dice.",
    ),
]


def asked_payout(rules: str | None, typed: str | None, dice: str | None) -> Payout[Exact]:
    if rules is None and typed is None:
        fail(f"Give --rules NAME or a payout such as --payout=-1,1,2,6. The names are: {', '.join(PAYOUTS)}.")
    return choose_payout(rules, typed, None if dice is None else read_whole(dice))


def asked_stake(stacks: str | None, cloth: str | None, payout: Payout[Exact]) -> Stake:
    painting = choose_cloth(cloth, payout.dice)
    if stacks is None:
        return ONE_CHIP
    names_a_symbol = any(letter.isalpha() for letter in stacks)
    return read_stake(stacks, painting) if names_a_symbol else Stake(heart=read_amount(stacks))
