"""The password for opening tables."""

import pytest

from langur_burja.service.limits import Limits
from tests.serving import ServerProcess, new_period, served

PASSWORD = "दशैं café"


def give(phone, password):
    answer = phone.post("/api/password", {"password": password})
    if answer.is_success:
        phone.headers["cookie"] += f"; admitted={answer.cookies['admitted']}"
    return answer.json().get("code")


def refusal(phone):
    return phone.post("/api/tables").json().get("code")


def test_a_host_needs_it_and_guests_do_not(tmp_path, phones):
    with ServerProcess(tmp_path / "games.db", env={"LANGUR_BURJA_PASSWORD": PASSWORD}) as server:
        host, guest = phones(server), phones(server)
        assert (refusal(host), give(host, "दशैं")) == ("password-needed", "wrong-password")
        assert give(host, "दशैं cafe\u0301 ") is None
        table = host.open("A", start=False)
        code = host.post(f"/api/tables/{table}/invite").json()["code"]
        assert guest.sit(guest.post("/api/join", {"code": code}).json()["id"], "B").seat == 1
        guest.headers["cookie"] += ";" + host.headers["cookie"].partition(";")[2]
        assert refusal(guest) == "password-needed"
        assert "café" not in server.output


@pytest.mark.parametrize("by_cookie", [False, True])
def test_wrong_tries_are_limited_however_they_are_made(db, tmp_path, phones, by_cookie):
    with served(
        tmp_path, clock=new_period(), db=db, password=PASSWORD, limits=Limits(wrong_passwords=2)
    ) as server:
        phone = phones(server)
        assert [refusal(phone) for _ in range(3)] == ["password-needed"] * 3
        for guess in "ab":
            refusal(phones(server, cookie=f"admitted={guess}")) if by_cookie else give(phone, guess)
        assert give(phone, PASSWORD) == "too-many-wrong-passwords"
        assert give(phones(server, x_forwarded_for="192.0.2.7"), PASSWORD) is None
        assert phone.post("/api/join", {"code": "000000"}).json()["code"] == "no-such-code"


def test_other_peoples_wrong_tries_do_not_lock_out_a_host_who_is_in(db, tmp_path, phones):
    with served(
        tmp_path, clock=new_period(), db=db, password=PASSWORD, limits=Limits(wrong_passwords=1)
    ) as server:
        host, guest = phones(server), phones(server)
        assert give(host, PASSWORD) is None
        assert [give(guest, "a"), give(guest, PASSWORD)] == ["wrong-password", "too-many-wrong-passwords"]
        assert host.open("A", start=False)
