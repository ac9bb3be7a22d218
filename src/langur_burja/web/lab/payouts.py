"""The answers about the payout: beside others, made fair, and with more dice."""

from fractions import Fraction

from langur_burja import odds as lab
from langur_burja.odds.display import charts
from langur_burja.odds.limits import Exact, check_payout
from langur_burja.odds.reading import read_number
from langur_burja.rules.errors import Refusal
from langur_burja.rules.payouts import PAYOUTS, SCHEMES, Payout
from langur_burja.rules.reading import read_name
from langur_burja.words.lab import NAMES, Wording

from . import drawing
from .answer import Answer, Card, Cell, Row, Table
from .question import USUAL_RULES, Question, named_payouts

_MOST_LINKS = 13  # Each link spells out the whole payout.
_SWEEP_ROWS = (2, 3, 4, 5, 6, 8, 10, 20, 50, 100)


def compare(question: Question, say: Wording) -> Answer:
    payouts = _rivals(question)
    bets = {name: lab.one_bet(payout, faces=question.faces) for name, payout in payouts.items()}
    highest = max(max(payout.gains) for payout in payouts.values())
    cards = [
        Card(
            say.name(name),
            say.edge(bet.expected_gain),
            drawing.gains(say, bet.payout, highest),
            "" if name == question.rules else question.address(bet.payout, name),
        )
        for name, bet in bets.items()
    ]
    rows = [
        (say.name(name), " ".join(map(say.chips, bet.payout.gains)), say.exactly(bet.expected_gain))
        for name, bet in bets.items()
    ]
    best = max(bets, key=lambda name: bets[name].expected_gain)
    return Answer(
        say.t("The kindest to the player: {rules}.", rules=say.name(best)),
        cards=cards,
        tables=[Table((say.t("Rules"), say.t("Payout"), say.t("Player's gain per chip")), rows)],
    )


def _rivals(question: Question) -> dict[str | None, Payout[Exact]]:
    """The payout that was asked about comes first."""
    others = dict(PAYOUTS)
    if read_name(question.text("among"), ("alike", "all")) == "alike":
        dice = question.payout.dice
        others = {name: payout for name, payout in others.items() if payout.dice == dice} or named_payouts(
            dice
        )
    rest = {name: others[name] for name in NAMES if name and name in others and name != question.rules}
    return dict([(question.rules, question.payout), *rest.items()])


def fair(question: Question, say: Wording) -> Answer:
    payout = question.payout
    house_edge = Fraction(read_number(question.text("house_edge").strip().removesuffix("%")), 100)
    needed = lab.fair_gains(payout, house_edge=house_edge, faces=question.faces)
    rows = [
        (say.figure(showing), say.chips(payout.gains[showing], "+"), _change(question, say, showing, gain))
        for showing, gain in enumerate(needed)
    ]
    if needed == payout.gains:
        return Answer(say.t("Nothing needs to change.") + " " + say.edge(-house_edge), [])
    if all(gain is None for gain in needed):
        return Answer(say.t("No change to one gain gives that edge."), [])
    return Answer(
        say.t("Any one of these changes gives that edge.") + " " + say.edge(-house_edge)
        if house_edge
        else say.t("Any one of these changes makes it exactly even."),
        tables=[Table((say.t("Dice showing"), say.t("Gains now"), say.t("Must gain")), rows)],
    )


def _change(question: Question, say: Wording, showing: int, gain: Exact | None) -> Cell:
    """The gain that is needed, as a link to the changed payout if the lab can take that."""
    if gain is None:
        return Cell(say.t("Impossible"))
    text = say.chips(gain, "+") if 100 % gain.denominator == 0 else "≈ " + say.rounded(gain, 2, "+")
    gains = question.payout.gains
    changed = Payout((*gains[:showing], gain, *gains[showing + 1 :]))
    try:
        check_payout(changed, question.faces)
    except Refusal:
        return Cell(text)
    return Cell(text, question.address(changed) if len(gains) <= _MOST_LINKS else "")


def grid(question: Question, say: Wording) -> Answer:
    rules = question.rules if question.rules and question.rules in SCHEMES else USUAL_RULES
    found = lab.grid(rules, most_dice=12, most_faces=8)
    faces = question.faces if question.faces in found.expected_gains else 6
    dice = found.house_edge_ends(faces)
    assert dice, "every scheme has given its edge away by faces + 1 dice"

    def cell(gain: Fraction) -> Cell:
        return Cell(say.language.number(gain * 100, signed=True), favoured=gain > 0)

    rows: list[Row] = [
        (say.figure(n), *(cell(row[n]) for row in found.expected_gains.values()))
        for n in found.expected_gains[faces]
    ]
    lead = say.t(
        "{rules}: with {faces} faces, the House's edge is gone at {dice} dice.",
        rules=say.name(rules),
        faces=faces,
        dice=dice,
    )
    return Answer(
        f"{lead} {say.edge(found.expected_gains[faces][dice])}",
        note=say.t("The player's gain per 100 bet. Below zero, the edge is the House's."),
        tables=[Table((say.t("Dice"), *map(say.figure, found.expected_gains)), rows, say.t("Faces"))],
    )


def sweep(_: Question, say: Wording) -> Answer:
    chart = charts.sweep(lab.sweep(), say.name)
    lines = chart.series
    rows = [[say.figure(n), *(say.rounded(line.points[n], 1, "+") for line in lines)] for n in _SWEEP_ROWS]
    rows.append([say.t("Limit"), *(say.rounded(line.limit, 1, "+") for line in lines)])
    return Answer(
        say.t("With as many faces as dice, each rule settles towards its dotted line."),
        chart=drawing.trends(say, say.t("Dice, each with that many faces"), chart),
        note=say.t("The player's gain per 100 bet. Below zero, the edge is the House's."),
        tables=[Table((say.t("Dice"), *(line.name for line in lines)), rows)],
    )
