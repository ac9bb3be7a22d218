"""Keeping this node's rooms in step with the other nodes on a PostgreSQL database."""

import asyncio
import threading
from collections.abc import Sequence
from contextlib import suppress

from langur_burja.store.errors import StoreUnavailable
from langur_burja.store.peers import Moved, Notice, Peers, Said, Seen
from langur_burja.table.talk import Talk

from .background import Background
from .clock import Clock
from .room import Room
from .rooms import AT_ONCE, Rooms

_BEAT = 1.0


class Sharing:
    def __init__(self, peers: Peers, rooms: Rooms, clock: Clock, background: Background) -> None:
        self._peers, self._rooms, self._clock, self._background = peers, rooms, clock, background
        self._nodes: set[str] = set()
        self._untold: set[str] = set()  # Tables where someone came or went here.
        self._unread: set[str] = set()  # The same, elsewhere.
        self._said: list[Said] = []
        self._looking = asyncio.Lock()
        self._tell_soon = background.on_call(self._tell)
        self._look_soon = background.on_call(self._look_at_unread)
        background.every(_BEAT, self._beat)

        self._stop = threading.Event()
        on_loop = asyncio.get_running_loop().call_soon_threadsafe
        heard = (lambda notices: on_loop(self._hear, notices), lambda: on_loop(self._missed), self._stop)
        self._listener = threading.Thread(target=peers.listen, args=heard, name="listen", daemon=True)
        self._listener.start()

    async def stop(self) -> None:
        self._stop.set()
        with suppress(StoreUnavailable):
            await asyncio.to_thread(self._peers.leave)
        await asyncio.to_thread(self._listener.join, 1)

    def heads_changed(self, room: Room) -> None:
        self._untold.add(room.table.id)
        self._tell_soon()

    def pass_on(self, room: Room, talk: Talk) -> None:
        self._said.append(Said(room.table.id, self._peers.node, talk))
        self._tell_soon()

    async def refresh(self, room: Room) -> None:
        """Read the latest of a room, so that whoever comes from another node is not shown the past."""
        await self._rooms.catch_up([room])
        await self._look([room])

    def _hear(self, notices: list[Notice]) -> None:
        for notice in notices:
            room = self._rooms.open.get(notice.table)
            if room is None:
                continue
            match notice:
                case Moved(_, seq) if seq > max(room.table.seq, room.saving_seq):
                    self._rooms.doubt([room])
                case Seen(table_id, node) if node != self._peers.node:
                    self._unread.add(table_id)
                    self._look_soon()
                case Said(_, node, talk) if node != self._peers.node:
                    for watcher in room.watchers:
                        watcher.tell(talk)

    def _missed(self) -> None:
        self._rooms.doubt(self._rooms.open.values())
        self._unread.update(self._rooms.open)
        self._look_soon()

    async def _beat(self) -> None:
        afresh, nodes = await self._background.write(self._peers.beat)
        if afresh:
            self._untold.update(self._rooms.open)
        if afresh or self._nodes - nodes:
            self._unread.update(self._rooms.open)
        self._nodes = nodes
        self._tell_soon()
        self._look_soon()

    async def _tell(self) -> None:
        while self._untold or self._said:
            ids, said, self._said = _take_some(self._untold), self._said, []
            here = {key: room.here if (room := self._rooms.open.get(key)) else () for key in ids}
            try:
                await self._background.write(self._peers.tell, here, said)
            except StoreUnavailable:
                self._untold.update(ids)  # Talk is not kept for later: it would be stale by then.
                return

    async def _look_at_unread(self) -> None:
        while ids := _take_some(self._unread):
            try:
                await self._look([self._rooms.open[key] for key in ids if key in self._rooms.open])
            except StoreUnavailable:
                self._unread.update(ids)
                return

    async def _look(self, rooms: Sequence[Room]) -> None:
        async with self._looking:  # Or an earlier answer could overwrite a later one.
            found = await self._background.read(self._peers.elsewhere, [room.table.id for room in rooms])
        for room in rooms:
            room.elsewhere = found[room.table.id]
            room.note_absences(self._clock.now())
            self._rooms.pace(room)


def _take_some(ids: set[str]) -> list[str]:
    return [ids.pop() for _ in range(min(len(ids), AT_ONCE))]
