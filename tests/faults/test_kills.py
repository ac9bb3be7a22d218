import pytest

from tests.faults.audit import Broken
from tests.faults.kills import kill_often
from tests.serving import ServerProcess, free_port


def test_kill_9_loses_doubles_and_changes_nothing(db):
    assert kill_often(db, 3)["kills"] == 3


def test_the_check_fails_a_server_that_acknowledges_before_the_commit(tmp_path):
    with pytest.raises(Broken, match="acknowledged but lost"):
        kill_often(tmp_path / "games.db", 3, module="tests.faults.hasty")


def test_another_server_on_the_port_is_not_taken_for_the_one_under_test(tmp_path, server):
    with (
        pytest.raises(AssertionError, match="choose another port"),
        ServerProcess(tmp_path / "games.db", server.port),
    ):
        pass


def test_a_port_that_waits_for_its_server_is_not_given_out_again():
    assert len({free_port() for _ in range(400)}) == 400
