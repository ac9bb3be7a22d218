"""What the events about people do to a table."""

from msgspec.structs import replace

from langur_burja.rules.game import put
from langur_burja.table.seats import Guest, Person, Seat
from langur_burja.table.state import Table

from . import format_1

# The earliest make way, because nobody says when they have stopped watching.
GUESTS_KEPT = 100


def seated(table: Table, index: int, seat: Seat) -> Table:
    seat = seat if seat.id else format_1.seated(table, index, seat)
    seats, guests = put(table.seats, index, seat), _guests_but(table, None if seat.gone else seat.device)
    return replace(table, seats=seats, guests=guests, last_id=max(table.last_id, seat.id))


def arranged(table: Table, seats: tuple[Seat, ...]) -> Table:
    seats = seats if all(seat.id for seat in seats) else format_1.arranged(table, seats)
    return replace(table, seats=seats, last_id=max([table.last_id, *(seat.id for seat in seats)]))


def introduced(table: Table, guest: Guest) -> Table:
    guests = (*_guests_but(table, guest.device), guest)[-GUESTS_KEPT:]
    return replace(table, guests=guests, last_id=max(table.last_id, guest.id))


def barred(table: Table, device: str, person: Person | None) -> Table:
    person = person or format_1.removed(table, device)
    return replace(
        table,
        removed=table.removed | {device: person},
        guests=_guests_but(table, device),
        requests=tuple(request for request in table.requests if request.device != device),
        last_id=max(table.last_id, person.id),
    )


def readmitted(table: Table, device: str) -> Table:
    return replace(table, removed={other: who for other, who in table.removed.items() if other != device})


def _guests_but(table: Table, device: str | None) -> tuple[Guest, ...]:
    return tuple(guest for guest in table.guests if guest.device != device)
