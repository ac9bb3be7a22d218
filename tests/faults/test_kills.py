import pytest

from tests.faults.audit import Broken
from tests.faults.kills import kill_often


def test_kill_9_loses_doubles_and_changes_nothing(db):
    assert kill_often(db, 3)["kills"] == 3


def test_the_check_fails_a_server_that_acknowledges_before_the_commit(tmp_path):
    with pytest.raises(Broken, match="acknowledged but lost"):
        kill_often(tmp_path / "games.db", 3, module="tests.faults.hasty")
