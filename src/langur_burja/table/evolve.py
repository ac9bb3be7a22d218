"""What each event does to a table. Replay decides nothing and reruns no bot."""

from collections.abc import Iterable

from msgspec.structs import replace

from langur_burja.rules import moves
from langur_burja.rules.cards import Card
from langur_burja.rules.game import put, replayed

from . import events
from .events import Entry, Event
from .pacing import PACE, PAUSE, new_round, paced
from .seals import Proof
from .state import Table

IDS_KEPT = 64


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
        if not isinstance(event, events.Opened):
            raise ValueError("the log does not begin by opening a table")
        return Table(id=event.table, luck=event.luck, setup=event.setup, host=event.host, founder=event.host)
    match event:
        case events.Moved(move):
            return paced(_played(table, move), move, at)
        case events.Spoken(word):
            return replace(table, words=(*table.words, word))
        case events.Thrown(card):
            proof = table.seal and Proof(table.seal.hash, table.seal.secret, table.words)
            return new_round(replace(_played(table, card), proof=proof), at + PAUSE)
        case events.Sealed(seal):
            return replace(table, seal=seal)
        case events.Started(game):
            return new_round(replace(table, game=game, games=table.games + 1, proof=None), at + PACE)
        case events.Reopened():
            return replace(table, game=None, proof=None, seal=None, words=())
        case events.Hurried():
            return replace(table, hurried=True, bots_at=at)
        case events.Hinted(seat):
            return replace(table, hinted=seat)
        case events.Seated(index, seat):
            return replace(table, seats=put(table.seats, index, seat))
        case events.Arranged(seats):
            return replace(table, seats=seats)
        case events.Hosted(host, founder):
            return replace(table, host=host, founder=founder)
        case events.Barred(device):
            return replace(table, removed=table.removed | {device})
        case events.Configured(setup):
            return replace(table, setup=setup)
        case events.Switched(switches):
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
