"""`langur-burja odds evening`: the same stake, round after round."""

from dataclasses import dataclass
from typing import Annotated

import typer

from langur_burja import odds as lab
from langur_burja.odds.figures import chips, rounded
from langur_burja.odds.histogram import bands
from langur_burja.odds.reading import read_share, read_whole

from ..options import Painting
from ..output import JsonFlag, print_table
from . import options, wording
from .answer import Answer, Delivery, Rows, question
from .charts import MOST_BARS, Bars, Chart
from .wording import roughly

_MOST_ROWS = 24


def evening(
    rules: options.Rules = None,
    typed: options.TypedPayout = None,
    stacks: options.Stacks = None,
    purse: Annotated[str, typer.Option(metavar="N", help="The player's chips at the start.")] = "1000",
    rounds: Annotated[str, typer.Option(metavar="N", help=f"{options.span('rounds')}.")] = "100",
    certainty: Annotated[
        str, typer.Option(metavar="SHARE", help="How sure the House wants to be that its bank lasts.")
    ] = "99%",
    dice: options.Dice = None,
    faces: options.Faces = "6",
    cloth: Painting = None,
    as_json: JsonFlag = False,
    as_csv: options.CsvFlag = False,
    plot: options.Plot = None,
) -> None:
    """The final purse, and the bank that the House needs.

    The player lays the same stake every round, and is broke once the purse cannot cover it.

    \b
    Example: langur-burja odds evening --rules house --stake heart=10,club=5 --purse 200 --rounds 50
    """
    delivery = Delivery(as_json, as_csv, plot)
    payout = options.asked_payout(rules, typed, dice)
    answer = lab.evening(
        payout,
        options.asked_stake(stacks, cloth, payout),
        purse=read_whole(purse),
        rounds=read_whole(rounds),
        faces=read_whole(faces),
        certainty=float(read_share(certainty)),
    )
    delivery.deliver(_Evening(answer))


@dataclass
class _Evening(Answer):
    evening: lab.Evening

    def show(self) -> None:
        evening, odds = self.evening, self.evening.each_round
        print(wording.verdict(odds.expected_gain))
        print(f"{wording.setting(odds.payout, odds.faces, odds.stake)}.")
        print_table(
            (self._length, ""),
            [
                ("Player's expected final purse", rounded(evening.expected_purse)),
                ("Chance that the player ends ahead", roughly(evening.ahead)),
                ("Chance that the player goes broke", roughly(evening.broke)),
                (f"House's bank, to last with {evening.certainty * 100:g}% certainty", chips(evening.bank)),
            ],
        )
        grouped = bands(evening.final_purses, _MOST_ROWS, level=evening.purse)
        print_table(("Final purse", "Chance"), [(wording.band_name(b), roughly(b.chance)) for b in grouped])
        print(f"Broke: the purse cannot cover the stake of {odds.stake.total}, and the player stops.")
        print("The bank faces that stake in every round, whoever lays it.")

    def json(self) -> dict[str, object]:
        evening, odds = self.evening, self.evening.each_round
        return {
            **question(odds.payout, odds.faces, odds.stake),
            "purse": evening.purse,
            "rounds": evening.rounds,
            "expected_gain": str(odds.expected_gain),
            "edge": odds.edge,
            "expected_purse": evening.expected_purse,
            "ahead": evening.ahead,
            "broke": evening.broke,
            "certainty": evening.certainty,
            "bank": evening.bank if isinstance(evening.bank, int) else str(evening.bank),
            "final_purses": {str(purse): chance for purse, chance in evening.final_purses.items()},
        }

    def csv(self) -> Rows:
        yield "final_purse", "chance"
        yield from self.evening.final_purses.items()

    def chart(self) -> Chart:
        evening, odds = self.evening, self.evening.each_round
        title = (
            f"{self._length}: ahead {roughly(evening.ahead)}, broke {roughly(evening.broke)}\n"
            f"{wording.setting(odds.payout, odds.faces, odds.stake)}\n"
            f"In each round, {wording.edge(odds.expected_gain)}"
        )
        grouped = bands(evening.final_purses, MOST_BARS, level=evening.purse)
        return Bars(title, "Player's final purse", grouped, evening.purse)

    @property
    def _length(self) -> str:
        rounds = self.evening.rounds
        return f"{rounds:,} {'round' if rounds == 1 else 'rounds'} with a purse of {self.evening.purse:,}"
