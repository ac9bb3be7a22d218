"""All that the web may ask of the tables."""

import asyncio
import logging
import secrets
from collections import Counter
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING, Self

from langur_burja.protocol import coaching
from langur_burja.protocol.addresses import TABLE_ID, new_id
from langur_burja.protocol.messages import Advice
from langur_burja.rules.errors import Refusal
from langur_burja.store.codes import Codes
from langur_burja.store.database import Database
from langur_burja.store.errors import DamagedTable, NoSuchTable, StoreUnavailable
from langur_burja.store.log import Log
from langur_burja.store.peers import Peers
from langur_burja.table.commands import Command, Opening
from langur_burja.table.decide import check_admitted, open_table
from langur_burja.table.record import Record
from langur_burja.table.seals import Dice
from langur_burja.table.state import Table
from langur_burja.table.talk import Say, Shout, hear
from langur_burja.words.language import Language

from . import errors
from .background import Background
from .clock import Clock
from .limits import COMMANDS_EVERY, RECORDS_EVERY, TABLES_EVERY, TALK_EVERY, Allowance, Limits
from .room import Room
from .rooms import AT_ONCE, Rooms
from .sharing import Sharing
from .watcher import Watcher

if TYPE_CHECKING:
    from langur_burja.bots.coach import Review

# Seconds: between rounds of housekeeping, and how overdue a table is before a node that lacks it steps in.
_SWEEP = 0.5
_OVERDUE = 0.5

logger = logging.getLogger(__name__)


