from langur_burja.service import limits
from langur_burja.service.limits import Allowance, Limits
from tests.phone import HOUSE
from tests.serving import served, wait_until


def test_an_allowance_is_spent_by_key_and_earned_back(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    allowance = Allowance(3, 30)
    assert [allowance.spend(key) for key in "aaaab"] == [True, True, True, False, True]
    now[0] = 10
    allowance.forget_idle()
    assert [allowance.spend("a"), allowance.spend("a")] == [True, False]


def test_a_class_of_forty_behind_one_address_meets_no_limit(server, phones):
    teacher = phones(server)
    table = teacher.open("Teacher", None, setup=HOUSE)
    code = teacher.post(f"/api/tables/{table}/invite").json()["code"]
    for pupil in [phones(server) for _ in range(40)]:
        assert [
            pupil.post("/api/join", {"code": typed}).status_code for typed in ("000001", "000002", code)
        ] == [404, 404, 200]
        pupil.open("Me", None)
        pupil.watch(table)
        assert pupil.get(f"/api/tables/{table}/record.csv").status_code == 200


def test_each_rate_is_refused_by_name(tmp_path, phones):
    with served(tmp_path, limits=Limits(commands=6, talk=2, tables=1, records=1, wrong_codes=1)) as server:
        phone = phones(server)
        table = phone.open("A", "B")
        assert phone.post("/api/tables").json()["code"] == "too-many-tables"
        assert [phone.get(f"/api/tables/{table}/record.json").status_code for _ in range(2)] == [200, 429]

        code = phone.post(f"/api/tables/{table}/invite").json()["code"]
        tries = [
            phone.post("/api/join", {"code": typed}).json().get("code")
            for typed in ("000000", code, f"/t/{table}")
        ]
        assert tries == ["no-such-code", "too-many-wrong-codes", None]
        assert (
            phones(server, x_forwarded_for="192.0.2.7").post("/api/join", {"code": code}).status_code == 200
        )

        line = phone.watch(table)
        shouts = [line.send("shout", seat=0, cry="ha-ha") for _ in range(3)]
        assert (line.outcome(shouts[-1]), len(line.talk)) == ("too-much-talk", 2)
        flood = [line.send_move("lay", symbol="heart", amount=5) for _ in range(9)]
        assert (line.outcome(flood[-1]), line.refusals[flood[-1]]["retry"]) == ("too-fast", True)


def test_watchers_tabs_and_sockets_are_counted_and_watchers_never_keep_a_player_out(tmp_path, phones):
    with served(tmp_path, limits=Limits(watchers=1, tabs=2, sockets=4)) as server:

        def refusal(line):
            return line.close_code(), line.refusals[None]["code"]

        host = phones(server)
        table, other = host.open("A", "B"), host.open("A", "B")
        watcher = phones(server).watch(table)
        assert refusal(phones(server).dial(table)) == (4429, "too-many-watchers")
        host.watch(table), host.watch(table)
        assert refusal(host.dial(table)) == (4429, "too-many-sockets")
        host.watch(other)
        assert refusal(host.dial(other)) == (4429, "too-many-sockets")
        watcher.socket.close()
        wait_until(lambda: server.service.sockets.by_address.total() == 3)
        phones(server).watch(table)
