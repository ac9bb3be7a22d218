"""A table of three phones, on our server or on boardgame.io's, and the moves that both are given."""

import asyncio
import random
import re
import secrets
from time import perf_counter
from urllib.request import ProxyHandler, Request, build_opener

from msgspec.json import decode, encode

from .sockets import Socket

SEATS = range(3)
_PING_EVERY = 3
_http = build_opener(ProxyHandler({}))


def match_moves():
    """Five rounds. Each seat lays two chips and is done, and then the dealer throws: 50 moves."""
    for dealer in range(5):
        for seat in SEATS:
            where = {"seat": (dealer + seat) % 3, "round": dealer + 1}
            yield {"type": "lay", "symbol": "heart", "amount": 5, **where}
            yield {"type": "lay", "symbol": "langur", "amount": 5, **where}
            yield {"type": "done", "word": secrets.token_hex(16), **where}
        yield {"type": "throw", "word": secrets.token_hex(16), "seat": dealer % 3, "round": dealer + 1}


class _Table:
    """Both servers number a table's states. A move is complete when every phone has seen the next number."""

    NUMBER: re.Pattern

    def __init__(self, server):
        self.server, self.number, self.bytes_heard = server, 0, 0
        self.sockets, self._behind, self._complete = [], set(), None

    async def move(self, move):
        self.number += 1
        self._send(self.sockets[move.get("seat", 0)], move)
        await self._seen_by(self.sockets)

    async def play(self, gap=0):
        """A whole match, with a move every `gap` seconds on average. Gives how long each move took."""
        took, began = [], perf_counter()
        for count, move in enumerate(match_moves()):
            # Timed from when the tap was due, so that a stall counts against every move that it holds up.
            due = began + (count + random.random()) * gap if gap else perf_counter()
            if gap:
                await asyncio.sleep(due - perf_counter())
            due = min(due, perf_counter())
            await self.move(move)
            took.append(perf_counter() - due)
        assert self.OVER in self._latest, "the match did not end"
        return took

    def close(self):
        for socket in self.sockets:
            socket.transport.close()

    def _seen_by(self, sockets):
        self._behind = {socket for socket in sockets if socket.number < self.number}
        self._complete = asyncio.get_running_loop().create_future()
        if not self._behind:
            self._complete.set_result(None)
        return self._complete

    async def _connect(self, path, cookie=""):
        self.sockets.append(socket := Socket(self._hear))
        greeted = self._seen_by([socket])
        await socket.connect(self.server.port, path, cookie)
        await greeted
        return socket

    def _hear(self, socket, text):
        if not (found := self.NUMBER.search(text)):
            self._hear_other(socket, text)
            return
        self.bytes_heard, self._latest, socket.number = self.bytes_heard + len(text), text, int(found[1])
        if socket.number >= self.number and socket in self._behind:
            self._behind.remove(socket)
            if not self._behind:
                self._complete.set_result(None)


class OurTable(_Table):
    NUMBER, OVER = re.compile(rb'"seq":\[?(\d+)'), b'"over"'

    def __init__(self, server, seats=3, watchers=0, patches=True):
        super().__init__(server)
        self._seats, self._query = seats, "?patches=1" * patches
        self.cookies = [f"device={secrets.token_urlsafe(24)}" for _ in range(seats + watchers)]

    async def open(self, setup=None):
        opening = encode({"seats": [{"name": "Host"}], "setup": setup or {}})
        request = Request(f"{self.server.url}/api/tables", opening, {"Cookie": self.cookies[0]})
        self.id, self.number = decode(await asyncio.to_thread(lambda: _http.open(request).read()))["id"], 1
        await self.connect()
        for seat in range(1, self._seats):
            self.number += 1
            self._send(self.sockets[seat], {"type": "sit", "name": f"Guest {seat}"})
            await self._seen_by([self.sockets[seat]])
        await self.move({"type": "start"})
        return self

    async def connect(self):
        self.sockets = []
        for cookie in self.cookies:
            socket = await self._connect(f"/api/tables/{self.id}/socket{self._query}", cookie)
            asyncio.get_running_loop().call_later(random.uniform(0, _PING_EVERY), self._ping, socket)

    def _ping(self, socket):
        if not socket.transport.is_closing():
            socket.send(b'{"type":"ping"}')
            asyncio.get_running_loop().call_later(_PING_EVERY, self._ping, socket)

    def _send(self, socket, move):
        socket.send(encode({"id": f"{self.number:016}", **move}))

    def _hear_other(self, socket, text):
        if not text.startswith((b'{"type":"pong"', b'{"type":"patch"')):
            self._complete.set_exception(RuntimeError(text.decode()))


class TheirTable(_Table):
    """It speaks socket.io: 0 is its greeting, 2 and 3 are ping and pong, 40 joins and 42 is an event."""

    NUMBER, OVER = re.compile(rb'"_stateID":(\d+)'), b'"gameover"'

    async def open(self):
        self.id = secrets.token_hex(8)
        for _ in SEATS:
            await self._connect("/socket.io/?EIO=4&transport=websocket")
        return self

    def _send(self, socket, move):
        arguments = [move["symbol"], move["amount"]] if "symbol" in move else []
        player = str(move["seat"])
        action = {
            "type": "MAKE_MOVE",
            "payload": {"type": move["type"], "args": arguments, "playerID": player},
        }
        socket.send(b"42/match," + encode(["update", action, self.number - 1, self.id, player]))

    def _hear_other(self, socket, text):
        if text.startswith(b"0"):
            socket.send(b"40/match,")
        elif text.startswith(b"40"):
            player = str(self.sockets.index(socket))
            socket.send(b"42/match," + encode(["sync", self.id, player, None, len(SEATS)]))
        elif text == b"2":
            socket.send(b"3")
