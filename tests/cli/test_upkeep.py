"""backup, restore and prune."""

import json
import os
import re
import shlex
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from langur_burja.store import copying
from langur_burja.store.log import Log
from langur_burja.store.opening import open_database
from langur_burja.store.schema import LASTING, REVISION
from tests.cli.command import run
from tests.fixtures import *  # noqa: F403
from tests.postgres import shared_postgres
from tests.serving import ServerProcess, SteeredClock, served
from tests.store.games import evening, rounds, save


def command(*words, status=0):
    return run(shlex.join(map(str, words)), status)


def counted(*words):
    printed, _ = command(*words, "--json")
    return json.loads(printed)["tables"]


def refusal(*words):
    _, said = command(*words, status=2)
    return said


def test_a_backup_restores_into_either_database_with_seats_and_codes(db, tmp_path, phones):
    with served(tmp_path, db=db) as server:
        phone = phones(server)
        table = phone.open("आमा", "B")
        code = phone.post(f"/api/tables/{table}/invite").json()["code"]
        before = phone.watch(table)
        before.move("lay", symbol="heart", amount=25)
        assert counted("backup", tmp_path / "backup.db", "--db", db) == 1
    for target in (tmp_path / "restored.db", shared_postgres().new_database()):
        assert counted("restore", tmp_path / "backup.db", "--db", target) == 1
        with served(tmp_path, db=target) as phone.server:
            line = phone.watch(phone.post("/api/join", {"code": code}).json()["id"])
            assert (line.play["stakes"], line.you) == (before.play["stakes"], before.you)
            line.move("done")
        assert "already holds games" in refusal("restore", tmp_path / "backup.db", "--db", target)


def test_a_backup_during_play_holds_one_moment(db, tmp_path):
    with open_database(db, serving=True) as live, open_database(tmp_path / "copy.db") as copy:
        log = Log(live)
        states = [evening(log)]

        def play_a_round(*_):
            with ThreadPoolExecutor(1) as thread:
                states.append(thread.submit(save, log, rounds(states[-1])).result())

        sa.event.listen(copy.engine, "after_execute", play_a_round)
        copying.copy(live, copy)
        sa.event.remove(copy.engine, "after_execute", play_a_round)
        copied = Log(copy).load("one")
        with copy.reading() as connection:
            assert connection.exec_driver_sql("SELECT count(*) FROM entries").scalar() == copied.seq
    assert copied in states[:-1]


def test_a_backup_replaces_no_file_and_leaves_none_when_it_fails(tmp_path):
    (tmp_path / "kept").write_text("precious")
    assert "exists already" in refusal("backup", tmp_path / "kept", "--db", tmp_path / "games.db")
    assert "games.db" in refusal("backup", tmp_path / "new.db", "--db", tmp_path / "games.db")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("kept", "precious")]


def test_prune_removes_only_old_tables_and_all_of_each(db, tmp_path, phones):
    clock, day = SteeredClock(), 24 * 3600
    clock.advance(-10 * day)
    with served(tmp_path, db=db, clock=clock) as server:
        phone = phones(server)
        old, played = phone.open("A", "B"), phone.open("A", "B")
        phone.post(f"/api/tables/{old}/invite")
        line = phone.watch(old)
        clock.advance(9 * day)
        phone.watch(played).move("lay", symbol="heart", amount=5)
        assert [counted("prune", "--days", 5, "--db", db, *dry) for dry in (["--dry-run"], [], [])] == [
            1,
            1,
            0,
        ]
        assert line.close_code() == 4404
    with open_database(db) as database, database.reading() as connection:
        assert {table for column in LASTING for table in connection.scalars(sa.select(column))} == {played}


@pytest.mark.parametrize("days", ["0", "-1", "soon"])
def test_prune_needs_a_real_age(days, tmp_path):
    assert "--days" in refusal("prune", "--days", days, "--db", tmp_path / "games.db")


@pytest.fixture
def backup(tmp_path):
    """Of two tables. The first has a snapshot, which is newer than the entries that tests damage."""
    with open_database(tmp_path / "games.db") as database:
        log = Log(database)
        save(log, rounds(evening(log, "one"), 70))
        evening(log, "two")
    counted("backup", tmp_path / "backup.db", "--db", tmp_path / "games.db")
    return tmp_path / "backup.db"


def damage(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        assert connection.execute(statement).rowcount == 1


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: os.truncate(path, path.stat().st_size - 100),
        lambda path: os.truncate(path, path.stat().st_size - 4096),
        lambda path: damage(path, "UPDATE entries SET body = x'7b' WHERE seq = 9"),
        lambda path: damage(path, "DELETE FROM entries WHERE seq = 9"),
        lambda path: damage(path, "DELETE FROM tables WHERE id = 'two'"),
    ],
    ids=["100 bytes short", "a page short", "a torn entry", "a lost entry", "a lost table"],
)
def test_a_damaged_backup_is_refused_whole(backup, postgres_db, harm):
    harm(backup)
    for target in (backup.with_name("new.db"), postgres_db):
        assert re.search("damaged|malformed", refusal("restore", backup, "--db", target))
        with open_database(target) as database, database.reading() as connection:
            assert not any(connection.scalars(sa.select(column)).all() for column in LASTING)


def test_a_backup_names_a_damaged_table_and_writes_nothing(backup):
    games, new = backup.with_name("games.db"), backup.with_name("new.db")
    damage(games, "UPDATE entries SET body = x'7b' WHERE seq = 9")
    assert "cannot be replayed: one." in refusal("backup", new, "--db", games)
    assert not new.exists()


def test_a_round_that_was_played_after_the_backup_gets_a_new_secret_each_time(backup, postgres_db):
    def seal_in(location):
        with open_database(location) as database:
            table = Log(database).load("one")
        return table.seal.secret, table.resealed

    restored, copied = backup.with_name("restored.db"), shutil.copy(backup, backup.with_name("copied.db"))
    for target in (restored, postgres_db):
        counted("restore", backup, "--db", target)
    for _ in range(2):
        with ServerProcess(copied):
            pass
    secrets, counts = zip(*map(seal_in, (backup, restored, postgres_db, copied)), strict=True)
    assert (len(set(secrets)), counts) == (4, (0, 1, 1, 1))


def test_format_1_is_backed_up_and_restored_and_stays_as_its_release_wrote_it(db, tmp_path):
    golden = Path(__file__).parents[1] / "golden" / "format-1" / "games.sqlite"
    old, again = Path(shutil.copy(golden, tmp_path / "old.db")), tmp_path / "again.db"
    assert counted("backup", again, "--db", old) == counted("restore", old, "--db", db) == 4
    assert old.read_bytes() == golden.read_bytes()
    with open_database(again, revision=None) as backed_up, open_database(db, revision=None) as restored:
        assert (backed_up.revision, restored.revision) == ("0001", REVISION)
