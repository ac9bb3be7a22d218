"""Sitting down, leaving, and moving a seat to another device."""

from msgspec.structs import replace

from langur_burja.rules import moves
from langur_burja.rules.errors import Refusal, TableFull
from langur_burja.table import commands, errors
from langur_burja.table.events import Hosted, Seated
from langur_burja.table.seals import digest
from langur_burja.table.seats import MOST_NAME, Seat, free_number, same_name, tidy
from langur_burja.table.state import Table

from .draft import Draft

KEY_SECONDS = 3600
# The ledger keeps a line for everyone who came, and a round keeps a word for every Ready.
MOST_COMINGS = 200


def handle(draft: Draft, device: str, command: commands.SeatCommand) -> None:
    match command:
        case commands.Sit():
            if refusal := why_not_sit(draft.table, device):
                raise refusal
            seat_one(draft, _typed_name(command.name), device)
        case commands.Rename():
            seat, name = draft.own_seat(command.seat, device), _typed_name(command.name)
            others = (other for other in draft.table.seats if other is not seat)
            draft.change_seat(command.seat, name=name, number=free_number(name, others))
        case commands.Leave():
            draft.own_seat(command.seat, device)
            vacate(draft, command.seat)
            heirs = (seat.device for seat in draft.table.seats if seat.device and not seat.gone)
            _pass_roles(draft, device, next(heirs, device))
        case commands.Offer():
            if device != draft.table.host:
                draft.own_seat(command.seat, device)
            draft.change_seat(command.seat, key_hash=digest(command.key), key_expires=draft.now + KEY_SECONDS)
        case commands.Claim():
            _claim(draft, device, digest(command.key))
        case commands.TakeBack():
            draft.own_seat(command.seat, device)
            draft.change_seat(command.seat, stand_in=False)


def why_not_sit(table: Table, device: str) -> Refusal | None:
    if table.switches.locked and device not in table.devices:
        return errors.TableLocked()
    return why_no_seat(table)


def why_no_seat(table: Table) -> Refusal | None:
    if table.game and not (table.traits.open_seats and table.playing):
        return errors.AlreadyStarted()
    if len(table.seated) >= table.settings.seats or max(len(table.seats), len(table.words)) >= MOST_COMINGS:
        return TableFull(len(table.seated) - table.traits.has_house)
    return None


def seat_one(draft: Draft, name: str, device: str | None) -> None:
    """Seat a person, or with no device a bot."""
    if refusal := why_no_seat(draft.table):
        raise refusal
    seats = draft.table.seats
    gone = [index for index, seat in enumerate(seats) if seat.gone]
    if draft.table.game:
        # Whoever comes back gets their own purse and line of the ledger, not a fresh one.
        own = (i for i in gone if seats[i].device == device and same_name(seats[i].name, name))
        index = next(own, len(seats))
        seat = seats[index] if index < len(seats) else Seat(name, free_number(name, seats), device)
        draft.add(Seated(index, replace(seat, gone=False)))
        draft.move(moves.Join(index))
    else:
        # The lobby fills gaps and closes none, so a seat's number holds while taps are on their way.
        number = free_number(name, (seat for seat in seats if not seat.gone))
        draft.add(Seated(min(gone, default=len(seats)), Seat(name, number, device)))


def vacate(draft: Draft, index: int) -> None:
    """Empty a seat. Where the game cannot do without it, a bot plays on."""
    table = draft.table
    is_house = index == table.house
    if is_house and table.playing and table.setup.real_dice:
        raise errors.RealDiceNeedPerson
    if is_house and not table.game:
        draft.add(Seated(index, computer(table)))
    elif is_house or (table.playing and not table.traits.open_seats):
        draft.change_seat(index, device=None, stand_in=False, key_hash=None)
    else:
        if table.playing:
            draft.move(moves.Leave(index))
        draft.change_seat(index, gone=True, stand_in=False, key_hash=None)


def computer(table: Table) -> Seat:
    return Seat("", free_number("", table.seats))


def _typed_name(text: str) -> str:
    if name := tidy(text, MOST_NAME):
        return name
    raise errors.NothingTyped


def _claim(draft: Draft, device: str, key_hash: str) -> None:
    for index, seat in enumerate(draft.table.seats):
        if seat.key_hash == key_hash and draft.now <= seat.key_expires:
            draft.change_seat(index, device=device, stand_in=False, key_hash=None)
            if seat.device:
                _pass_roles(draft, seat.device, device)
            return
    raise errors.BadSeatLink


def _pass_roles(draft: Draft, old: str, new: str) -> None:
    """A device that has given up its last seat is no longer the host, nor will be again."""
    table = draft.table
    if old in (table.host, table.founder) and old != new and not table.held_by(old):
        host = new if table.host == old else table.host
        draft.add(Hosted(host, host if table.founder == old else table.founder))
