"""One WebSocket connection: the `websockets` library's protocol, joined straight to the event loop.

ASGI would pass each message through a queue and a task, a large part of the CPU of a move. So the
application gets the `Connection` itself, in its scope's extensions, and is called back.
"""

import asyncio
import logging
from collections.abc import Iterable
from http import HTTPStatus
from struct import pack
from typing import Any, Protocol, cast
from urllib.parse import unquote

from uvicorn import Config
from uvicorn.protocols.utils import get_local_addr, get_remote_addr
from uvicorn.server import ServerState
from websockets import http11
from websockets.frames import DATA_OPCODES, CloseCode, Frame
from websockets.http11 import Request, Response
from websockets.protocol import OPEN, SEND_EOF
from websockets.server import ServerProtocol

from langur_burja.protocol.messages import MOST_BYTES

# Up to here a message is refused in words. Beyond, the socket closes.
_MOST_READ = 4 * MOST_BYTES
# Seconds between checks. One that is silent from one to the next is pinged, and at the third it is cut.
_SILENCE = 20.0
_CLOSING = 5.0
_TEXT = 0x81  # A frame's first byte: the whole of a text message.

# Other apps on the same host send their cookies too, and the library stops at 8 kB.
http11.MAX_LINE_LENGTH = 65_536

logger = logging.getLogger(__name__)
_protocol_logger = logger.getChild("protocol")
_protocol_logger.setLevel(logging.WARNING)  # Below that, it would quote cookies and chat.


class Listener(Protocol):
    def on_message(self, data: bytes) -> None: ...

    def flush(self) -> None:
        """The connection can take more."""

    def on_close(self) -> None: ...


class Connection(asyncio.Protocol):
    """Uvicorn makes one for each request to upgrade, and hands it the connection."""

    def __init__(self, config: Config, server_state: ServerState, app_state: dict[str, Any]) -> None:
        self._app, self._server = config.loaded_app, server_state
        self._protocol = ServerProtocol(max_size=_MOST_READ, logger=_protocol_logger)
        self._listener: Listener | None = None
        self._message = b""
        self._silences = 0
        self._paused = self._closing = False

    @property
    def writable(self) -> bool:
        return not (self._paused or self._closing)

    def accept(self, listener: Listener, headers: Iterable[tuple[bytes, bytes]]) -> None:
        if self._closing:
            listener.on_close()
            return
        self._listener = listener
        self._response.headers.update([(name.decode(), value.decode()) for name, value in headers])
        self._respond(self._response)

    def reject(self, status: HTTPStatus) -> None:
        if not self._closing:
            self._respond(self._protocol.reject(status, ""))

    def send(self, text: bytes) -> None:
        if not self._closing and self._protocol.state is OPEN:
            self._transport.write(_text_frame(text))

    def close(self, code: int, reason: str = "") -> None:
        if not self._closing and self._protocol.state is OPEN:
            self._protocol.send_close(code, reason)
            self._flush()
            self._await_end()

    def retire(self, within: float) -> None:
        """Uvicorn will stop soon. Play goes on until `shutdown` sends the pages to another node."""

    def shutdown(self) -> None:
        """Uvicorn is stopping."""
        self.close(CloseCode.SERVICE_RESTART)
        self._closing = True
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._server.connections.add(cast(Any, self))
        self._timer = asyncio.get_running_loop().call_later(_SILENCE, self._check_alive)

    def connection_lost(self, exc: Exception | None) -> None:
        self._closing = True
        self._timer.cancel()
        self._server.connections.discard(cast(Any, self))
        listener, self._listener = self._listener, None
        if listener:
            listener.on_close()

    def data_received(self, data: bytes) -> None:
        self._silences = 0
        self._protocol.receive_data(data)
        self._flush()
        for event in self._protocol.events_received():
            if isinstance(event, Frame):
                self._dispatch(event)
            elif isinstance(event, Request):
                self._handshake(event)

    def pause_writing(self) -> None:
        self._paused = True
        self._transport.pause_reading()  # Or the answers to its pings could pile up.

    def resume_writing(self) -> None:
        self._paused = False
        self._transport.resume_reading()
        if self._listener:
            asyncio.get_running_loop().call_soon(self._listener.flush)

    def _dispatch(self, frame: Frame) -> None:
        if frame.opcode in DATA_OPCODES and self._listener:
            self._message += frame.data
            if frame.fin:
                message, self._message = self._message, b""
                self._listener.on_message(message)

    def _handshake(self, request: Request) -> None:
        self._response = self._protocol.accept(request)
        if self._response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._respond(self._response)
            return
        task = asyncio.create_task(self._run_app(request))
        self._server.tasks.add(task)
        task.add_done_callback(self._server.tasks.discard)

    async def _run_app(self, request: Request) -> None:
        path, _, query = request.path.partition("?")
        scope = {
            "type": "websocket",
            "scheme": "ws",
            "server": get_local_addr(self._transport),
            "client": get_remote_addr(self._transport),
            "path": unquote(path),
            "query_string": _raw(query),
            "headers": [(_raw(name.lower()), _raw(value)) for name, value in request.headers.raw_items()],
            "extensions": {"connection": self},
        }
        try:
            await self._app(scope, None, None)
        except Exception:
            logger.exception("A socket could not be opened.")
            self.reject(HTTPStatus.INTERNAL_SERVER_ERROR)

    def _respond(self, response: Response) -> None:
        self._protocol.send_response(response)
        self._flush()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if data == SEND_EOF:
                self._transport.close()
                self._await_end()
            elif not self._transport.is_closing():
                self._transport.write(data)

    def _check_alive(self) -> None:
        self._silences += 1
        self._timer = asyncio.get_running_loop().call_later(_SILENCE, self._check_alive)
        if self._silences > 2:
            self._transport.abort()
        elif self._silences == 2 and self._protocol.state is OPEN:
            self._protocol.send_ping(b"")
            self._flush()

    def _await_end(self) -> None:
        self._closing = True
        self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(_CLOSING, self._transport.abort)


def _text_frame(text: bytes) -> bytes:
    """RFC 6455, section 5.2. The library's general way takes six calls, for each phone at each move."""
    size = len(text)
    if size < 126:
        return pack("!BB", _TEXT, size) + text
    return (pack("!BBH", _TEXT, 126, size) if size < 65_536 else pack("!BBQ", _TEXT, 127, size)) + text


def _raw(text: str) -> bytes:
    return text.encode("latin-1", "surrogateescape")
