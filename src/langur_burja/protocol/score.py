"""Who owes whom, and what a throw of real dice would pay."""

from collections.abc import Mapping

from msgspec import Struct

from langur_burja.rules import moves
from langur_burja.rules.errors import NotInThisGame, WrongDiceCount
from langur_burja.rules.ledger import Ledger, Payment, payments
from langur_burja.rules.payouts import Payout, settle
from langur_burja.rules.reading import read_faces
from langur_burja.table.errors import NotStarted
from langur_burja.table.evolve.history import all_totals, summaries
from langur_burja.table.seats import Person
from langur_burja.table.state import Summary, Table


class Standing(Struct):
    person: Person
    total: int


class Reckoning(Struct):
    """Totals that sum to zero, best first, and the payments that settle them, between people's ids."""

    standings: list[Standing]
    payments: list[Payment]


class Score(Struct):
    """`this_game` and `ledger` are there while a House game is on the table."""

    this_game: Reckoning | None
    ledger: Ledger | None
    all_games: Reckoning
    games: tuple[Summary, ...]


class Preview(Struct):
    """Each betting seat's gain by the faces so far, and the seats whose chips are under the least."""

    gains: dict[int, int]
    handed_back: list[int]


def score(table: Table) -> Score:
    ledger = table.game.ledger if table.game else None
    totals = [(table.seats[index], total) for index, total in ledger.totals.items()] if ledger else []
    this_game = [Standing(seat.person, total) for seat, total in totals if total or not seat.gone]
    all_games = [Standing(each.seat.person, each.total) for each in all_totals(table).values()]
    return Score(_reckoning(this_game) if ledger else None, ledger, _reckoning(all_games), summaries(table))


def preview(table: Table, query: Mapping[str, str]) -> Preview:
    game = table.game
    if game is None:
        raise NotStarted
    if table.house is None:
        raise NotInThisGame
    faces, payout = read_faces(query.get("faces", ""), table.cloth), game.settings.payout
    if not 0 < len(faces) <= payout.dice:
        raise WrongDiceCount(payout.dice, len(faces))
    bets = (game if game.closed else game.apply(moves.Close(game.dealer))).stakes
    so_far = Payout(payout.gains[: len(faces) + 1])
    gains = {seat: sum(settle(bet, faces, so_far).values()) for seat, bet in enumerate(bets) if bet.total}
    return Preview(gains, [seat for seat, bet in enumerate(bets) if bet != game.stakes[seat]])


def _reckoning(standings: list[Standing]) -> Reckoning:
    totals = {standing.person.id: standing.total for standing in standings}
    return Reckoning(sorted(standings, key=lambda standing: -standing.total), payments(totals))
