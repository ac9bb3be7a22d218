"""What the log holds, and what each event does to a table. Replay decides nothing and reruns no bot."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from langur_burja.rules import moves
from langur_burja.rules.cards import Card
from langur_burja.rules.game import put, replayed
from langur_burja.rules.start import AnyGame

from .seals import Proof, Seal, Word
from .seats import Seat
from .state import Setup, Switches, Table

FORMAT = 1
IDS_KEPT = 64

# Seconds: between a bot's chips, the same when hurried, and for the dice and the card to be seen.
PACE = 0.7
HURRIED_PACE = 0.1
PAUSE = 4.0


class _Event(Struct, frozen=True, omit_defaults=True, tag=str.lower):
    pass


class Opened(_Event, frozen=True):
    table: str
    luck: str
    setup: Setup
    host: str


class Configured(_Event, frozen=True):
    setup: Setup


class Switched(_Event, frozen=True):
    switches: Switches


class Seated(_Event, frozen=True):
    """One seat is new or has changed."""

    index: int
    seat: Seat


class Arranged(_Event, frozen=True):
    """The seats have a new order. Never during a game."""

    seats: tuple[Seat, ...]


class Hosted(_Event, frozen=True):
    host: str
    founder: str


class Barred(_Event, frozen=True):
    device: str


class Started(_Event, frozen=True):
    game: AnyGame


class Reopened(_Event, frozen=True):
    """Back to the lobby."""


class Sealed(_Event, frozen=True):
    seal: Seal


class Spoken(_Event, frozen=True):
    word: Word


class Moved(_Event, frozen=True):
    move: moves.Move


class Thrown(_Event, frozen=True):
    """The card holds the payout, the faces and the gains as they were."""

    card: Card


class Hurried(_Event, frozen=True):
    pass


class Hinted(_Event, frozen=True):
    seat: int


Event = (
    Opened
    | Configured
    | Switched
    | Seated
    | Arranged
    | Hosted
    | Barred
    | Started
    | Reopened
    | Sealed
    | Spoken
    | Moved
    | Thrown
    | Hurried
    | Hinted
)


class Entry(Struct, frozen=True, omit_defaults=True):
    """One numbered line of the log: all that one command caused. Bots and clocks have no device."""

    at: float
    events: tuple[Event, ...]
    device: str | None = None
    id: str = ""


def replay(entries: Iterable[Entry], table: Table | None = None) -> Table:
    """The table after these entries, from `table` or from nothing."""
    for entry in entries:
        for event in entry.events:
            table = evolve(table, event, entry.at)
        if table:
            table = counted(table, entry)
    if table is None:
        raise ValueError("the log is empty")
    return table


def counted(table: Table, entry: Entry) -> Table:
    """Number the entry, and remember its command."""
    if entry.device is None:
        return replace(table, seq=table.seq + 1)
    recent = table.recent
    if entry.device not in recent:  # A good moment to forget those who have left.
        devices = table.devices
        recent = {device: ids for device, ids in recent.items() if device in devices}
    ids = (*recent.get(entry.device, ()), entry.id)[-IDS_KEPT:]
    return replace(table, seq=table.seq + 1, recent={**recent, entry.device: ids})


def evolve(table: Table | None, event: Event, at: float) -> Table:
    if table is None:
        if not isinstance(event, Opened):
            raise ValueError("the log does not begin by opening a table")
        return Table(id=event.table, luck=event.luck, setup=event.setup, host=event.host, founder=event.host)
    match event:
        case Moved(move):
            return _timed(_played(table, move), move, at)
        case Spoken(word):
            return replace(table, words=(*table.words, word))
        case Thrown(card):
            proof = table.seal and Proof(table.seal.hash, table.seal.secret, table.words)
            return _new_round(replace(_played(table, card), proof=proof), at + PAUSE)
        case Sealed(seal):
            return replace(table, seal=seal)
        case Started(game):
            return _new_round(replace(table, game=game, games=table.games + 1, proof=None), at + PACE)
        case Reopened():
            return replace(table, game=None, proof=None, seal=None, words=())
        case Hurried():
            return replace(table, hurried=True, bots_at=at)
        case Hinted(seat):
            return replace(table, hinted=seat)
        case Seated(index, seat):
            return replace(table, seats=put(table.seats, index, seat))
        case Arranged(seats):
            return replace(table, seats=seats)
        case Hosted(host, founder):
            return replace(table, host=host, founder=founder)
        case Barred(device):
            return replace(table, removed=table.removed | {device})
        case Configured(setup):
            return replace(table, setup=setup)
        case Switched(switches):
            return replace(table, switches=switches)
    raise ValueError("the log opens its table twice")


def _played(table: Table, step: moves.Move | Card) -> Table:
    if table.game is None:
        raise ValueError("the log has a move before the start")
    game = replayed(table.game, step)
    if not game.over or len(game.winners) != 1:
        return replace(table, game=game)
    [index] = game.winners
    winner = replace(table.seats[index], wins=table.seats[index].wins + 1)
    return replace(table, game=game, seats=put(table.seats, index, winner))


def _new_round(table: Table, opens_at: float) -> Table:
    # An evening has no last round, so its clock waits for a person, or an empty table would throw for ever.
    clock_from = None if table.settings.banked else opens_at
    return replace(
        table, seal=None, words=(), hinted=None, hurried=False, bots_at=opens_at, clock_from=clock_from
    )


def _timed(table: Table, move: moves.Move, at: float) -> Table:
    """Pace the bots after `move`, and start the clock where a turn begins."""
    by_bot, banked = table.seats[move.seat].automatic, table.settings.banked
    done = isinstance(move, moves.Done)
    if by_bot or done or isinstance(move, moves.Close):
        table = replace(table, bots_at=at + (HURRIED_PACE if table.hurried else PACE))
    if isinstance(move, moves.Close) or (done and not banked):
        return replace(table, clock_from=at, hinted=None)
    if table.clock_from is None and not by_bot and (done or isinstance(move, moves.Lay | moves.Repeat)):
        return replace(table, clock_from=at)
    return table
