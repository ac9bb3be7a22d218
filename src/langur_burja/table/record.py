"""The record of one game: what is stepped through, downloaded and verified. docs/record.md describes it."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from langur_burja.rules.cards import Card, Ledger
from langur_burja.rules.moves import Move
from langur_burja.rules.settings import Settings
from langur_burja.rules.symbols import Cloth

from .errors import NotStarted
from .events import Entry, Moved, Reopened, Started, Thrown
from .evolve import evolve
from .seals import Proof
from .seats import Alias, aliases
from .state import Table

VERSION = 1


class Player(Struct, frozen=True):
    name: str
    number: int
    bot: bool
    alias: Alias | None = None


class Round(Struct, frozen=True):
    """The moves before the throw, and its card. Real dice leave no proof."""

    moves: tuple[Move, ...]
    card: Card
    proof: Proof | None


class Record(Struct, frozen=True, kw_only=True):
    """`last_moves` follow the last throw. The secret of a round in play is never here."""

    format: Literal["langur-burja-record"]
    version: int
    table: str
    game: int
    settings: Settings
    cloth: Cloth
    real_dice: bool
    seats: tuple[Player, ...]
    seats_at_start: int
    rounds: tuple[Round, ...]
    last_moves: tuple[Move, ...]
    over: bool
    piles: tuple[int, ...]
    winners: tuple[int, ...]
    ledger: Ledger | None


def record_of(entries: Iterable[Entry], game: int | None = None) -> Record:
    """The record of a table's game of this number, from 1, or of its latest."""
    table: Table | None = None
    last: Table | None = None
    rounds: list[Round] = []
    moves: list[Move] = []
    seats_at_start = 0
    for event, at in ((event, entry.at) for entry in entries for event in entry.events):
        if isinstance(event, Reopened) and table and table.games == game:
            break
        table = evolve(table, event, at)
        last = table if table.game else last
        match event:
            case Started():
                rounds, moves, seats_at_start = [], [], len(table.seats)
            case Moved(move):
                moves.append(move)
            case Thrown(card):
                rounds.append(Round(tuple(moves), card, table.proof))
                moves = []
    if last is None or last.game is None or game not in (None, last.games):
        raise NotStarted
    return Record(
        format="langur-burja-record",
        version=VERSION,
        table=last.id,
        game=last.games,
        settings=last.settings,
        cloth=last.cloth,
        real_dice=last.setup.real_dice,
        seats=tuple(
            Player(seat.name, seat.number, seat.device is None, alias)
            for seat, alias in zip(last.seats, aliases(last.seats, last.house), strict=True)
        ),
        seats_at_start=seats_at_start,
        rounds=tuple(rounds),
        last_moves=tuple(moves),
        over=last.game.over,
        piles=last.game.piles,
        winners=last.game.winners,
        ledger=last.game.ledger,
    )
