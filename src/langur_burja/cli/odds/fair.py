"""`langur-burja odds fair`: what one entry of a payout must be for a chosen edge."""

from typing import Annotated

import typer

from langur_burja import odds as lab
from langur_burja.odds.bets import whose_edge
from langur_burja.odds.display import charts, figures
from langur_burja.odds.display.figures import chips, rounded
from langur_burja.odds.limits import RANGES, Exact
from langur_burja.odds.reading import read_share, read_whole
from langur_burja.rules.payouts import Payout

from ..output import fail
from . import options, wording
from .answer import Answer, Table, Text, question
from .wording import exactly


def fair(
    rules: options.Rules = None,
    typed: options.TypedPayout = None,
    edge: Annotated[
        str, typer.Option("--house-edge", metavar="SHARE", help="5% or 0.05. Below zero, it is the player's.")
    ] = "0",
    showing: Annotated[
        str | None,
        typer.Option(metavar="N", help="Change the gain for N dice showing. Each in turn unless given."),
    ] = None,
    dice: options.Dice = None,
    faces: options.Faces = "6",
) -> Answer:
    """What one gain must be for a chosen edge.

    Example: langur-burja odds fair --rules match --showing 3
    """
    payout = options.asked_payout(rules, typed, dice)
    face_count, house_edge = read_whole(faces), read_share(edge)
    if house_edge > 1 and "%" not in edge:
        fail(
            f"The House cannot keep more than the stake. For a percentage, type --house-edge {edge.strip()}%"
        )
    if showing is None:
        needed = dict(enumerate(lab.fair_gains(payout, house_edge=house_edge, faces=face_count)))
    else:
        count = read_whole(showing)
        needed = {count: lab.make_fair(payout, count, house_edge=house_edge, faces=face_count).gains[count]}
    setting, aim = figures.setting(payout, face_count), wording.edge(-house_edge)
    now = wording.edge(payout.expected_gain(face_count))
    panels = {f"As it is\n{now}": payout}
    # With many dice the rarest entries must gain more than a float can hold.
    if drawable := [
        k for k, gain in needed.items() if gain is not None and gain <= RANGES["gain per chip"][1]
    ]:
        changed = lab.make_fair(payout, drawable[-1], house_edge=house_edge, faces=face_count)
        panels[f"With {drawable[-1]} showing changed\n{aim}"] = changed
    rows = ((k, payout.gains[k], gain, house_edge) for k, gain in needed.items())
    return Answer(
        [f"{setting}: {now}.", *_changes(payout, needed, aim)],
        {
            **question(payout, face_count),
            "house_edge": house_edge,
            "edge": whose_edge(-house_edge),
            "fair_gains": {k: None if gain is None else str(gain) for k, gain in needed.items()},
        },
        Table(("showing", "gain", "fair_gain", "house_edge"), rows),
        setting,
        lambda: charts.Payouts(panels),
    )


def _changes(payout: Payout[Exact], needed: dict[int, Exact | None], aim: str) -> Text:
    possible = [(showing, gain) for showing, gain in needed.items() if gain is not None]
    if not possible:
        yield "No change to one entry gives that edge."
    elif len(needed) == 1:
        ((showing, gain),) = possible
        yield f"If {showing} showing gains {chips(gain)}, {aim}."
    else:
        yield f"Make any one of these changes, and {aim}."
    rows = [
        (showing, chips(payout.gains[showing]))
        + (("impossible", "") if gain is None else (rounded(gain, 4), exactly(gain)))
        for showing, gain in needed.items()
    ]
    yield Table(("Dice showing", "Gains now", "Must gain", "Exactly"), rows)
    if len(possible) < len(needed):
        yield "Impossible: that entry alone would have to lose more than the stake."
