"""`sit` against a real server. The host's phone plays in a thread."""

import json
import secrets
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.cli.command import run
from tests.phone import HOUSE, Phones
from tests.serving import PATIENCE, SteeredClock, free_port, served, wait_until

BOTS = """
from langur_burja import Stake

seen, during = [], lambda match: None

def spread(match, seat, rng):
    seen.append(match)
    during(match)
    return Stake(heart=15, club=5)

def broken(match, seat, rng):
    return match.cards[0]
"""
THREE_ROUNDS = {"settings": {"game": "match", "rounds": 3}}


@pytest.fixture(autouse=True)
def bots(tmp_path, monkeypatch):
    (tmp_path / "seated_bots.py").write_text(BOTS)
    monkeypatch.syspath_prepend(tmp_path)
    yield __import__("seated_bots")
    del sys.modules["seated_bots"]


@pytest.fixture
def server(tmp_path):
    with served(tmp_path, clock=SteeredClock(50)) as server:
        yield server


class Host:
    def __init__(self, phones, server, *others, setup=THREE_ROUNDS, start=False):
        self.phone = phones(server)
        self.id = self.phone.open("Aama", *others, start=start, setup=setup)
        self.line = self.phone.watch(self.id)
        self.code = self.phone.post(f"/api/tables/{self.id}/invite").json()["code"]
        self.link = f"{server.url}/t/{self.id}"

    def start(self, seats=2):
        self.line.until(lambda: len(self.line.table["seats"]) == seats)
        self.line.do("start")

    def play(self):
        line = self.line
        while line.table["phase"] != "over":
            line.until(lambda: line.you["hands"][0]["legal"] or line.table["phase"] == "over")
            if moves := line.you["hands"][0]["legal"].get("moves"):
                kind = next(kind for kind in ("throw", "done", "lay") if kind in moves)
                line.move(kind, **({"symbol": "spade", "amount": 5} if kind == "lay" else {}))

    def record(self, game=1):
        return self.phone.get(f"/api/tables/{self.id}/record.json?game={game}").json()

    def beside(self, hosting, words, status=0):
        with ThreadPoolExecutor(1) as thread:
            hosted = thread.submit(hosting)
            printed = run(f"sit {words}", status)
            hosted.result(PATIENCE)
        return printed


@pytest.fixture
def phones():
    with Phones() as phones:
        yield phones


def stakes(record, seat):
    return [each["card"]["lines"][seat]["stake"] for each in record["rounds"]]


def test_a_bot_sits_by_the_code_plays_its_stakes_through_a_rematch_and_leaves(phones, server, bots):
    host = Host(phones, server, None)

    def hosting():
        host.start(seats=3), host.play(), host.line.do("rematch"), host.play()

    code = f"{host.code[:3]} {host.code[3:]}"
    out, _ = host.beside(
        hosting, f"seated_bots:spread {code} --server 127.0.0.1:{server.port} --matches 2 --json"
    )
    results = json.loads(out)["matches"]
    for game, result in enumerate(results, 1):
        record, seat = host.record(game), result["seat"]
        assert (record["seats"][seat]["name"], record["piles"]) == ("spread", result["piles"])
        assert stakes(record, seat) == [{"heart": 15, "club": 5}] * 3
        assert bool(result["score"]) == (seat in record["winners"])
    assert [len(match.cards) for match in bots.seen] == [0, 1, 2] * 2
    assert [list(card.faces) for card in bots.seen[-1].cards] == [
        r["card"]["faces"] for r in record["rounds"][:2]
    ]
    assert host.phone.look(host.id)["seats"][seat]["gone"]


def test_an_abandoned_match_does_not_count(phones, server, bots):
    host, abandoned = Host(phones, server), threading.Event()

    def hosting():
        host.start(), host.line.move("lay", symbol="club", amount=5), host.line.move("done")
        wait_until(lambda: bots.seen), host.line.do("abandon"), abandoned.set()
        host.start(), host.play()

    bots.during = lambda match: abandoned.wait(PATIENCE)
    out, err = host.beside(hosting, f"seated_bots:spread {host.link} --json")
    assert ([result["game"] for result in json.loads(out)["matches"]], "abandoned" in err) == ([2], True)


def test_a_lost_connection_costs_no_chip_and_doubles_none(phones, server, monkeypatch):
    from websockets.sync.client import ClientConnection

    host, send, cut = Host(phones, server), ClientConnection.send, set()

    def flaky(socket, text):
        send(socket, text)
        command = json.loads(text)
        if socket is not host.line.socket and command.get("round") == 2 and command["id"] not in cut:
            cut.add(command["id"])
            socket.close()

    monkeypatch.setattr(ClientConnection, "send", flaky)
    monkeypatch.setattr("langur_burja.cli.bots.remote._RETRY", 0.01)
    _, err = host.beside(lambda: (host.start(), host.play()), f"seated_bots:spread {host.link}")
    assert "connection was lost" in err and len(cut) >= 4
    assert stakes(host.record(), 1) == [{"heart": 15, "club": 5}] * 3


def test_a_bot_that_is_too_slow_for_the_clock_plays_on(phones, tmp_path, bots):
    clock = SteeredClock()
    with served(tmp_path, clock=clock) as server:
        host = Host(phones, server, setup=THREE_ROUNDS | {"clock": 30})

        def dawdle(match):
            if match.round == 1:
                clock.advance(31)
                wait_until(lambda: host.phone.look(host.id)["play"]["round"] > 1)

        bots.during = dawdle
        _, err = host.beside(lambda: (host.start(), host.play()), f"seated_bots:spread {host.link}")
        assert "Round 1: the turn had passed" in err
        assert stakes(host.record(), 1)[1:] == [{"heart": 15, "club": 5}] * 2


def test_a_seats_own_link_hands_it_to_the_bot_in_mid_match(phones, server):
    host, key = Host(phones, server, None, start=True), secrets.token_urlsafe(24)
    host.line.move("lay", symbol="heart", amount=25)
    host.line.do("offer", seat=0, key=key)
    run(f"sit seated_bots:spread {host.link}#seat={key}")
    assert stakes(host.record(), 0) == [{"heart": 15, "club": 5}] * 3


def test_a_crash_is_shown_and_the_match_goes_on_without_the_bot(phones, server):
    host = Host(phones, server)
    _, err = host.beside(lambda: (host.start(), host.play()), f"seated_bots:broken {host.link}", status=2)
    assert "return match.cards[0]" in err and "Seat 0 holds 100, and has staked spade 5." in err
    assert host.record()["over"]


def test_a_bot_that_is_removed_says_so(phones, server):
    host = Host(phones, server)

    def hosting():
        host.line.until(lambda: len(host.line.table["seats"]) == 2)
        host.line.do("remove", seat=1)

    assert "removed" in host.beside(hosting, f"easy {host.link}", status=1)[1]


def test_a_refusal_names_its_cause(phones, server):
    started, house = Host(phones, server, None, start=True), Host(phones, server, setup=HOUSE)
    causes = {
        started.link: "started",
        house.link: "These bots play the match",
        f"12345 --server {server.url}": "12345",
        f"{server.url}/t/{'a' * 16}": "no such table",
        f"123456 --server 127.0.0.1:{free_port()}": "No game answers at",
        "123456 --server ftp://127.0.0.1": "must begin with http",
        f"{house.link} --matches 0": "matches must be from 1",
    }
    for words, cause in causes.items():
        assert cause in run(f"sit easy {words}", status=2)[1]
    assert house.phone.look(house.id)["seq"] == house.line.table["seq"]
