"""`langur-burja odds simulate`: throw the dice, and set the result beside the exact answer."""

from dataclasses import dataclass
from typing import Annotated

import typer

from langur_burja import odds as lab
from langur_burja.odds.bets import whose_edge
from langur_burja.odds.figures import rounded
from langur_burja.odds.limits import Exact
from langur_burja.odds.reading import read_whole
from langur_burja.rules.payouts import Payout
from langur_burja.rules.stakes import Stake

from ..options import Painting, Seed, asked_seed
from ..output import JsonFlag, print_table
from ..progress import progress
from . import options, wording
from .answer import Answer, Delivery, Rows, question
from .charts import Chart, Line, Lines


def simulate(
    rules: options.Rules = None,
    typed: options.TypedPayout = None,
    stacks: options.Stacks = None,
    throws: Annotated[str, typer.Option(metavar="N", help=f"{options.span('throws')}.")] = "1,000,000",
    seed: Seed = None,
    dice: options.Dice = None,
    faces: options.Faces = "6",
    cloth: Painting = None,
    as_json: JsonFlag = False,
    as_csv: options.CsvFlag = False,
    plot: options.Plot = None,
) -> None:
    """Throw the dice, and compare with the exact answer.

    Example: langur-burja odds simulate --rules house --throws 1e7 --seed 1
    """
    delivery = Delivery(as_json, as_csv, plot)
    payout = options.asked_payout(rules, typed, dice)
    stake = options.asked_stake(stacks, cloth, payout)
    count, face_count, chosen = read_whole(throws), read_whole(faces), asked_seed(seed)
    with progress("Throwing", count) as report:
        run = lab.simulate(payout, stake, throws=count, seed=chosen, faces=face_count, progress=report)
    delivery.deliver(_Simulation(payout, stake, face_count, run))


@dataclass
class _Simulation(Answer):
    payout: Payout[Exact]
    stake: Stake
    faces: int
    run: lab.Simulation

    def show(self) -> None:
        run, estimate = self.run, self.run.estimate
        print(wording.verdict(run.expected_gain))
        print(f"{wording.setting(self.payout, self.faces, self.stake)}.")
        print_table(
            (f"{estimate.throws:,} throws, seed {run.seed}", "Player's gain per chip"),
            [
                ("Simulated", rounded(estimate.gain, 5, "+")),
                ("95% interval", f"{rounded(estimate.low, 5, '+')} to {rounded(estimate.high, 5, '+')}"),
                ("Exact", rounded(run.expected_gain, 5, "+")),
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
            "expected_gain": str(run.expected_gain),
            "edge": whose_edge(run.expected_gain),
            "simulated_gain": estimate.gain,
            "interval": [estimate.low, estimate.high],
            "confidence": 0.95,
            "covers_exact": run.covers_exact,
        }

    def csv(self) -> Rows:
        yield "throws", "simulated_gain", "low", "high", "exact_expected_gain", "edge", "seed"
        run = self.run
        for e in run.history:
            yield e.throws, e.gain, e.low, e.high, run.expected_gain, whose_edge(run.expected_gain), run.seed

    def chart(self) -> Chart:
        run, exact = self.run, self.run.expected_gain
        return Lines(
            f"{wording.setting(self.payout, self.faces, self.stake)}\nDotted: {wording.edge(exact)}",
            "Throws",
            [Line(f"Seed {run.seed}", {e.throws: e.gain * 100 for e in run.history}, float(exact) * 100)],
            shaded={e.throws: (e.low * 100, e.high * 100) for e in run.history},
            logarithmic=True,
            y_label="Player's mean gain per 100 staked",
        )
