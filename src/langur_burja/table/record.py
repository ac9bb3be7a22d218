"""The record of one game: what is stepped through, downloaded and verified. docs/record.md describes it."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from langur_burja.rules.cards import Card
from langur_burja.rules.ledger import Ledger
from langur_burja.rules.moves import CarryOn, Move, PassHouse, SetLimits, TopUp, Undo, Unready
from langur_burja.rules.settings import Settings
from langur_burja.rules.symbols import Cloth

from .errors import NotStarted
from .events import Entry, Moved, Reopened, Started, Thrown
from .evolve import evolve
from .seals import Proof
from .seats import Alias, Picture
from .state import Table

# A record is of version 1 for as long as a reader of that version would get it right.
VERSIONS = (1, 2)


class Player(Struct, frozen=True):
    name: str
    number: int
    bot: bool
    alias: Alias | None = None
    id: int | None = None
    picture: Picture | None = None
    left: bool = False


class Round(Struct, frozen=True, omit_defaults=True):
    """The moves before the throw, and its card. Real dice leave no proof, and may have been `undone`."""

    moves: tuple[Move, ...]
    card: Card
    proof: Proof | None
    at: datetime | None = None
    undone: bool = False


class Record(Struct, frozen=True, kw_only=True):
    """`last_moves` follow the last throw. The secret of a round in play is never here."""

    format: Literal["langur-burja-record"]
    version: int
    table: str
    game: int
    started: datetime | None = None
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
    standing: list[int] = []  # The rounds that have not been undone.
    first: Table | None = None
    version = 1
    for event, at in ((event, entry.at) for entry in entries for event in entry.events):
        if isinstance(event, Reopened) and table and table.games == game:
            break
        table = evolve(table, event, at)
        last = table if table.game else last
        match event:
            case Started():
                rounds, moves, standing, first, version = [], [], [], table, 1
            case Moved(move):
                moves.append(move)
                version = max(version, version_of(move))
                if isinstance(move, Undo):
                    undone = standing.pop()
                    rounds[undone] = replace(rounds[undone], undone=True)
            case Thrown(card):
                standing.append(len(rounds))
                rounds.append(Round(tuple(moves), card, table.proof, _date(at)))
                moves = []
    if first is None or last is None or last.game is None or game not in (None, last.games):
        raise NotStarted
    return Record(
        format="langur-burja-record",
        version=version,
        table=last.id,
        game=last.games,
        started=_date(last.started_at),
        settings=first.settings,
        cloth=last.cloth,
        real_dice=last.setup.real_dice,
        seats=tuple(
            Player(s.name, s.number, s.device is None, s.alias, s.id, s.picture, bool(s.left))
            for s in last.seats
        ),
        seats_at_start=len(first.seats),
        rounds=tuple(rounds),
        last_moves=tuple(moves),
        over=last.game.over,
        piles=last.game.piles,
        winners=last.game.winners,
        ledger=last.game.ledger,
    )


def version_of(move: Move) -> int:
    newer = isinstance(move, CarryOn | PassHouse | SetLimits | Undo | Unready)
    return 2 if newer or (isinstance(move, TopUp) and move.amount) else 1


def _date(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC)
