"""`langur-burja odds sweep` and `grid`: the edge against the dice and the faces."""

from dataclasses import dataclass
from typing import Annotated

import typer

from langur_burja import odds as lab
from langur_burja.odds.bets import whose_edge
from langur_burja.odds.figures import percent
from langur_burja.odds.reading import read_whole
from langur_burja.rules.payouts import SCHEMES

from ..output import JsonFlag, print_table
from . import options
from .answer import Answer, Delivery, Rows
from .charts import Cells, Chart, Line, Lines
from .wording import edge

_WHOSE = "Each figure is the player's expected gain. Below zero, the edge is the House's."
_COLUMNS = 5  # As many as fit 80 characters.


def sweep(
    dice: Annotated[
        str, typer.Option(metavar="N", help=f"The last N, {options.span('dice in a sweep')}.")
    ] = "100",
    as_json: JsonFlag = False,
    as_csv: options.CsvFlag = False,
    plot: options.Plot = None,
) -> None:
    """The edge of the four schemes with N dice of N faces.

    Example: langur-burja odds sweep --plot sweep.png
    """
    Delivery(as_json, as_csv, plot).deliver(_Sweep(lab.sweep(most_dice=read_whole(dice))))


def grid(
    rules: Annotated[str, typer.Option(metavar="NAME", help=f"One of: {', '.join(SCHEMES)}.")] = "house",
    dice: Annotated[
        str, typer.Option(metavar="N", help=f"Up to N dice, {options.span('dice in a grid')}.")
    ] = "12",
    faces: Annotated[
        str, typer.Option(metavar="N", help=f"Up to N faces, {options.span('faces in a grid')}.")
    ] = "10",
    as_json: JsonFlag = False,
    as_csv: options.CsvFlag = False,
    plot: options.Plot = None,
) -> None:
    """Dice against faces: where the House's edge ends.

    Example: langur-burja odds grid --rules house --dice 14 --faces 6
    """
    delivery = Delivery(as_json, as_csv, plot)
    delivery.deliver(_Grid(lab.grid(rules, most_dice=read_whole(dice), most_faces=read_whole(faces))))


@dataclass
class _Sweep(Answer):
    curves: dict[str, lab.Curve]

    def show(self) -> None:
        curves = list(self.curves.values())
        print(f"N dice of N faces.\n{_WHOSE}")
        rows = [
            (str(n), *(percent(curve.expected_gains[n], "+") for curve in curves))
            for n in curves[0].expected_gains
        ]
        rows.append(("Limit", *(percent(curve.limit, "+") for curve in curves)))
        rows.append(("", *(curve.limit_formula for curve in curves)))
        print_table(("N", *self.curves), rows)

    def json(self) -> dict[str, object]:
        schemes = {
            name: {
                "expected_gains": {n: str(gain) for n, gain in curve.expected_gains.items()},
                "limit": curve.limit,
                "limit_formula": curve.limit_formula,
                "edge": whose_edge(curve.limit),
            }
            for name, curve in self.curves.items()
        }
        return {"schemes": schemes}

    def csv(self) -> Rows:
        yield "rules", "n", "expected_gain", "exact_expected_gain", "edge"
        for name, curve in self.curves.items():
            for n, gain in curve.expected_gains.items():
                yield name, n, float(gain), gain, whose_edge(gain)
            yield name, "limit", curve.limit, curve.limit_formula, whose_edge(curve.limit)

    def chart(self) -> Chart:
        lines = [
            Line(
                f"{name}: in the limit, {edge(curve.limit)}",
                {n: float(gain) * 100 for n, gain in curve.expected_gains.items()},
                curve.limit * 100,
            )
            for name, curve in self.curves.items()
        ]
        return Lines("The four schemes, with their limits dotted", "N, for N dice of N faces", lines)


@dataclass
class _Grid(Answer):
    grid: lab.Grid

    def show(self) -> None:
        gains = self.grid.expected_gains
        print(f"The {self.grid.rules} scheme.\n{_WHOSE}")
        tables = -(-len(gains) // _COLUMNS)
        for table in range(tables):
            faces = list(gains)[table * len(gains) // tables : (table + 1) * len(gains) // tables]
            rows = [(str(dice), *(f"{float(gains[f][dice]):+.2%}" for f in faces)) for dice in gains[2]]
            rows.append(("Ends", *(str(self.grid.house_edge_ends(f) or "later") for f in faces)))
            print_table(("Dice", *(f"{f} faces" for f in faces)), rows)
        print("Ends: the fewest dice that leave the House no edge.")

    def json(self) -> dict[str, object]:
        gains = self.grid.expected_gains
        faces = {
            count: {
                "expected_gains": {dice: str(gain) for dice, gain in row.items()},
                "house_edge_ends": self.grid.house_edge_ends(count),
            }
            for count, row in gains.items()
        }
        return {"rules": self.grid.rules, "faces": faces}

    def csv(self) -> Rows:
        yield "faces", "dice", "expected_gain", "exact_expected_gain", "edge"
        for faces, row in self.grid.expected_gains.items():
            for dice, gain in row.items():
                yield faces, dice, float(gain), gain, whose_edge(gain)

    def chart(self) -> Chart:
        gains = {
            faces: {d: float(g) * 100 for d, g in row.items()}
            for faces, row in self.grid.expected_gains.items()
        }
        return Cells(
            f"The {self.grid.rules} scheme: the House has an edge only to the left of the line", gains
        )
