"""One answer, delivered in whichever form was asked for."""

import csv
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from langur_burja.odds.limits import Exact
from langur_burja.rules.payouts import Payout
from langur_burja.rules.stakes import Stake

from ..output import fail, fail_without, print_json
from .charts import Chart

Rows = Iterable[Sequence[object]]


class Answer(ABC):
    """Each form is made only if it is asked for, since a distribution can have a million rows."""

    @abstractmethod
    def show(self) -> None: ...

    @abstractmethod
    def json(self) -> dict[str, object]: ...

    @abstractmethod
    def csv(self) -> Rows:
        """The first row is the heads."""

    @abstractmethod
    def chart(self) -> Chart: ...


@dataclass(frozen=True)
class Delivery:
    """Made before the work starts, so that a slip in these options costs no waiting."""

    as_json: bool
    as_csv: bool
    plot: Path | None

    def __post_init__(self) -> None:
        if self.as_json and self.as_csv:
            fail("Choose --json or --csv, not both.")
        if self.plot is None:
            return
        if self.plot.suffix.lower() not in (".png", ".svg"):
            fail("The name of the --plot file must end in .png or .svg.")
        if find_spec("matplotlib") is None:
            fail_without("plot", "Drawing")

    def deliver(self, answer: Answer) -> None:
        if self.plot:
            _save(answer.chart(), self.plot)
        if self.as_json:
            print_json(answer.json())
        elif self.as_csv:
            csv.writer(sys.stdout, lineterminator="\n").writerows(answer.csv())
        else:
            answer.show()


def _save(chart: Chart, path: Path) -> None:
    from .drawing import draw

    try:
        draw(chart, path)
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")
    print(f"Drew {path}", file=sys.stderr)


def question(payout: Payout[Exact], faces: int, stake: Stake | None = None) -> dict[str, object]:
    """What was asked, as the JSON of every answer repeats it."""
    asked = {"payout": [str(gain) for gain in payout.gains], "dice": payout.dice, "faces": faces}
    return asked if stake is None else asked | {"stake": stake.stacks}
