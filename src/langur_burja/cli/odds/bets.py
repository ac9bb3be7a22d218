"""One bet or a whole stake, and payouts side by side."""

from dataclasses import dataclass
from typing import Annotated

import typer

from langur_burja import odds as lab
from langur_burja.odds.figures import chips, percent, rounded
from langur_burja.odds.histogram import bands
from langur_burja.odds.reading import read_whole
from langur_burja.rules.payouts import PAYOUTS, SCHEMES
from langur_burja.rules.reading import read_name

from ..options import Painting
from ..output import JsonFlag, fail, print_table
from . import options, wording
from .answer import Answer, Delivery, Rows, question
from .charts import MOST_BARS, Bars, Chart, Payouts
from .wording import OWNERS, exactly

_MOST_ROWS = 40


def bet(
    context: typer.Context,
    rules: options.Rules = None,
    typed: options.TypedPayout = None,
    dice: options.Dice = None,
    faces: options.Faces = "6",
    stacks: options.Stacks = None,
    cloth: Painting = None,
    as_json: JsonFlag = False,
    as_csv: options.CsvFlag = False,
    plot: options.Plot = None,
) -> None:
    """The exact odds of any payout and stake.

    With no command, the odds of one throw. Numbers may be decimals or fractions.

    Example: langur-burja odds --rules house --stake heart=10,club=5
    """
    if command := context.invoked_subcommand:
        if any(context.params[option.name or ""] != option.default for option in context.command.params):
            fail(f"Put the options after the command: langur-burja odds {command} --...")
        return
    delivery = Delivery(as_json, as_csv, plot)
    payout = options.asked_payout(rules, typed, dice)
    stake = options.asked_stake(stacks, cloth, payout)
    delivery.deliver(_Bet(lab.whole_stake(payout, stake, faces=read_whole(faces))))


def compare(
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help="Named rules.")] = None,
    rules: Annotated[list[str] | None, typer.Option(metavar="NAMES", help="The same, with commas.")] = None,
    typed: Annotated[
        list[str] | None,
        typer.Option("--payout", metavar="GAINS", help="A typed payout. It may be repeated."),
    ] = None,
    dice: options.Dice = None,
    faces: options.Faces = "6",
    as_json: JsonFlag = False,
    as_csv: options.CsvFlag = False,
    plot: options.Plot = None,
) -> None:
    """Payouts side by side.

    Up to 12 of them. With none given, all the named ones.

    Example: langur-burja odds compare match chuck-a-luck --payout=-1,1,2,20
    """
    delivery = Delivery(as_json, as_csv, plot)
    asked = [
        read_name(name, PAYOUTS) for text in (*(names or ()), *(rules or ())) for name in text.split(",")
    ]
    if not asked and not typed:
        asked = list(PAYOUTS if dice is None else SCHEMES)
    payouts = {name: options.asked_payout(name, None, dice) for name in asked}
    payouts |= {f"typed {n}": options.asked_payout(None, text, dice) for n, text in enumerate(typed or (), 1)}
    delivery.deliver(_Comparison(lab.compare(payouts, faces=read_whole(faces))))


def _figures(odds: lab.Odds) -> dict[str, object]:
    return {
        "expected_gain": str(odds.expected_gain),
        "edge": odds.edge,
        "return_per_chip": str(odds.return_per_chip),
        "variance": str(odds.variance),
        "spread": odds.spread,
        "ahead": str(odds.ahead),
        "level": str(odds.level),
        "behind": str(odds.behind),
    }


