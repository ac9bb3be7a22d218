"""`langur-burja odds fair`: what one entry of a payout must be for a chosen edge."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

import typer

from langur_burja import odds as lab
from langur_burja.odds.bets import whose_edge
from langur_burja.odds.figures import chips, rounded
from langur_burja.odds.limits import RANGES, Exact
from langur_burja.odds.reading import read_share, read_whole
from langur_burja.rules.payouts import Payout

from ..output import JsonFlag, fail, print_table
from . import options, wording
from .answer import Answer, Delivery, Rows, question
from .charts import Chart, Payouts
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
    as_json: JsonFlag = False,
    as_csv: options.CsvFlag = False,
    plot: options.Plot = None,
) -> None:
    """What one gain must be for a chosen edge.

    Example: langur-burja odds fair --rules match --showing 3
    """
    delivery = Delivery(as_json, as_csv, plot)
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
    delivery.deliver(_Fair(payout, face_count, house_edge, needed))


@dataclass
class _Fair(Answer):
    payout: Payout[Exact]
    faces: int
    house_edge: Fraction
    needed: dict[int, Exact | None]

    def show(self) -> None:
        print(f"{wording.setting(self.payout, self.faces)}: {self._edge_now}.")
        if not self._possible:
            print("No change to one entry gives that edge.")
        elif len(self.needed) == 1:
            ((showing, gain),) = self._possible.items()
            print(f"If {showing} showing gains {chips(gain)}, {wording.edge(-self.house_edge)}.")
        else:
            print(f"Make any one of these changes, and {wording.edge(-self.house_edge)}.")
        rows = [
            (showing, chips(self.payout.gains[showing]))
            + (("impossible", "") if gain is None else (rounded(gain, 4), exactly(gain)))
            for showing, gain in self.needed.items()
        ]
        print_table(("Dice showing", "Gains now", "Must gain", "Exactly"), rows)
        if None in self.needed.values():
            print("Impossible: that entry alone would have to lose more than the stake.")

    def json(self) -> dict[str, object]:
        return {
            **question(self.payout, self.faces),
            "house_edge": str(self.house_edge),
            "edge": whose_edge(-self.house_edge),
            "fair_gains": {
                showing: None if gain is None else str(gain) for showing, gain in self.needed.items()
            },
        }

    def csv(self) -> Rows:
        yield "showing", "gain", "fair_gain", "house_edge"
        for showing, gain in self.needed.items():
            yield showing, self.payout.gains[showing], gain, self.house_edge

    def chart(self) -> Chart:
        panels = [(f"As it is\n{self._edge_now}", self.payout)]
        # With many dice the rarest entries must gain more than a float can hold.
        drawable = [showing for showing, gain in self._possible.items() if gain <= RANGES["gain per chip"][1]]
        if drawable:
            changed = lab.make_fair(self.payout, drawable[-1], house_edge=self.house_edge, faces=self.faces)
            panels.append((f"With {drawable[-1]} showing changed\n{wording.edge(-self.house_edge)}", changed))
        return Payouts(wording.setting(self.payout, self.faces), panels)

    @property
    def _possible(self) -> dict[int, Exact]:
        return {showing: gain for showing, gain in self.needed.items() if gain is not None}

    @property
    def _edge_now(self) -> str:
        return wording.edge(self.payout.expected_gain(self.faces))
