"""A table on a running server, found by its code and played over a socket, as in docs/protocol.md."""

import json
import secrets
import sys
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from http.client import HTTPException
from time import monotonic, sleep
from typing import Any, NoReturn
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from ..output import fail

Json = dict[str, Any]

# Seconds.
_PING = 3
_ANSWER = 15
_RETRY = 0.5
_OUTAGE = 60


class RemoteTable:
    """One command is on its way at a time. It keeps its id through any outage, so it is applied once."""

    def __init__(self, server: str, code: str) -> None:
        self._server, self._cookie = server, {"Cookie": f"device={secrets.token_urlsafe(24)}"}
        self._open = ExitStack()
        self._socket: ClientConnection | None = None
        self._pinged = monotonic()
        try:
            self._path = f"/api/tables/{self._request('/api/join', {'code': code})['id']}"
        except (OSError, HTTPException, ValueError, LookupError, TypeError) as error:
            why = getattr(error, "reason", error)
            fail(f"No game answers at {server} ({why}). Name it with --server, or give the table's link.")
        self.view: Json = {}
        while not self.view:
            self.wait()

    @property
    def connected(self) -> bool:
        return self._socket is not None

    def close(self) -> None:
        self._open.close()
        self._socket = None

    def record(self, game: int) -> Json:
        for _ in _attempts():
            with suppress(OSError, HTTPException):
                return self._request(f"{self._path}/record.json?game={game}")
        return self._give_up()

    def wait(self) -> None:
        """Until there is news, or for a few seconds."""
        self._exchange(None)

    def do(self, command: Json) -> Json | None:
        """Its refusal, or None once `view` includes it."""
        command = {**command, "id": secrets.token_hex(8)}
        message = self._exchange(command)
        return message if message["type"] == "refused" else None

    def _exchange(self, command: Json | None) -> Json:
        for _ in _attempts():
            try:
                socket = self._socket = self._socket or self._connect()
                if command:
                    socket.send(json.dumps(command))
                message = self._receive(socket)
                while command and command["id"] not in (message.get("id"), *message.get("acks", ())):
                    message = self._receive(socket)
            except (OSError, WebSocketException):
                if self._socket:
                    print("The connection was lost. Trying again.", file=sys.stderr)
                self.close()
            else:
                if not message.get("retry"):
                    return message
        return self._give_up()

    def _give_up(self) -> NoReturn:
        fail(f"{self._server} has not answered for {_OUTAGE} seconds.", status=1)

    def _connect(self) -> ClientConnection:
        address = f"{self._server.replace('http', 'ws', 1)}{self._path}/socket"
        return self._open.enter_context(connect(address, additional_headers=self._cookie, close_timeout=1))

    def _receive(self, socket: ClientConnection) -> Json:
        until = monotonic() + _ANSWER
        while monotonic() < until:
            if monotonic() - self._pinged >= _PING:
                self._pinged = monotonic()
                socket.send('{"type": "ping"}')
            with suppress(TimeoutError):
                message: Json = json.loads(socket.recv(max(self._pinged + _PING - monotonic(), 0)))
                if message["type"] == "view":
                    self.view = message
                elif message["type"] == "refused" and not message.get("id") and not message.get("retry"):
                    self.close()
                    fail(message["message"], status=1)
                return message
        raise TimeoutError

    def _request(self, path: str, body: Json | None = None) -> Json:
        request = Request(self._server + path, json.dumps(body).encode() if body else None, self._cookie)
        try:
            with urlopen(request, timeout=_ANSWER) as response:
                answer: Json = json.load(response)
        except HTTPError as error:
            with error, suppress(ValueError, LookupError, TypeError):
                if error.code < 500:
                    fail(json.load(error)["message"])
            raise
        return answer


def _attempts() -> Iterator[None]:
    until = monotonic() + _OUTAGE
    while monotonic() < until:
        yield
        sleep(_RETRY)
