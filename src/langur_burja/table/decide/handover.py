"""Moving a seat, or the host's role, to another device."""

from collections.abc import Mapping

from langur_burja.table import commands, errors
from langur_burja.table.events import Hosted, Offered, Requested
from langur_burja.table.seals import digest
from langur_burja.table.seats import SeatRequest

from .draft import Draft
from .seating import own_or_hosted, pass_roles, why_no_more

KEY_SECONDS = 3600
_KEYS_KEPT = 8
_REQUESTS_KEPT = 50


def handle(draft: Draft, device: str, command: commands.HandoverCommand) -> None:
    table = draft.table
    match command:
        case commands.Offer():
            index = own_or_hosted(draft, device, command)
            if draft.seat(index).device == table.founder != device:
                raise errors.FounderStays
            draft.change_seat(index, keys=with_key(draft.seat(index).keys, command.key, draft.now))
        case commands.Claim():
            _claim(draft, device, digest(command.key))
        case commands.RequestSeat():
            _request(draft, device, draft.meant(command))
        case commands.Answer():
            draft.check_host(device)
            request = next((each for each in table.requests if each.id == command.request), None)
            if request is None:
                raise errors.NoSuchPerson
            draft.add(Requested(tuple(each for each in table.requests if each is not request)))
            if command.grant:
                _grant(draft, draft.seat_of(request.person), request.device)


def with_key(keys: Mapping[str, float], key: str, now: float) -> dict[str, float]:
    """An earlier link goes on working for its hour."""
    return dict([*keys.items(), (digest(key), now + KEY_SECONDS)][-_KEYS_KEPT:])


def _claim(draft: Draft, device: str, key_hash: str) -> None:
    if draft.now <= draft.table.host_keys.get(key_hash, 0):
        draft.add(Offered({}))
        if draft.table.setup.real_dice:  # The keeper's seats are the whole family's.
            for index in draft.table.held_by(draft.table.founder):
                draft.change_seat(index, device=device, keys={})
        return draft.add(Hosted(device, device))
    for index, seat in enumerate(draft.table.seats):
        if draft.now <= seat.keys.get(key_hash, 0):
            _move(draft, index, device)
            return pass_roles(draft, seat.device, device) if seat.device else None
    raise errors.BadSeatLink


def _request(draft: Draft, device: str, index: int) -> None:
    """A lock does not stop it: that would shut out the very people who sit here."""
    table, seat = draft.table, draft.seat(index)
    if seat.is_computer:
        raise errors.NotYourSeat
    if device == table.host:
        if seat.device == table.founder != device:
            raise errors.FounderStays
        return _grant(draft, index, device)
    others = [each for each in table.requests if each.device != device]
    return draft.add(Requested((*others, SeatRequest(table.seq, device, seat.id))[-_REQUESTS_KEPT:]))


def _grant(draft: Draft, index: int, device: str) -> None:
    table, old = draft.table, draft.seat(index).device
    _move(draft, index, device)
    # A stand-in may give the founder's seat and their own role, but not the founder's right to come back.
    if old and (old != table.founder or table.host == table.founder):
        pass_roles(draft, old, device)
    elif old:
        draft.add(Hosted(device, table.founder))


def _move(draft: Draft, index: int, device: str) -> None:
    table, seat = draft.table, draft.seat(index)
    # The host's own seats may all follow them to a new phone.
    if refusal := seat.device not in (device, table.host) and why_no_more(
        table, device, len(table.held_by(device))
    ):
        raise refusal
    draft.change_seat(index, device=device, stand_in=False, left=None, keys={})
    if any(each.person == seat.id for each in table.requests):
        draft.add(Requested(tuple(each for each in table.requests if each.person != seat.id)))
