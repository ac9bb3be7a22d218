"""The event loop on Windows, which closes the listener when one connection is reset while being accepted.

That is https://github.com/python/cpython/issues/93821. The other loop there stops at 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

# Seconds, so that a failure that lasts does not take a whole core.
_PAUSE = 0.01


def keep_accepting(proactor: Any) -> None:
    """Have the proactor try again, so that its loop hears of no failure while the listener is open."""
    accept: Callable[[socket.socket], Awaitable[object]] = proactor.accept

    async def next_connection(listener: socket.socket) -> object:
        while True:
            try:
                return await accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
            await asyncio.sleep(_PAUSE)

    proactor.accept = lambda listener: asyncio.create_task(next_connection(listener))


if sys.platform == "win32":

    def event_loop() -> asyncio.AbstractEventLoop:
        proactor = asyncio.IocpProactor()
        keep_accepting(proactor)
        return asyncio.ProactorEventLoop(proactor)
