"""Waking a room when something is due there, and having its bots choose in good time."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from langur_burja.bots.roster import choose
from langur_burja.rules.stakes import Stake
from langur_burja.table.due import bot_rng, next_tick, staking_bots
from langur_burja.table.state import Table

from .background import Background
from .clock import Clock
from .room import Room, round_of
from .turn import LONG_REST

logger = logging.getLogger(__name__)


class Pacer:
    def __init__(self, clock: Clock, background: Background, wake: Callable[[Room], None]) -> None:
        self._clock, self._background, self._wake = clock, background, wake

    def pace(self, room: Room) -> None:
        """Call this whenever a room's table, or who is away from it, has changed."""
        if room.closed:
            return
        at = next_tick(room.table, room.away)
        if at is not None:
            at = max(at, room.resting_until)
            self._prompt_bots(room)
        if at != room.alarm_at:
            if room.alarm:
                room.alarm.cancel()
            room.alarm_at = at
            room.alarm = None if at is None else self._clock.call_at(at, partial(self._ring, room))

    def _ring(self, room: Room) -> None:
        room.alarm, room.alarm_at, room.tick_due = None, None, True
        self._wake(room)

    def _prompt_bots(self, room: Room) -> None:
        if not room.thinking and (seats := [s for s in staking_bots(room.table) if s not in room.stakes]):
            room.thinking = True
            self._background.start(self._think(room, room.table, seats))

    async def _think(self, room: Room, table: Table, seats: list[int]) -> None:
        try:
            stakes = await self._background.think(_choices, table, seats)
        except Exception:
            logger.exception("A bot failed at table %s.", table.id)
            room.resting_until = self._clock.now() + LONG_REST
            await asyncio.sleep(LONG_REST)
        else:
            if round_of(room.table) == round_of(table):
                room.stakes |= stakes
        room.thinking = False
        self.pace(room)


def _choices(table: Table, seats: list[int]) -> dict[int, Stake]:
    assert table.game
    return {seat: choose(table.game, seat, bot_rng(table, seat)) for seat in seats}
