"""A table's WebSocket. docs/protocol.md describes it."""

import logging
import re
from contextlib import suppress
from http import HTTPStatus
from typing import Annotated

import msgspec
from starlette.requests import HTTPConnection
from starlette.types import Scope

from langur_burja.rules.errors import Refusal
from langur_burja.service import errors
from langur_burja.service.room import Room
from langur_burja.service.watcher import Refused, Watcher
from langur_burja.store.errors import DamagedTable, NoSuchTable
from langur_burja.table.errors import Removed
from langur_burja.table.talk import Say, Shout
from langur_burja.table.views import your_view

from . import visitor, wire
from .errors import TooLarge
from .line import Line

_PATH = re.compile("/api/tables/([^/]+)/socket")
_CLOSE_CODES: dict[type[Refusal], int] = {
    Removed: 4403,
    NoSuchTable: 4404,
    errors.TooManyWatchers: 4429,
    errors.TooManySockets: 4429,
    DamagedTable: 4500,
    errors.Restarting: 1012,
}
_TRY_AGAIN_LATER = 1013


class _Identified(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(max_length=64)]


logger = logging.getLogger(__name__)
_INCOMING: msgspec.json.Decoder[wire.Incoming] = msgspec.json.Decoder(wire.Incoming)
_IDENTIFIED = msgspec.json.Decoder(_Identified)


async def table_socket(scope: Scope) -> None:
    connection, line = HTTPConnection(scope), scope["extensions"]["line"]
    path = _PATH.fullmatch(scope["path"])
    if path and visitor.site(connection).welcomes(connection):
        await _Socket(connection, line).enter(connection, path[1])
    else:
        line.reject(HTTPStatus.FORBIDDEN)


class _Socket:
    def __init__(self, connection: HTTPConnection, line: Line) -> None:
        self._line = line
        self._service, self._language = visitor.service(connection), visitor.language(connection)
        self._watcher = Watcher(visitor.device(connection), visitor.address(connection), self.speak)
        self._room: Room | None = None

    async def enter(self, connection: HTTPConnection, table_id: str) -> None:
        """Even a socket that is refused is accepted first, because a browser hides why a handshake failed."""
        try:
            self._room = await self._service.enter(table_id, self._watcher)
        except Refusal as refusal:
            self._watcher.dismiss(refusal.with_traceback(None))
        self._line.accept(self, [visitor.cookie_header(connection)] if visitor.is_new(connection) else [])
        self._watcher.show()

    def hear(self, data: bytes) -> None:
        try:
            if self._room and not self._watcher.dismissed:
                self._take(self._room, data)
        except Refusal as refusal:
            self._watcher.tell(Refused(_id_in(data), refusal.with_traceback(None)))

    def speak(self) -> None:
        """Pass on the news, as far as the line will take it."""
        try:
            self._pass_on_news()
        except Exception:
            logger.exception("A socket failed at table %s.", self._room and self._room.table.id)
            self._close(errors.ServerFault())

    def part(self) -> None:
        if self._room:
            self._service.leave(self._room, self._watcher)

    def _take(self, room: Room, data: bytes) -> None:
        service, watcher = self._service, self._watcher
        service.count_message(watcher)
        if len(data) > wire.MOST_BYTES:
            raise TooLarge(wire.MOST_BYTES)
        message = wire.decode(_INCOMING, data)
        if isinstance(message, wire.Ping):
            service.heard_from(room, watcher, message.hidden)
            watcher.tell(wire.Pong())
            return
        service.heard_from(room, watcher, watcher.hidden)
        if isinstance(message, Shout | Say):
            service.say(room, watcher, message)
        else:
            service.submit(room, watcher, message)

    def _pass_on_news(self) -> None:
        watcher, room, line = self._watcher, self._room, self._line
        if watcher.view_due and line.writable and room and watcher.device not in room.table.removed:
            watcher.view_due = False
            acks, you = watcher.take_acks(room.table), your_view(room.table, watcher.device)
            line.send(wire.encode(wire.View(self._service.clock.now(), acks, you, room.view)))
        while watcher.notes and line.writable:
            note = watcher.notes.popleft()
            line.send(wire.encode(wire.refused(*note, self._language) if isinstance(note, Refused) else note))
        if watcher.dismissed:
            self._close(watcher.dismissed)

    def _close(self, why: Refusal) -> None:
        code = _CLOSE_CODES.get(type(why), _TRY_AGAIN_LATER)
        if code >= 4000:
            self._line.send(wire.encode(wire.refused(None, why, self._language)))
        self._line.close(code, why.code)


def _id_in(data: bytes) -> str | None:
    """Even a malformed command is refused by its id, so that the page can take its chip back."""
    with suppress(Refusal):
        return wire.decode(_IDENTIFIED, data).id
    return None
