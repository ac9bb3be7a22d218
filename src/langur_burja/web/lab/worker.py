"""A second process for heavy questions. A thread would share the interpreter's lock with every game."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar, cast

from langur_burja.rules.errors import Refusal
from langur_burja.service.errors import Restarting

from .errors import LabBusy, LabGaveUp

T = TypeVar("T")


class Worker:
    """Answers one question at a time. Its process starts when it is first needed."""

    # In seconds: for a question's turn, for its answer, and before an idle process is ended.
    longest_wait, patience, idle = 5.0, 15, 120.0

    def __init__(self, most_waiting: int = 8) -> None:
        self._room = most_waiting
        self._thread = ThreadPoolExecutor(1, "lab")  # It alone talks to the process: no lock is needed.
        self._running: tuple[BaseProcess, Connection] | None = None
        self._timer: asyncio.TimerHandle | None = None

    async def run(self, work: Callable[[], T]) -> T:
        """`work` and its result must pickle."""
        if not self._room:
            raise LabBusy
        loop = asyncio.get_running_loop()
        self._room -= 1
        try:
            return await loop.run_in_executor(self._thread, self._exchange, work, time.monotonic())
        except asyncio.CancelledError:  # Only a server that is stopping cancels a request.
            if running := self._running:
                running[0].kill()
            raise Restarting from None
        finally:
            self._room += 1
            if self._timer:
                self._timer.cancel()
            self._timer = loop.call_later(self.idle, self._thread.submit, self._dismiss)

    def _exchange(self, work: Callable[[], T], asked_at: float) -> T:
        if time.monotonic() - asked_at > self.longest_wait:
            raise LabBusy
        line = self._line()
        with suppress(EOFError, OSError):  # The process has died, and has said why in the log if it could.
            line.send(work)
            if line.poll(self.patience):
                outcome = line.recv()
                if isinstance(outcome, Refusal):
                    raise outcome
                return cast(T, outcome)
        self._dismiss()
        raise LabGaveUp(self.patience)

    def _line(self) -> Connection:
        if self._running and self._running[0].is_alive():
            return self._running[1]
        self._dismiss()
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=[theirs], name="odds lab", daemon=True)
        with theirs:
            process.start()
        self._running = process, ours
        return ours

    def _dismiss(self) -> None:
        if self._running:
            (process, line), self._running = self._running, None
            process.kill()
            process.join()
            line.close()


def _serve(line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is meant for the server.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform != "win32":
        os.nice(5)  # With one core, the games go first.
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while work := line.recv():
            try:
                line.send(work())
            except Refusal as refusal:
                line.send(refusal)


def _follow_parent() -> None:
    """End with the server, even if it is killed in the middle of a question."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
