"""A question returns its `Answer`, which is delivered in whichever form was asked for."""

import csv
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from importlib.util import find_spec
from inspect import signature
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from langur_burja.odds import Loaded
from langur_burja.odds.bets import whose_edge
from langur_burja.odds.display.charts import Chart
from langur_burja.odds.limits import Exact
from langur_burja.rules.payouts import Payout
from langur_burja.rules.stakes import Stake

from ..options import as_command
from ..output import JsonFlag, as_text, fail, fail_without, print_json, print_table


class Table(NamedTuple):
    heads: Sequence[str]
    rows: Iterable[Sequence[object]]


Text = Iterable[str | Table]


class Answer(NamedTuple):
    """A distribution can have a million rows, so whatever grows with it is given as a generator."""

    text: Text
    json: Mapping[str, object]
    csv: Table
    title: str
    chart: Callable[[], Chart]


def answering(ask: Callable[..., Answer]) -> Callable[..., None]:
    """Make a command of a question. The form is checked first, so that a slip there costs no waiting."""

    def run(
        context: typer.Context,
        as_json: JsonFlag = False,
        as_csv: Annotated[bool, typer.Option("--csv", help="Print the main table as CSV, in full.")] = False,
        plot: Annotated[
            Path | None, typer.Option(metavar="FILE", help="Also draw it, as .png or .svg.")
        ] = None,
        **asked: Any,
    ) -> None:
        if command := context.invoked_subcommand:
            if any(
                context.params[each.name or ""] not in (each.default, ()) for each in context.command.params
            ):
                fail(f"Put the options after the command: langur-burja odds {command} --...")
            return
        if as_json and as_csv:
            fail("Choose --json or --csv, not both.")
        if plot and plot.suffix.lower() not in (".png", ".svg"):
            fail("The name of the --plot file must end in .png or .svg.")
        if plot and find_spec("matplotlib") is None:
            fail_without("plot", "Drawing")
        answer = ask(**asked)
        if plot:
            _save(answer, plot)
        if as_json:
            print_json(_exactly(answer.json))
        elif as_csv:
            writer = csv.writer(sys.stdout, lineterminator="\n")
            writer.writerow(answer.csv.heads)
            writer.writerows(answer.csv.rows)
        else:
            for part in answer.text:
                print(part) if isinstance(part, str) else print_table(*part)

    *shared, _ = signature(run).parameters.values()
    return as_command(run, ask, [*signature(ask).parameters.values(), *shared])


def _exactly(value: object) -> object:
    """JSON has no fractions, so they go as text."""
    if isinstance(value, dict):
        return {str(key): _exactly(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_exactly(each) for each in value]
    return str(value) if isinstance(value, Fraction) else value


def _save(answer: Answer, path: Path) -> None:
    from matplotlib import rc_context

    from langur_burja.odds.display.drawing import STYLE, draw

    try:
        with rc_context(STYLE):
            draw(answer.chart(), answer.title).savefig(path, dpi=120, metadata={"Date": None})
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")
    print(f"Drew {as_text(path)}", file=sys.stderr)


def question(
    payout: Payout[Exact], faces: int, stake: Stake | None = None, loaded: Loaded | None = None
) -> dict[str, object]:
    """What was asked, as the JSON of every answer repeats it."""
    asked: dict[str, object] = {
        "payout": [str(gain) for gain in payout.gains],
        "dice": payout.dice,
        "faces": faces,
    }
    if loaded:
        asked["loaded"] = {**vars(loaded), "dice": loaded.among(payout.dice)}
    return asked if stake is None else asked | {"stake": stake.stacks}


GAIN_HEADS = "expected_gain", "exact_expected_gain", "edge"


def gain_cells(gain: Fraction) -> tuple[object, ...]:
    return float(gain), gain, whose_edge(gain)
