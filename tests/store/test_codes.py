import pytest

from langur_burja.store import codes as module
from langur_burja.store.codes import KEPT_FOR, PERIOD, Codes
from langur_burja.store.errors import NoFreeCode
from langur_burja.store.log import Log
from langur_burja.store.opening import open_database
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
        assert codes.table_of("123456") == "old"
        assert codes.give("new", 2 * KEPT_FOR + 1) == "123456"
        assert (codes.table_of("123456"), codes.code_of("old")) == ("new", None)


def test_wrong_codes_are_counted_by_address_and_period(db):
    with open_database(db) as database:
        codes = Codes(database)
        for address in ("one", "one", "two"):
            codes.count_wrong(address, 5)
        assert [codes.wrong_tries(address, 6) for address in ("one", "two", "three")] == [2, 1, 0]
        assert codes.wrong_tries("one", PERIOD) == 0
