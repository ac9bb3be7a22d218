"""The six-digit codes that lead to tables, and the count of wrong ones tried."""

import secrets

import sqlalchemy as sa

from langur_burja.table.seals import digest

from .database import Database
from .errors import NoFreeCode
from .schema import codes, tables, wrong_codes

# Seconds. A code may pass to another table once its own has lain still this long.
KEPT_FOR = 30 * 24 * 3600
# Wrong codes are counted in periods of this length.
PERIOD = 600
_DRAWS = 50


class Codes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def code_of(self, table_id: str) -> str | None:
        with self._database.reading() as connection:
            return _code_of(connection, table_id)

    def give(self, table_id: str, now: float) -> str:
        """The table's code, which is drawn now if it has none."""
        insert = self._database.insert(codes).on_conflict_do_nothing()
        with self._database.writing() as connection:
            for _ in range(_DRAWS):
                if code := _code_of(connection, table_id):
                    return code
                code = _draw()
                _free_if_idle(connection, code, now - KEPT_FOR)
                connection.execute(insert, {"code": code, "table_id": table_id, "given": now})
        raise NoFreeCode

    def table_of(self, code: str) -> str | None:
        with self._database.reading() as connection:
            found: str | None = connection.scalar(sa.select(codes.c.table_id).where(codes.c.code == code))
        return found

    def wrong_tries(self, address: str, now: float) -> int:
        query = sa.select(wrong_codes.c.tries).filter_by(period=int(now // PERIOD), address=digest(address))
        with self._database.reading() as connection:
            return connection.scalar(query) or 0

    def count_wrong(self, address: str, now: float) -> None:
        period = int(now // PERIOD)
        first = self._database.insert(wrong_codes).values(period=period, address=digest(address), tries=1)
        again = {"tries": wrong_codes.c.tries + 1}
        with self._database.writing() as connection:
            connection.execute(wrong_codes.delete().where(wrong_codes.c.period < period - 1))
            connection.execute(first.on_conflict_do_update(index_elements=["period", "address"], set_=again))


def _draw() -> str:
    """Never with a leading zero, which a phone or a spreadsheet would drop."""
    return str(100_000 + secrets.randbelow(900_000))


def _code_of(connection: sa.Connection, table_id: str) -> str | None:
    found: str | None = connection.scalar(sa.select(codes.c.code).where(codes.c.table_id == table_id))
    return found


def _free_if_idle(connection: sa.Connection, code: str, since: float) -> None:
    played = sa.exists().where(tables.c.id == codes.c.table_id, tables.c.changed > since)
    connection.execute(codes.delete().where(codes.c.code == code, codes.c.given <= since, ~played))
