"""Two real processes on one PostgreSQL database, with each table's players spread over both."""

import pytest

from tests.faults.crowd import Crowd
from tests.postgres import Postgres, execute
from tests.serving import ServerProcess, is_ready, wait_until

LISTENERS = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"


@pytest.fixture(scope="module")
def postgres():
    with Postgres("-c", "fsync=off") as own:  # Its processes are ended, but no power is cut.
        yield own


@pytest.fixture
def nodes(postgres):
    db = postgres.new_database()
    with ServerProcess(db) as one, ServerProcess(db) as two:
        yield one, two
        assert "Traceback" not in one.output + two.output


def test_one_of_two_nodes_dies_mid_round_and_stays_dead(nodes, phones):
    with Crowd(phones, *nodes) as crowd:
        nodes[0].kill()
        wait_until(lambda: crowd.disturbances >= len(crowd.players) // 2)
        crowd.check()


def test_postgresql_crashes_and_restarts_and_then_the_listeners_are_cut(postgres, nodes, phones):
    with Crowd(phones, *nodes) as crowd:
        postgres.stop()
        try:
            wait_until(lambda: not any(is_ready(node.url) for node in nodes))
        finally:
            postgres.start()
        crowd.check()
        assert crowd.disturbances
        assert [player.connections for player in crowd.players] == [1] * len(crowd.players)

        for _ in range(3):
            wait_until(lambda: len(execute(postgres.url(), f"SELECT pid {LISTENERS}")) == 2)
            execute(postgres.url(), f"SELECT pg_terminate_backend(pid, 5000) {LISTENERS}")
        crowd.check()
