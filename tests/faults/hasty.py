"""The server with a planted fault: it acknowledges first, and commits a moment later."""

import queue
import threading
import time

from langur_burja.cli import main
from langur_burja.store.log import Log

_append, _unsaved = Log.append, queue.SimpleQueue()


def _promise(log, changes):
    _unsaved.put((time.monotonic() + 0.2, log, changes))
    return set()


def _save_late():
    while True:
        at, log, changes = _unsaved.get()
        time.sleep(max(at - time.monotonic(), 0))
        _append(log, changes)


if __name__ == "__main__":
    Log.append = _promise
    threading.Thread(target=_save_late, daemon=True).start()
    main()