@dataclass
class _Bet(Answer):
    odds: lab.Odds

    def show(self) -> None:
        odds = self.odds
        print(wording.verdict(odds.expected_gain))
        print(wording.setting(odds.payout, odds.faces, odds.stake) + ".")
        print_table(("For the player", "About", "Exactly"), self._summary())
        if len(odds.stake.stacks) == 1:
            self._show_counts()
        else:
            self._show_totals()

    def _summary(self) -> Rows:
        odds = self.odds
        yield "Expected gain per chip", rounded(odds.expected_gain, 4, "+"), exactly(odds.expected_gain)
        yield "Return per chip", rounded(odds.return_per_chip, 4), exactly(odds.return_per_chip)
        if odds.stake.total > 1:
            yield "Expected gain in all", rounded(odds.expected_total, 4, "+"), exactly(odds.expected_total)
        yield "Spread (standard deviation)", rounded(odds.spread, 4), ""
        for name, chance in (("ahead", odds.ahead), ("level", odds.level), ("behind", odds.behind)):
            yield f"Chance of ending {name}", percent(chance), exactly(chance)

    def _show_counts(self) -> None:
        odds = self.odds
        rows = [
            (showing, chips(gain * odds.stake.total, "+"), percent(chance), exactly(chance))
            for showing, (gain, chance) in enumerate(zip(odds.payout.gains, odds.counts, strict=True))
        ]
        print_table(("Dice showing", "Player's gain", "Chance", "Exactly"), rows)

    def _show_totals(self) -> None:
        totals = self.odds.distribution
        if len(totals) <= _MOST_ROWS:
            rows = [(chips(gain, "+"), percent(chance), exactly(chance)) for gain, chance in totals.items()]
            print_table(("Player's gain", "Chance", "Exactly"), rows)
            return
        grouped = [(wording.band_name(band, "+"), percent(band.chance)) for band in bands(totals, _MOST_ROWS)]
        print_table(("Player's gain", "Chance"), grouped)
        print(f"For each of the {len(totals):,} totals exactly, add --csv or --json.")

    def json(self) -> dict[str, object]:
        odds = self.odds
        return {
            **question(odds.payout, odds.faces, odds.stake),
            **_figures(odds),
            "expected_total": str(odds.expected_total),
            "counts": [str(chance) for chance in odds.counts],
            "distribution": {str(gain): str(chance) for gain, chance in odds.distribution.items()},
        }

    def csv(self) -> Rows:
        yield "player_gain", "chance", "exact_chance"
        for gain, chance in self.odds.distribution.items():
            yield gain, float(chance), chance

    def chart(self) -> Chart:
        odds = self.odds
        title = (
            f"{wording.verdict(odds.expected_gain)}\n{wording.setting(odds.payout, odds.faces, odds.stake)}"
        )
        return Bars(title, "Player's gain in one throw", bands(odds.distribution, MOST_BARS))


@dataclass
class _Comparison(Answer):
    bets: dict[str, lab.Odds]

    def show(self) -> None:
        print(f"One chip on one symbol, with dice of {self._faces} faces.")
        print_table(
            ("Rules", "Player gains", "Whose edge", "Spread", "Ends ahead"),
            [
                (name, percent(o.expected_gain, "+"), OWNERS[o.edge], rounded(o.spread), percent(o.ahead))
                for name, o in self.bets.items()
            ],
        )
        print_table(
            ("Rules", "Gain by dice showing", "Expected, exactly"),
            [(name, wording.gains(o.payout), exactly(o.expected_gain)) for name, o in self.bets.items()],
        )

    def json(self) -> dict[str, object]:
        return {"payouts": {name: question(o.payout, o.faces) | _figures(o) for name, o in self.bets.items()}}

    def csv(self) -> Rows:
        yield "rules", "payout", "expected_gain", "exact_expected_gain", "edge", "spread", "ahead"
        for name, o in self.bets.items():
            payout = " ".join(map(str, o.payout.gains))
            yield name, payout, float(o.expected_gain), o.expected_gain, o.edge, o.spread, float(o.ahead)

    def chart(self) -> Chart:
        panels = [(f"{name}\n{wording.edge(o.expected_gain)}", o.payout) for name, o in self.bets.items()]
        return Payouts(f"What one chip gains, with dice of {self._faces} faces", panels)

    @property
    def _faces(self) -> int:
        return next(iter(self.bets.values())).faces
