"""`langur-burja odds simulate`: throw the dice, and set the result beside the exact answer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import SystemRandom
from typing import Annotated

import typer

from langur_burja import odds as lab
from langur_burja.odds.figures import rounded
from langur_burja.odds.limits import Exact
from langur_burja.odds.reading import read_whole
from langur_burja.rules.payouts import Payout
from langur_burja.rules.stakes import Stake

from ..output import JsonFlag, print_table
from . import options, wording
from .answer import Answer, Delivery, Rows, question
from .charts import Chart, Line, Lines

_LONG = 50_000_000  # Dice rolled.


def simulate(
    rules: options.Rules = None,
    typed: options.TypedPayout = None,
    stacks: options.Stacks = None,
    throws: Annotated[str, typer.Option(metavar="N", help=f"{options.span('throws')}.")] = "1,000,000",
    seed: Annotated[
        str | None, typer.Option(metavar="N", help="The same seed repeats a run. A new one unless given.")
    ] = None,
    dice: options.Dice = None,
    faces: options.Faces = "6",
    cloth: options.Painting = None,
    as_json: JsonFlag = False,
    as_csv: options.CsvFlag = False,
    plot: options.Plot = None,
) -> None:
    """Throw the dice, and compare with the exact answer.

    Example: langur-burja odds simulate --rules house --throws 1e7 --seed 1
    """
    delivery = Delivery(as_json, as_csv, plot)
    payout = options.asked_payout(rules, typed, dice)
    stake, count, face_count = (
        options.asked_stake(stacks, cloth, payout),
        read_whole(throws),
        read_whole(faces),
    )
    chosen = SystemRandom().randrange(10**6) if seed is None else read_whole(seed)
    with _progress_bar(count, wanted=count * payout.dice >= _LONG) as progress:
        run = lab.simulate(payout, stake, throws=count, seed=chosen, faces=face_count, progress=progress)
    delivery.deliver(_Simulation(payout, stake, face_count, run))


@contextmanager
def _progress_bar(throws: int, *, wanted: bool) -> Iterator[Callable[[int], None] | None]:
    if not wanted:
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True))
    task = bar.add_task("Throwing", total=throws)

    def advance(made: int) -> None:
        bar.start()  # Only now, so that a refusal comes without a bar.
        bar.update(task, completed=made)

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()


@dataclass
class _Simulation(Answer):
    payout: Payout[Exact]
    stake: Stake
    faces: int
    run: lab.Simulation

    def show(self) -> None:
        run, estimate = self.run, self.run.estimate
        print(wording.verdict(run.exact))
        print(f"{wording.setting(self.payout, self.faces, self.stake)}.")
        print_table(
            (f"{estimate.throws:,} throws, seed {run.seed}", "Player's gain per chip"),
            [
                ("Simulated", rounded(estimate.gain, 5, "+")),
                ("95% interval", f"{rounded(estimate.low, 5, '+')} to {rounded(estimate.high, 5, '+')}"),
                ("Exact", rounded(run.exact, 5, "+")),
            ],
        )
        if run.covers_exact:
            print("The exact answer is inside the interval.")
        else:
            print("The exact answer is outside the interval. That happens in about 1 run of 20,")
            print("and more often when the throws are too few to meet a rare prize.")

    def json(self) -> dict[str, object]:
        run, estimate = self.run, self.run.estimate
        return {
            **question(self.payout, self.faces, self.stake),
            "throws": estimate.throws,
            "seed": run.seed,
            "expected_gain": str(run.exact),
            "edge": lab.whose_edge(run.exact),
            "simulated_gain": estimate.gain,
            "interval": [estimate.low, estimate.high],
            "confidence": 0.95,
            "covers_exact": run.covers_exact,
        }

    def csv(self) -> Rows:
        yield "throws", "player_gain", "low", "high", "exact_player_gain", "seed"
        for estimate in self.run.history:
            yield estimate.throws, estimate.gain, estimate.low, estimate.high, self.run.exact, self.run.seed

    def chart(self) -> Chart:
        run = self.run
        return Lines(
            f"{wording.setting(self.payout, self.faces, self.stake)}\nDotted: {wording.edge(run.exact)}",
            "Throws",
            [Line(f"Seed {run.seed}", {e.throws: e.gain * 100 for e in run.history}, float(run.exact) * 100)],
            shaded={e.throws: (e.low * 100, e.high * 100) for e in run.history},
            logarithmic=True,
            y_label="Player's mean gain per 100 staked",
        )
