"""A connection that is reset while it is being accepted."""

import asyncio
import select
import socket
import struct
import sys
from asyncio.proactor_events import BaseProactorEventLoop

import pytest

from langur_burja.web.windows import keep_accepting
from tests.serving import PATIENCE, is_ready


class Proactor:
    """Stands in for Windows under CPython's own loop. The first connection fails as a reset one does."""

    def __init__(self):
        self.waiting, self.reset = None, False

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        self.waiting = listener, self.loop.create_future()
        return self.waiting[1]

    def select(self, timeout):
        if self.waiting and select.select([self.waiting[0]], [], [], timeout)[0]:
            (listener, future), self.waiting = self.waiting, None
            connection, address = listener.accept()
            if self.reset:
                future.set_result((connection, address))
            else:
                self.reset = True
                connection.close()
                future.set_exception(OSError(22, "The specified network name is no longer available"))
        return []

    def close(self):
        self.waiting = None


@pytest.mark.parametrize("mended", [False, True])
def test_the_proactor_loop_goes_on_listening(mended):
    proactor = Proactor()
    if mended:
        keep_accepting(proactor)
    loop = BaseProactorEventLoop(proactor)
    outcome = loop.create_future()
    loop.set_exception_handler(lambda *_: outcome.set_result("failed"))
    loop._make_socket_transport = lambda connection, *_, **__: outcome.set_result(
        connection.close() or "served"
    )
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()),
        socket.create_connection(listener.getsockname()),
    ):
        loop._start_serving(asyncio.Protocol, listener)
        ended = loop.run_until_complete(asyncio.wait_for(outcome, PATIENCE))
        assert (ended, listener.fileno() != -1) == (("served", True) if mended else ("failed", False))
        for accepting in loop._accept_futures.values():
            accepting.cancel()
        proactor.close()
        loop.run_until_complete(asyncio.sleep(0))
        loop.close()


def test_real_resets_leave_the_server_listening(server):
    at_once = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(50):
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
            line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
    assert is_ready(server.url)
