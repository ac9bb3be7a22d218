"""The time at the tables. Tests pass a clock of their own."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from langur_burja.table.due import clock_ends
from langur_burja.table.state import Table

# Seconds.
_ASLEEP = 5.0


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        return time.time()

    def call_at(self, when: float, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(max(when - self.now(), 0), callback)


class Uptime:
    """Since when this process has been able to take moves, without a break."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._since, self._awake_at = clock.now(), time.time()

    def interrupt(self) -> None:
        self._since = self._clock.now()

    def since(self) -> float:
        """Ask at least every second: a longer silence is taken for a laptop that has slept."""
        before, self._awake_at = self._awake_at, time.time()
        if self._awake_at - before > _ASLEEP:
            self.interrupt()
        self._since = min(self._since, self._clock.now())  # The time may have been set back.
        return self._since

    def cut_into_turn(self, table: Table) -> bool:
        """Whether the table's clock has run while nobody could move."""
        began = table.clock_from if clock_ends(table) else None
        return began is not None and began < self.since()
