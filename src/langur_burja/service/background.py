"""The service's tasks, and the threads for all that would block its loop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, TypeVarTuple

from langur_burja.store.errors import StoreUnavailable

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

logger = logging.getLogger(__name__)


class Threads(ThreadPoolExecutor):
    def __call__(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(self, work, *arguments)


class Background:
    """Each kind of work has its own threads, so that a long record or a slow bot delays no move."""

    def __init__(self) -> None:
        self.write = Threads(1, "write")
        self.read = Threads(3, "read")
        self.replay = Threads(1, "replay")
        self.downloads = Threads(1, "downloads")
        self.reviews = Threads(1, "reviews")
        self.bots = Threads(2, "bots")
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def on_demand(self, work: Callable[[], Awaitable[object]]) -> Callable[[], None]:
        """A trigger that has `work` run. However often it is called during one run, one more run follows."""
        wanted = asyncio.Event()

        async def run() -> None:
            while await wanted.wait():
                wanted.clear()
                await _log_errors(work)

        self.start(run())
        return wanted.set

    def every(self, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        async def repeat() -> None:
            while True:
                await _log_errors(work)
                await asyncio.sleep(seconds)

        self.start(repeat())

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for threads in (self.write, self.read, self.replay, self.downloads, self.reviews, self.bots):
            threads.shutdown(wait=False, cancel_futures=True)


async def _log_errors(work: Callable[[], Awaitable[object]]) -> None:
    try:
        await work()
    except StoreUnavailable:
        pass  # The next run tries again, and the health check has told the operator.
    except Exception:
        logger.exception("Background work failed.")
