import logging

import pytest

from langur_burja import MatchSettings
from langur_burja.bots import shelf
from langur_burja.bots.fives import Terms
from langur_burja.bots.solver import solve

TERMS = Terms.of(MatchSettings(most=25))
NAME = shelf.file_name(TERMS, 3)


@pytest.fixture(scope="module")
def data():
    return solve(TERMS, 3).data


def test_a_table_that_appears_later_is_found_and_serves_shorter_matches(solved, data):
    assert shelf.solution(TERMS, 3) is None
    (solved / NAME).write_bytes(shelf.pack(NAME, data))
    assert shelf.solution(TERMS, 3).data == shelf.solution(TERMS, 1).data == data
    assert shelf.solution(TERMS, 4) is None
    assert shelf.solution(TERMS._replace(least=2), 3) is None


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: b"Not a table.\nAt all.",
        lambda data: shelf.pack(NAME, data)[:-9],
        lambda data: shelf.pack(NAME, data) + b"more",
        lambda data: shelf.pack(NAME, data)[:500] + b"changed" + shelf.pack(NAME, data)[507:],
        lambda data: shelf.pack(NAME, data).replace(b"langur-burja 1", b"langur-burja 0"),
        lambda data: shelf.pack(shelf.file_name(TERMS._replace(symbols=5), 3), data),
        lambda data: shelf.pack(NAME, data[:-1]),
        lambda data: shelf.pack(NAME, data + b"\0"),
    ],
    ids=["empty", "text", "cut", "longer", "changed", "outdated", "other-rules", "too-few", "too-many"],
)
def test_a_bad_file_is_noticed_once_and_ignored_until_it_is_mended(solved, data, spoil, caplog):
    (solved / NAME).write_bytes(spoil(data))
    with caplog.at_level(logging.WARNING):
        assert shelf.solution(TERMS, 3) is shelf.solution(TERMS, 3) is None
    assert [NAME in message for message in caplog.messages] == [True]
    (solved / "draft").write_bytes(shelf.pack(NAME, data))
    (solved / "draft").replace(solved / NAME)
    assert shelf.solution(TERMS, 3).data == data


def test_the_shipped_tables_come_to_under_10_mb():
    assert 0 < sum(path.stat().st_size for path in shelf.SHIPPED.iterdir()) < 10_000_000
