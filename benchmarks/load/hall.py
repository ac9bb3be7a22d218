"""One House game with a phone for each player: the bytes that its chips cost."""

import asyncio
import random
import zlib
from time import perf_counter, process_time

from .tables import OurTable

SYMBOLS = ["spade", "heart", "diamond", "club", "burja", "langur"]
# Of a frame's header, and of the TCP and IPv4 headers with timestamps, for each packet of 1,448 bytes.
_FRAME, _PACKET, _SEGMENT = 4, 52, 1448


def on_the_wire(size):
    return size + _FRAME + _PACKET * -(-(size + _FRAME) // _SEGMENT)


class Hall(OurTable):
    """`heard` has each message that each phone got. Seat 0 is the House."""

    def __init__(self, server, players, watchers=0, patches=True):
        super().__init__(server, 1 + players, watchers, patches)
        self.players, self.round, self.heard = range(1, players + 1), 1, {}

    async def warm_up(self):
        """Rounds in which all bet, so that the view has a full card, and its proof."""
        await self.open({"settings": {"game": "house", "purse": 1_000_000, "most": 10_000}})
        for _ in range(2):
            await self.all_at_once(self._chip)
            await self.all_at_once(self._chip)
            await self.all_at_once(lambda seat: self._by(seat, "done", word=random.randbytes(16).hex()))
            await self.move(self._by(0, "close"))
            await self.move(self._by(0, "throw", word=random.randbytes(16).hex()))
            self.round += 1
        return self

    async def all_at_once(self, move_of):
        for seat in self.players:
            self.number += 1
            self._send(self.sockets[seat], move_of(seat))
        await self._seen_by(self.sockets)

    async def single_chips(self, count):
        """Each is seen by all before the next, so that no two share a message."""
        self.heard.clear()
        for number in range(count):
            await self.move(self._chip(self.players[number % len(self.players)]))

    async def tap_fast(self, seconds, taps_a_second):
        """Gives the megabits a second that went to all the phones together."""

        async def tap(seat):
            for count in range(seconds * taps_a_second):
                await asyncio.sleep(began + (count + random.random()) / taps_a_second - perf_counter())
                self.number += 1
                self._send(self.sockets[seat], self._chip(seat))

        self.heard.clear()
        began = perf_counter()
        await asyncio.gather(*map(tap, self.players))
        await self._seen_by(self.sockets)
        return self.wire_bytes * 8 / seconds / 1e6

    @property
    def wire_bytes(self):
        return sum(on_the_wire(len(text)) for texts in self.heard.values() for text in texts)

    def deflated(self, window_bits):
        """Bytes and CPU microseconds a message, had each socket used permessage-deflate."""
        sizes, began = [], process_time()
        for texts in self.heard.values():
            stream = zlib.compressobj(wbits=-window_bits, memLevel=5)
            sizes += [len(stream.compress(text) + stream.flush(zlib.Z_SYNC_FLUSH)) - 4 for text in texts][1:]
        seconds = (process_time() - began) / sum(map(len, self.heard.values()))
        return sum(map(on_the_wire, sizes)) / len(sizes), seconds * 1e6

    def _by(self, seat, kind, **fields):
        return {"type": kind, "seat": seat, "round": self.round, **fields}

    def _chip(self, seat):
        return self._by(seat, "lay", symbol=random.choice(SYMBOLS), amount=5)

    def _hear(self, socket, text):
        self.heard.setdefault(socket, []).append(text)
        super()._hear(socket, text)
