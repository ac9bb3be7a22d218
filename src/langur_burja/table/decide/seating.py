"""Sitting down, leaving, and waiting for a seat."""

from msgspec.structs import replace

from langur_burja.rules import moves
from langur_burja.rules.errors import Refusal, TableFull
from langur_burja.table import commands, errors
from langur_burja.table.events import Asked, Hosted, Introduced, Seated
from langur_burja.table.names import Named, free_number, same_name, typed_name
from langur_burja.table.newcomers import christened
from langur_burja.table.seats import Guest, Seat
from langur_burja.table.state import Table

from .banking import computer, pass_house
from .draft import Draft

# The ledger keeps a line for everyone who has bet.
MOST_COMINGS = 200
# Of one device that is not the host's, with those that have bet and left.
MOST_SEATS = 8


def handle(draft: Draft, device: str, command: commands.SeatCommand) -> None:
    match command:
        case commands.Sit():
            if refusal := why_not_sit(draft.table, device):
                raise refusal
            seat_one(draft, typed_name(command.name), device)
        case commands.Rename():
            index, name = own_or_hosted(draft, device, command), typed_name(command.name)
            others = (other for place, other in enumerate(draft.table.seats) if place != index)
            draft.change_seat(index, name=name, number=free_number(name, others), alias=None)
        case commands.ChoosePicture():
            draft.change_seat(own_or_hosted(draft, device, command), picture=command.picture)
        case commands.Leave():
            draft.own_seat(index := draft.meant(command), device)
            vacate(draft, index)
            heirs = (seat.device for seat in draft.table.seats if seat.device and not seat.gone)
            pass_roles(draft, device, next(heirs, device))
        case commands.TakeBack():
            draft.own_seat(index := draft.meant(command), device)
            draft.change_seat(index, stand_in=False)
        case commands.Introduce():
            _introduce(draft, device, command.name and typed_name(command.name))
        case commands.Again():
            _ask_again(draft, device, command)


def own_or_hosted(draft: Draft, device: str, command: commands.ForPerson) -> int:
    index = draft.meant(command)
    if device != draft.table.host:
        draft.own_seat(index, device)
    draft.seat(index)
    return index


def why_not_sit(table: Table, device: str) -> Refusal | None:
    if is_locked_out(table, device):
        return errors.TableLocked()
    return why_no_seat(table) or why_no_more(table, device, len(table.held_by(device)))


def is_locked_out(table: Table, device: str) -> bool:
    return table.switches.locked and device not in (table.host, table.founder) and not table.held_by(device)


def why_no_seat(table: Table) -> Refusal | None:
    if table.game and not (table.traits.open_seats and table.playing):
        return errors.AlreadyStarted()
    if len(table.seated) >= table.settings.seats:
        return TableFull(table.settings.seats - table.traits.has_house)
    return None


def why_no_more(table: Table, device: str | None, seats: int) -> Refusal | None:
    exempt = device in (None, table.host, table.founder)
    return errors.TooManySeats(MOST_SEATS) if seats >= MOST_SEATS and not exempt else None


def seat_one(draft: Draft, name: str, device: str | None) -> None:
    """Seat a person, or with no device a bot."""
    table = draft.table
    if refusal := why_no_seat(table):
        raise refusal
    gone = [index for index, seat in enumerate(table.seats) if seat.gone]
    # Whoever comes back gets their own purse and line of the ledger, not a fresh one.
    own = (i for i in gone if table.seats[i].device == device and same_name(table.seats[i].name, name))
    if table.game and (index := next((i for i in own if not table.seats[i].is_computer), None)) is not None:
        return come_back(draft, index)
    # Gaps are filled and none is closed, so a seat's number holds while taps are on their way.
    free = [index for index in gone if not _has_a_line(table, index)]
    kept = [seat for index, seat in enumerate(table.seats) if index not in free]
    if len(kept) >= MOST_COMINGS:
        raise errors.LedgerFull(MOST_COMINGS)
    if refusal := why_no_more(table, device, sum(seat.device == device for seat in kept)):
        raise refusal
    if table.game and len(table.seats) < MOST_COMINGS:  # Or else whoever left it may yet come back.
        free = [index for index in free if table.seats[index].device == device]
    # Someone else of that name may stand in the totals of earlier games.
    namesakes = [each.seat for each in table.totals.values() if each.seat.device != device]
    index = min(free, default=len(table.seats))
    draft.add(
        Seated(
            index,
            christened(
                table, Seat(name, free_number(name, kept + namesakes), device), index, index == table.house
            ),
        )
    )
    return draft.move(moves.Join(index)) if table.game else None


def come_back(draft: Draft, index: int) -> None:
    draft.add(Seated(index, replace(draft.table.seats[index], gone=False)))
    if draft.table.playing:
        draft.move(moves.Join(index))


def vacate(draft: Draft, index: int) -> None:
    """Empty a seat. Where the game cannot do without it, a bot plays on."""
    table, seat = draft.table, draft.seat(index)
    if index == table.house and not table.game:
        return draft.add(Seated(index, computer(table)))
    if index == table.house and seat.is_computer:
        return None
    if index == table.house and table.playing:
        pass_house(draft, None)
    if index == draft.table.house or (table.playing and not table.traits.open_seats):
        return draft.change_seat(index, device=None, left=seat.device or seat.left, stand_in=False, keys={})
    if table.playing:
        draft.move(moves.Leave(index))
    return draft.change_seat(index, gone=True, stand_in=False, keys={})


def pass_roles(draft: Draft, old: str, new: str) -> None:
    """A device that has given up its last seat is no longer the host, nor will be again."""
    table = draft.table
    if old in (table.host, table.founder) and old != new and not table.held_by(old):
        host = new if table.host == old else table.host
        draft.add(Hosted(host, host if table.founder == old else table.founder))


def _has_a_line(table: Table, index: int) -> bool:
    """Whether a seat that is gone has left any mark on the game."""
    spoke = any(word.seat == index for word in table.words)
    return table.game is not None and (index in table.marked or spoke)


def _introduce(draft: Draft, device: str, name: str) -> None:
    table, known = draft.table, draft.table.guest(device)
    if table.held_by(device) or (known and not name):
        return
    if not known and is_locked_out(table, device):
        raise errors.TableLocked
    others: list[Named] = [*table.seats, *(guest for guest in table.guests if guest is not known)]
    draft.add(
        Introduced(Guest(known.id if known else table.last_id + 1, name, free_number(name, others), device))
    )


def _ask_again(draft: Draft, device: str, command: commands.Again) -> None:
    table, guest = draft.table, draft.table.guest(device)
    if not (table.held_by(device) or device == table.host):
        if is_locked_out(table, device):
            raise errors.TableLocked
        if not (guest and guest.name):
            raise errors.NothingTyped
    if table.game and draft.is_current(command):
        draft.add(Asked(device))
