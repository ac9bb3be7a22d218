import pytest

from langur_burja.store import codes as module
from langur_burja.store.codes import KEPT_FOR, Codes
from langur_burja.store.errors import NoFreeCode, OutOfTries
from langur_burja.store.log import Log
from langur_burja.store.opening import open_database
from langur_burja.store.tries import PERIOD
from tests.store.games import evening, rounds, save


def test_a_code_passes_on_only_from_a_long_idle_table_and_never_opens_it_again(db, monkeypatch):
    monkeypatch.setattr(module, "_draw", lambda: "123456")
    with open_database(db) as database:
        log, codes = Log(database), Codes(database)
        old, _ = evening(log, "old"), evening(log, "new")
        assert codes.give("old", 0) == codes.give("old", 1) == "123456"
        save(log, rounds(old, now=KEPT_FOR))
        with pytest.raises(NoFreeCode):
            codes.give("new", KEPT_FOR + 1)
        assert codes.table_of("123456", "A", 1, 0) == "old"
        assert codes.give("new", 2 * KEPT_FOR + 1) == "123456"
        assert (codes.table_of("123456", "A", 1, 0), codes.code_of("old")) == ("new", None)


def test_wrong_codes_are_counted_by_address_and_period_and_right_ones_are_free(db):
    with open_database(db) as database:
        codes = Codes(database)
        evening(Log(database))
        right = codes.give("one", 0)
        assert [codes.table_of(code, "A", 2, 5) for code in (right, "1", right, "2")] == ["one", None] * 2
        with pytest.raises(OutOfTries):
            codes.table_of(right, "A", 2, 6)
        assert codes.table_of(right, "B", 2, 6) == codes.table_of(right, "A", 2, PERIOD) == "one"
