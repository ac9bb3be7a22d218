import logging

import pytest

from langur_burja import MatchSettings
from langur_burja.bots.solving import table_files
from langur_burja.bots.solving.arrays import RoundRules
from langur_burja.bots.solving.solver import solve

RULES = RoundRules.of(MatchSettings(most=25))
NAME = table_files.file_name(RULES, 3)


@pytest.fixture(scope="module")
def data():
    return solve(RULES, 3).data


def test_a_table_that_appears_later_is_found_and_serves_shorter_matches(solved, data):
    assert table_files.solution(RULES, 3) is None
    (solved / NAME).write_bytes(table_files.pack(NAME, data))
    assert table_files.solution(RULES, 3).data == table_files.solution(RULES, 1).data == data
    assert table_files.solution(RULES, 4) is None
    assert table_files.solution(RULES._replace(least=2), 3) is None


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: b"Not a table.\nAt all.",
        lambda data: table_files.pack(NAME, data)[:-9],
        lambda data: table_files.pack(NAME, data) + b"more",
        lambda data: table_files.pack(NAME, data)[:500] + b"changed" + table_files.pack(NAME, data)[507:],
        lambda data: table_files.pack(NAME, data).replace(b"langur-burja 1", b"langur-burja 0"),
        lambda data: table_files.pack(table_files.file_name(RULES._replace(symbols=5), 3), data),
        lambda data: table_files.pack(NAME, data[:-1]),
        lambda data: table_files.pack(NAME, data + b"\0"),
    ],
    ids=["empty", "text", "cut", "longer", "changed", "outdated", "other-rules", "too-few", "too-many"],
)
def test_a_bad_file_is_noticed_once_and_ignored_until_it_is_mended(solved, data, spoil, caplog):
    (solved / NAME).write_bytes(spoil(data))
    with caplog.at_level(logging.WARNING):
        assert table_files.solution(RULES, 3) is table_files.solution(RULES, 3) is None
    assert [NAME in message for message in caplog.messages] == [True]
    (solved / "draft").write_bytes(table_files.pack(NAME, data))
    (solved / "draft").replace(solved / NAME)
    assert table_files.solution(RULES, 3).data == data


def test_the_shipped_tables_come_to_under_10_mb():
    assert 0 < sum(path.stat().st_size for path in table_files.SHIPPED.iterdir()) < 10_000_000
