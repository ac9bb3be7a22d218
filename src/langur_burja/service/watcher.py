"""One socket at a table, seated or not, and what it has yet to be told."""

import asyncio
from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from msgspec import Struct

from langur_burja.rules.errors import Refusal
from langur_burja.table.state import Table

from .errors import NotReading

_MOST_UNREAD = 1000


class Refused(NamedTuple):
    id: str | None
    refusal: Refusal


class Watcher:
    """Nothing here waits, so a phone that stops reading holds nobody up. It gets only the newest view."""

    def __init__(self, device: str, address: str, speak: Callable[[], None]) -> None:
        """`speak` is called soon after there is news, once for all that came together."""
        self.device, self.address = device, address
        self.heard_at = monotonic()
        self.hidden = False
        self.view_due = True
        self.notes: deque[Refused | Struct] = deque()
        self.dismissed: Refusal | None = None
        self._speak: Callable[[], None] | None = speak
        self._rung = False
        self._soon = asyncio.get_running_loop().call_soon
        self._owed: list[str] = []
        self._told: tuple[str, ...] = ()

    def show(self) -> None:
        self.view_due = True
        self._ring()

    def acknowledge(self, command_id: str) -> None:
        self._owed.append(command_id)
        self.show()
        self._check_unread()

    def tell(self, note: Refused | Struct) -> None:
        if not self.dismissed:
            self.notes.append(note)
            self._ring()
            self._check_unread()

    def dismiss(self, why: Refusal) -> None:
        self.dismissed = self.dismissed or why
        self._ring()

    def take_acks(self, table: Table) -> list[str]:
        """The device's commands that `table` includes and that this socket has not been told of."""
        recent, told, owed = table.recent.get(self.device, ()), self._told, self._owed
        if recent is told and not owed:
            return []
        self._told, self._owed = recent, []
        if len(owed) == 1 and recent[-2:] == (*told[-1:], *owed):  # By far the most usual.
            return owed
        new = recent[recent.index(told[-1]) + 1 :] if told and told[-1] in recent else recent
        return list(dict.fromkeys((*owed, *new)))

    def leave(self) -> None:
        """Let go of the socket, so that its memory does not wait for the garbage collector."""
        self._speak = None

    def _ring(self) -> None:
        if not self._rung:
            self._rung = True
            self._soon(self._answer)

    def _answer(self) -> None:
        self._rung = False
        if self._speak:
            self._speak()

    def _check_unread(self) -> None:
        if len(self.notes) + len(self._owed) > _MOST_UNREAD:
            self.notes.clear()
            self.dismiss(NotReading())
