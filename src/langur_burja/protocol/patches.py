"""Sending only what has changed since a socket's last view. docs/protocol.md gives the format."""

from itertools import count
from typing import Any

import msgspec
from msgspec import Raw, Struct

from langur_burja.table.views import TableView, You

from .messages import encode

_numbers = count()


class Patch(Struct, tag="patch", omit_defaults=True):
    """`n` counts the socket's patches since its whole view. `you` comes only when it has changed."""

    n: int
    now: float
    table: Raw
    acks: list[str] = []
    you: You | None = None


class CountingPong(Struct, tag="pong"):
    """With the `n` of the latest patch, so that a page can tell that it has missed that one."""

    n: int


class SharedView:
    """One `TableView` for all of a table's sockets. Each form of it is made once, if it is wanted."""

    __slots__ = ("_number", "_patches", "_plain", "_view", "_whole")

    def __init__(self, view: TableView) -> None:
        self._view, self._number = view, next(_numbers)
        self._whole: Raw | None = None
        self._plain: Any = None
        self._patches: dict[int, Raw] = {}  # By number, or each view would keep all before it alive.

    @property
    def whole(self) -> Raw:
        if self._whole is None:
            self._whole = Raw(encode(self._view))
        return self._whole

    @property
    def plain(self) -> Any:
        if self._plain is None:
            self._plain = msgspec.to_builtins(self._view)
        return self._plain

    def since(self, earlier: "SharedView") -> Raw:
        patch = self._patches.get(earlier._number)
        if patch is None:
            patch = self._patches[earlier._number] = Raw(encode(difference(earlier.plain, self.plain)))
        return patch


def difference(old: Any, new: Any) -> Any:
    """`[value]` replaces, `[]` removes, and an object holds the differences within, by key or by index."""
    if type(old) is dict and type(new) is dict:
        found: dict[Any, Any] = {key: [] for key in old.keys() - new.keys()}
        for key, value in new.items():
            if key not in old:
                found[key] = [value]
            elif value != old[key]:
                found[key] = difference(old[key], value)
        return found
    if isinstance(old, list | tuple) and isinstance(new, list | tuple) and len(old) <= len(new):
        found = {
            index: difference(old[index], value) if index < len(old) else [value]
            for index, value in enumerate(new)
            if index >= len(old) or value != old[index]
        }
        if len(found) < len(new):
            return found
    return [new]
