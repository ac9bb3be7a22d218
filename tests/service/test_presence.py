"""Who is away, and what the clock does about it."""

import pytest

from langur_burja.service import room, rooms
from langur_burja.service.limits import Limits
from langur_burja.table.due import BETTING_GRACE, HOST_GRACE
from tests.phone import HOUSE
from tests.serving import SteeredClock, served, wait_until


def away(line):
    return [seat.get("away", False) for seat in line.table["seats"]]


@pytest.fixture
def no_linger(monkeypatch):
    monkeypatch.setattr(room, "_LINGER", 0)


def test_a_reload_shows_to_nobody(server, phones):
    host, guest = phones(server), phones(server)
    table = host.open("A", start=False)
    old, staying = guest.sit(table, "B"), host.watch(table)
    staying.ping()
    seen, sockets = len(staying.heard), server.service.rooms.open[table].watchers
    old.socket.close()
    wait_until(lambda: len(sockets) == 1)
    guest.watch(table)
    staying.ping()
    assert staying.heard[seen:] == ['{"type":"pong"}']


def test_a_player_is_present_until_their_last_socket_closes(server, phones, no_linger):
    host, guest = phones(server), phones(server)
    table = host.open("A", start=False)
    old, new, other = guest.sit(table, "B"), guest.watch(table), host.watch(table)
    old.socket.close()
    wait_until(lambda: len(server.service.rooms.open[table].watchers) == 2)
    phones(server).watch(table)  # Heads are counted whenever someone comes.
    other.ping()
    assert away(other) == [False, False]
    new.socket.close()
    other.until(lambda: away(other) == [False, True])


def test_a_hidden_or_silent_page_is_away_until_it_speaks(tmp_path, phones):
    with served(tmp_path, limits=Limits(silence=0.5)) as server:
        host = phones(server)
        line = host.watch(host.open("A", start=False))
        line.until(lambda: away(line) == [True])
        line.ping()
        assert away(line) == [False]
        line.ping(hidden=True)
        assert away(line) == [True]


def test_the_hosts_successor_really_hosts(tmp_path, phones, no_linger):
    clock = SteeredClock()
    with served(tmp_path, clock=clock) as server:
        table = phones(server).open("A", start=False)
        heir = phones(server).sit(table, "B")
        assert heir.ask("start") == "not-the-host"
        clock.advance(HOST_GRACE)
        heir.until(lambda: heir.you["host"])
        heir.do("configure", setup={"settings": {"game": "match", "rounds": 3}})
        assert heir.ask("remove", seat=0) == "founder-stays"
        heir.do("add-bot")
        heir.do("start")
        assert (heir.table["phase"], heir.table["settings"]["rounds"]) == ("staking", 3)


def test_a_sleeping_phone_does_not_block_the_computers_house(tmp_path, phones):
    clock = SteeredClock(0)
    with served(tmp_path, clock=clock) as server:
        host = phones(server)
        table = host.open(None, "A", setup=HOUSE)
        awake, asleep = host.watch(table), phones(server).sit(table, "B")
        awake.move("lay", symbol="heart", amount=3)
        awake.move("done")
        clock.advance(60)
        asleep.ping(hidden=True)
        assert asleep.play["round"] == 1
        clock.advance(BETTING_GRACE)
        awake.until(lambda: awake.play["round"] == 2)


def test_an_empty_table_leaves_memory_and_keeps_seat_chips_and_clock(
    tmp_path, phones, no_linger, monkeypatch
):
    monkeypatch.setattr(rooms, "KEPT_EMPTY", 0.2)
    clock = SteeredClock()
    with served(tmp_path, clock=clock) as server:
        phone = phones(server)
        untimed, timed = phone.open("A", "B"), phone.open("A", "B", setup={"clock": 60})
        line = phone.watch(untimed)
        line.move("lay", symbol="heart", amount=25)
        line.socket.close()
        wait_until(lambda: not server.service.rooms.open)
        clock.advance(600)
        wait_until(lambda: server.service.rooms.counts["entries"] > 1)
        assert phone.look(timed)["play"]["ready"] == [0]
        line = phone.watch(untimed)
        assert (line.seat, line.play["stakes"][0]) == (0, {"heart": 25})
