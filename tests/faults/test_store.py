"""The database refuses writes for a while."""

import sqlite3
from contextlib import closing, contextmanager

import psutil
import psycopg
import pytest

from tests.faults.crowd import Crowd
from tests.postgres import execute
from tests.serving import ServerProcess, is_ready, wait_until

# A real PostgreSQL cannot be given a small disk without root, so this raises its error for one.
NO_SPACE = """
CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;
CREATE TRIGGER no_space BEFORE INSERT ON entries EXECUTE FUNCTION no_space();
"""


@contextmanager
def full(server):
    if "://" in str(server.db):
        execute(server.db, NO_SPACE)
        yield
        execute(server.db, "DROP FUNCTION no_space CASCADE")
    elif hasattr(psutil, "RLIMIT_FSIZE"):  # The kernel refuses every write past a file's first page.
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
    else:
        pytest.skip("This system cannot limit the files of a running process")


@contextmanager
def locked(server):
    shared = "://" in str(server.db)
    with closing(psycopg.connect(server.db) if shared else sqlite3.connect(server.db, timeout=30)) as other:
        other.execute("LOCK entries IN EXCLUSIVE MODE" if shared else "BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("fault", [full, locked])
def test_moves_are_refused_clearly_and_play_resumes_by_itself(db, fault, phones):
    with ServerProcess(db) as server, Crowd(phones, server) as crowd:
        with fault(server):
            wait_until(lambda: not is_ready(server.url))
            refusals = wait_until(lambda: [each for memory in crowd.memories for each in memory.put_off])
            assert all("cannot save moves just now" in refusal["message"] for refusal in refusals)
            assert phones(server).post("/api/tables").status_code == 503
            assert phones(server).look(crowd.memories[0].id)["play"]
        crowd.check()
        wait_until(lambda: is_ready(server.url))
        assert server.output.count("Moves are refused until") == server.output.count("works again.") == 1
        assert "Traceback" not in server.output
