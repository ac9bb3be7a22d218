"""The JSON routes."""

import re
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from langur_burja.rules.cards import Ledger
from langur_burja.rules.errors import NotInThisGame
from langur_burja.rules.settings import Settings
from langur_burja.service.errors import Restarting
from langur_burja.store.errors import StoreUnavailable
from langur_burja.table.commands import Opening
from langur_burja.table.errors import NotStarted
from langur_burja.table.record import Record
from langur_burja.table.views import Terms, table_view, terms, your_view

from . import invites, wire
from .answers import json
from .errors import Malformed, TooLarge
from .openapi import Api, Later
from .sentences import advise
from .sheet import sheet
from .visitor import address, device, language, service, site

T = TypeVar("T")

api = Api()


@api.get("/healthz", wire.Health)
async def health(request: Request) -> Response:
    """Whether this process is ready: it is not stopping, and its database works."""
    if service(request).stopping:
        raise Restarting
    if not service(request).store_works:
        raise StoreUnavailable
    return json(wire.Health(ready=True))


@api.post("/api/tables", Opening, wire.Address, status=201)
async def open_table(request: Request) -> Response:
    """Open a table, with this device as its host."""
    table = await service(request).open(await _body(request, Opening), device(request), address(request))
    return json(invites.address_of(table.id), 201)


@api.post("/api/join", wire.Join, wire.Address)
async def join(request: Request) -> Response:
    """Find a table by its code or link. A seat is then taken over the socket."""
    typed = (await _body(request, wire.Join)).code
    found = invites.read_link(typed)
    if found is None:
        found = invites.address_of(
            await service(request).table_with(invites.read_code(typed), address(request))
        )
    await service(request).table(found.id, device(request))
    return json(found)


@api.get("/api/tables/{id}", wire.Look)
async def look(request: Request) -> Response:
    """The table as it stands."""
    asker = device(request)
    room = await service(request).room(request.path_params["id"], asker)
    view = table_view(room.table, room.away.keys() - {asker})
    return json(wire.Look(view, your_view(room.table, asker), service(request).clock.now()))


@api.post("/api/tables/{id}/invite", wire.Invite, wire.Invitation)
async def invite(request: Request) -> Response:
    """The table's code, and a link and a QR code that other phones can follow."""
    table_id, key = request.path_params["id"], (await _body(request, wire.Invite)).key
    code = await service(request).code_of(table_id, device(request))
    base, reachable = site(request).url_for_guests(request)
    link = base + invites.address_of(table_id, key).url
    return json(wire.Invitation(code, link, invites.qr(link), reachable))


@api.get("/api/tables/{id}/ledger", Ledger)
async def ledger(request: Request) -> Response:
    """The ledger of the House game in play."""
    table = await service(request).table(request.path_params["id"], device(request))
    if table.game is None:
        raise NotStarted
    if table.game.ledger is None:
        raise NotInThisGame
    return json(table.game.ledger)


@api.get("/api/tables/{id}/record.json", Record, of_game=True)
async def record_as_json(request: Request) -> Response:
    """A game's record, which `langur-burja verify` checks."""
    record = await _record(request)
    return _attached(json(record), record, "json")


@api.get("/api/tables/{id}/record.csv", "text/csv", of_game=True)
async def record_as_csv(request: Request) -> Response:
    """A game's record for a spreadsheet, in the reader's language."""
    record = await _record(request)
    return _attached(Response(sheet(record, language(request)), media_type="text/csv"), record, "csv")


@api.post("/api/terms", Settings, Terms)
async def terms_of(request: Request) -> Response:
    """What a game's settings come to: the payout and the player's expected gain."""
    settings: Settings = await _body(request, Settings)  # type: ignore[arg-type]
    return json(terms(settings))


@api.get("/api/tables/{id}/hint", wire.Advice)
async def hint(request: Request) -> Response:
    """The coach's stake for the seat in turn, once that seat has sent `hint`."""
    found = await service(request).hint(request.path_params["id"], device(request))
    reader = language(request)
    return json(wire.Advice(found.seat, found.stake, found.chance, found.exact, advise(found, reader)))


@api.get("/api/tables/{id}/review", Later("langur_burja.bots.coach:Review"), of_game=True)
async def review(request: Request) -> Response:
    """A finished match: each seat's chances, and every swing split into choices and dice."""
    return json(await service(request).review(await _record(request)))


async def _record(request: Request) -> Record:
    game = request.query_params.get("game")
    if game is not None and not re.fullmatch("[1-9][0-9]{0,8}", game):
        raise Malformed("`game` is a whole number from 1")
    number = int(game) if game else None
    return await service(request).record(request.path_params["id"], device(request), number, address(request))


def _attached(response: Response, record: Record, ending: str) -> Response:
    name = f"langur-burja-{record.table[:6]}-{record.game}.{ending}"
    response.headers["content-disposition"] = f'attachment; filename="{name}"'
    return response


async def _body(request: Request, shape: type[T]) -> T:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > wire.MOST_BYTES:
                raise TooLarge(wire.MOST_BYTES)
    except ClientDisconnect:
        raise Malformed("the body was cut short") from None
    return wire.decode(msgspec.json.Decoder(shape), body or b"{}")
