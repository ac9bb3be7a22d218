"""The WebSocket connection itself, below the game's messages."""

import inspect
import re
import socket
import time

import pytest
import uvicorn
from websockets.frames import Frame, Opcode

from langur_burja.store.log import Log
from langur_burja.web.sockets import connection
from tests.serving import PATIENCE, served, wait_until

UPGRADE = (
    "GET /api/tables/{table}/socket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: {version}\r\nX-Name: é\r\n\r\n"
)


def upgrade(server, table, version=13):
    raw = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    raw.sendall(UPGRADE.format(table=table, version=version).encode())
    return raw


def test_a_message_may_come_in_fragments_and_a_ping_is_answered(server, phones):
    phone = phones(server)
    line = phone.watch(phone.open("A", "B"))
    line.socket.send(['{"type": "rename", "id": "x", ', '"seat": 0, ', '"name": "आमा"}'])
    assert (line.outcome("x"), line.table["seats"][0]["name"]) == (None, "आमा")
    assert line.socket.ping().wait(PATIENCE)


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_text_frame_is_the_librarys_own(size):
    assert connection._text_frame(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)


def test_a_bad_handshake_is_refused(server):
    with upgrade(server, "a" * 16, version=7) as raw:
        assert raw.makefile("rb").read().startswith(b"HTTP/1.1 400")


def test_a_dead_line_is_cut_but_a_quiet_one_that_answers_pings_is_kept(tmp_path, phones, monkeypatch):
    monkeypatch.setattr(connection, "_SILENCE", 0.5)
    with served(tmp_path) as server:
        phone = phones(server)
        table = phone.open("A", "B")
        quiet = phone.watch(table)
        with upgrade(server, table) as dead:
            assert dead.makefile("rb").read().endswith(b"\x89\x00")  # An unanswered ping.
        quiet.move("lay", symbol="heart", amount=5)
        assert server.service.sockets.by_address.total() == 1


def test_a_phone_that_leaves_while_its_table_loads_is_not_counted(tmp_path, phones, monkeypatch, caplog):
    load = Log.load
    monkeypatch.setattr(Log, "load", lambda *arguments: time.sleep(0.2) or load(*arguments))
    with served(tmp_path) as server:
        table = phones(server).open("A", "B")
        upgrade(server, table).close()
        room = wait_until(lambda: server.service.rooms.open.get(table))
        phones(server).watch(table)
        assert len(room.watchers) == server.service.sockets.by_address.total() == 1
    assert not caplog.text


def test_play_goes_on_through_every_call_that_uvicorn_makes_before_it_stops(server, phones):
    source = inspect.getsource(uvicorn.Server)
    assert set(re.findall(r"\bconnection\.(\w+)\(", source)) == {"retire", "shutdown"}
    phone = phones(server)
    line = phone.watch(phone.open("A", "B"))

    async def call(name, *arguments):
        for each in list(server.server_state.connections):
            if isinstance(each, connection.Connection):
                getattr(each, name)(*arguments)

    server.call(call("retire", 5.0))
    line.move("lay", symbol="heart", amount=5)
    server.call(call("shutdown"))
    assert line.close_code() == 1012