class Service:
    """Made on the loop that it will run on, as `async with Service(...) as service`."""

    def __init__(self, database: Database, dice: Dice, clock: Clock, limits: Limits) -> None:
        self.clock, self.limits = clock, limits
        self._database, self._dice = database, dice
        self._log, self._codes = Log(database), Codes(database)
        self._background = background = Background()
        self.rooms = Rooms(self._log, database.shared, dice, clock, background)
        self._sharing = Sharing(Peers(database), self.rooms, clock, background) if database.shared else None
        self.sockets: Counter[str] = Counter()  # By address.
        self._commands = Allowance(limits.commands, COMMANDS_EVERY)
        self._talk = Allowance(limits.talk, TALK_EVERY)
        self._tables = Allowance(limits.tables, TABLES_EVERY)
        self._records = Allowance(limits.records, RECORDS_EVERY)
        self.stopping = False
        self.store_works = True

    async def __aenter__(self) -> Self:
        self._background.every(_SWEEP, self._tidy)
        self._background.every(_SWEEP, self._check_store)
        self._background.every(_SWEEP, self._sweep)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._background.stop()
        for room in list(self.rooms.open.values()):
            self.rooms.close(room, errors.Restarting())
        if self._sharing:
            await self._sharing.stop()

    async def drain(self, seconds: float) -> None:
        """Take no more commands, answer those that were taken, and send every socket away."""
        self.stopping, until = True, monotonic() + seconds
        while self.rooms.busy and monotonic() < until:
            await asyncio.sleep(0.01)
        for room in list(self.rooms.open.values()):
            self.rooms.close(room, errors.Restarting())
        await asyncio.sleep(0.02)  # The sockets' last words.

    async def open(self, opening: Opening, device: str, address: str) -> Table:
        table_id = new_id(secrets.token_bytes)
        entry, table = open_table(table_id, device, opening, self.clock.now(), self._dice)
        if not self._tables.spend(address):
            raise errors.TooManyTables
        await self._background.write(self._log.create, entry, table)
        return table

    async def room(self, table_id: str, device: str) -> Room:
        room = await self._room(table_id)
        check_admitted(room.table, device)
        return room

    async def table(self, table_id: str, device: str) -> Table:
        return (await self.room(table_id, device)).table

    async def tables_of(self, device: str) -> list[tuple[Table, float]]:
        """The device's latest tables, newest first, each with the time of its last change."""
        found = []
        for table_id, changed in await self._background.read(self._log.listed, device):
            with suppress(NoSuchTable, DamagedTable):
                found.append((await self._background.read(self._log.load, table_id), changed))
        return found

    async def record(self, table_id: str, device: str, game: int | None = None, address: str = "") -> Record:
        await self.room(table_id, device)
        if not self._records.spend(address or device):
            raise errors.TooFast
        return await self._background.replay(self._log.record, table_id, game)

    async def hint(self, table_id: str, device: str, language: Language) -> Advice:
        return await self._background.think(coaching.hint, await self.table(table_id, device), language)

    async def review(self, record: Record) -> "Review":
        return await self._background.replay(coaching.review, record)

    async def code_of(self, table_id: str, device: str) -> str:
        await self.room(table_id, device)
        code = await self._background.read(self._codes.code_of, table_id)
        return code or await self._background.write(self._codes.give, table_id, self.clock.now())

    async def table_with(self, code: str, address: str) -> str:
        """Past the limit even a right code is refused, or guessing could go on."""
        now = self.clock.now()
        if await self._background.read(self._codes.wrong_tries, address, now) >= self.limits.wrong_codes:
            raise errors.TooManyWrongCodes
        if table_id := await self._background.read(self._codes.table_of, code):
            return table_id
        await self._background.write(self._codes.count_wrong, address, now)
        raise errors.NoSuchCode

    async def enter(self, table_id: str, watcher: Watcher) -> Room:
        room = await self.room(table_id, watcher.device)
        self._check_space(room, watcher)
        room.watchers.append(watcher)
        self.sockets[watcher.address] += 1
        self._count_heads(room)
        return room

    def leave(self, room: Room, watcher: Watcher) -> None:
        room.part(watcher, self.limits.silence)
        self.sockets[watcher.address] -= 1
        if not self.sockets[watcher.address]:
            del self.sockets[watcher.address]

    def heard_from(self, room: Room, watcher: Watcher, hidden: bool) -> None:
        watcher.heard_at, was_hidden, watcher.hidden = monotonic(), watcher.hidden, hidden
        if hidden != was_hidden or not (hidden or watcher.device in room.here):
            self._count_heads(room)

    def count_message(self, watcher: Watcher) -> None:
        if not self._commands.spend(watcher):
            raise errors.TooFast

    def submit(self, room: Room, watcher: Watcher, command: Command) -> None:
        """The watcher is told the outcome, after the commit."""
        if self.stopping:
            raise errors.Restarting
        if len(room.waiting) >= 2 * self.limits.commands:
            raise errors.TooFast
        room.waiting.append((watcher, command))
        self.rooms.wake(room)

    def say(self, room: Room, watcher: Watcher, message: Shout | Say) -> None:
        talk = hear(room.table, watcher.device, message)
        if not self._talk.spend(watcher.device):
            raise errors.TooMuchTalk
        for listener in room.watchers:
            listener.tell(talk)
        if self._sharing:
            self._sharing.pass_on(room, talk)

    async def _room(self, table_id: str) -> Room:
        if not TABLE_ID.fullmatch(table_id):
            raise NoSuchTable
        while not self.stopping:
            room = await self.rooms.get(table_id)
            if self._sharing:
                await self._sharing.refresh(room)
            if not room.closed:
                return room
        raise errors.Restarting

    def _check_space(self, room: Room, watcher: Watcher) -> None:
        """A crowd of watchers never keeps a player from their seat."""
        limits, devices = self.limits, room.table.devices
        tabs = sum(other.device == watcher.device for other in room.watchers)
        if tabs >= limits.tabs or self.sockets[watcher.address] >= limits.sockets:
            raise errors.TooManySockets
        watching = sum(other.device not in devices for other in room.watchers)
        if watcher.device not in devices and watching >= limits.watchers:
            raise errors.TooManyWatchers(limits.watchers)

    def _count_heads(self, room: Room) -> None:
        if room.count_heads(self.limits.silence):
            room.note_absences(self.clock.now())
            self.rooms.pace(room)
            if self._sharing:
                self._sharing.heads_changed(room)

    async def _tidy(self) -> None:
        for room in self.rooms.open.values():
            self._count_heads(room)
        self.rooms.forget_empty()
        self.rooms.catch_up_soon()
        for allowance in (self._commands, self._talk, self._tables, self._records):
            allowance.forget_idle()

    async def _check_store(self) -> None:
        try:
            await self._background.read(self._log.due, 0.0, 1)
            if self._database.failure or not self.store_works:
                await self._background.write(self._log.probe)
        except StoreUnavailable as error:
            if self.store_works:
                logger.error("Moves are refused until the database works again: %s", error.reason)
            self.store_works = False
        else:
            if not self.store_works:
                logger.warning("The database works again.")
            self.store_works = True

    async def _sweep(self) -> None:
        """Take up the tables that are overdue: after a restart, or because their node has died."""
        for table_id in await self._background.read(self._log.due, self.clock.now() - _OVERDUE, AT_ONCE):
            try:
                await self._room(table_id)
            except DamagedTable:
                await self._background.write(self._log.set_aside, table_id)
            except Refusal:
                continue
