"""Progress on standard error: a bar at a terminal, and a line for each tenth in a log."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from time import monotonic

_QUIET_SECONDS = 3


@contextmanager
def progress(label: str, steps: int) -> Iterator[Callable[[], object]]:
    """Gives a function to call after each step."""
    if not sys.stderr.isatty():
        yield _lines(label, steps)
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        yield partial(bar.advance, bar.add_task(label, total=steps))


def _lines(label: str, steps: int) -> Callable[[], None]:
    made, began = count(1), monotonic()

    def advance() -> None:
        done = next(made)
        if done * 10 // steps > (done - 1) * 10 // steps and monotonic() - began > _QUIET_SECONDS:
            print(f"{label}: {done / steps:.0%}", file=sys.stderr)

    return advance
