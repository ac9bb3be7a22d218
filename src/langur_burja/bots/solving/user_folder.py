"""Where the user's own solved tables are. The bots know no paths, so they are told."""

from collections.abc import Callable
from pathlib import Path

_find: Callable[[], Path | None] | None = None


def look_in(find: Callable[[], Path | None] | None) -> None:
    """From now on, look for solved tables in `find()`. It is not called until a table is wanted."""
    global _find
    _find = find


def solved_folder() -> Path | None:
    return _find() if _find else None
