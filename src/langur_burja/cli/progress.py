"""Progress on standard error: a bar at a terminal, and a line for each tenth in a log."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

_QUIET_SECONDS = 3


@contextmanager
def progress(label: str, steps: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to tell how many of the steps are done."""
    if not sys.stderr.isatty():
        yield _lines(label, steps)
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=steps)
        yield lambda done: bar.update(task, completed=done)


def _lines(label: str, steps: int) -> Callable[[int], None]:
    tenths, began = 0, monotonic()

    def report(done: int) -> None:
        nonlocal tenths
        before, tenths = tenths, done * 10 // steps
        if tenths > before and monotonic() - began > _QUIET_SECONDS:
            print(f"{label}: {tenths / 10:.0%}", file=sys.stderr)

    return report
