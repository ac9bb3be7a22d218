"""A table's WebSocket. docs/protocol.md describes it."""

import asyncio
import logging
import re
from contextlib import suppress
from typing import Annotated

import msgspec
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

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


async def table_socket(scope: Scope, receive: Receive, send: Send) -> None:
    """Plain ASGI, because a framework's layers would be paid for on every message of every socket."""
    connection = HTTPConnection(scope)
    await receive()
    path = _PATH.fullmatch(scope["path"])
    with suppress(OSError):  # The other end has gone.
        if path is None or not visitor.site(connection).welcomes(connection):
            await send({"type": "websocket.close"})
            return
        headers = [visitor.cookie_header(connection)] if visitor.is_new(connection) else []
        await send({"type": "websocket.accept", "headers": headers})
        await _Socket(connection, receive, send).attend(path[1])


class _Socket:
    def __init__(self, connection: HTTPConnection, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self._service, self._language = visitor.service(connection), visitor.language(connection)
        self._watcher = Watcher(visitor.device(connection), visitor.address(connection))

    async def attend(self, table_id: str) -> None:
        try:
            room = await self._service.enter(table_id, self._watcher)
        except Refusal as refusal:
            await self._close(refusal)
            return
        speaking = asyncio.create_task(self._speak(room))
        try:
            await self._listen(room)
        finally:
            speaking.cancel()
            self._service.leave(room, self._watcher)

    async def _listen(self, room: Room) -> None:
        while (event := await self._receive())["type"] == "websocket.receive":
            data = event.get("bytes") or (event.get("text") or "").encode()
            try:
                if not self._watcher.dismissed:
                    self._take(room, data)
            except Refusal as refusal:
                self._watcher.tell(Refused(_id_in(data), refusal.with_traceback(None)))
                await asyncio.sleep(0)  # A flood must not keep the loop to itself.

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

    async def _speak(self, room: Room) -> None:
        try:
            await self._close(await self._pass_on_news(room))
        except OSError:
            pass  # The other end has gone, as the listening half is about to find.
        except Exception:
            logger.exception("A socket failed at table %s.", room.table.id)
            await self._close(errors.ServerFault())

    async def _pass_on_news(self, room: Room) -> Refusal:
        """Until the watcher is dismissed. Gives the reason."""
        watcher = self._watcher
        while True:
            await watcher.news.wait()
            watcher.news.clear()
            if watcher.view_due and watcher.device not in room.table.removed:
                watcher.view_due = False
                acks, you = watcher.take_acks(room.table), your_view(room.table, watcher.device)
                await self._say(wire.View(self._service.clock.now(), acks, you, room.view))
            while watcher.notes:
                note = watcher.notes.popleft()
                await self._say(wire.refused(*note, self._language) if isinstance(note, Refused) else note)
            if watcher.dismissed and not watcher.news.is_set():
                return watcher.dismissed

    async def _say(self, message: msgspec.Struct) -> None:
        await self._send({"type": "websocket.send", "text": wire.encode(message).decode()})

    async def _close(self, why: Refusal) -> None:
        code = _CLOSE_CODES.get(type(why), _TRY_AGAIN_LATER)
        if code >= 4000:
            await self._say(wire.refused(None, why, self._language))
        await self._send({"type": "websocket.close", "code": code, "reason": why.code})


def _id_in(data: bytes) -> str | None:
    """Even a malformed command is refused by its id, so that the page can take its chip back."""
    with suppress(Refusal):
        return wire.decode(_IDENTIFIED, data).id
    return None
