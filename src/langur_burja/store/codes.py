"""The six-digit codes that lead to tables."""

import secrets

import sqlalchemy as sa

from .database import Database
from .errors import NoFreeCode
from .schema import codes, tables
from .tries import attempt

# Seconds. A code may pass to another table once its own has lain still this long.
KEPT_FOR = 30 * 24 * 3600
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

    def table_of(self, code: str, address: str, most_wrong: int, now: float) -> str | None:
        """Past the limit even a right code is refused, or guessing could go on."""
        query = sa.select(codes.c.table_id).where(codes.c.code == code)
        found: str | None = attempt(self._database, address, most_wrong, now, lambda each: each.scalar(query))
        return found


def _draw() -> str:
    """Never with a leading zero, which a phone or a spreadsheet would drop."""
    return str(100_000 + secrets.randbelow(900_000))


def _code_of(connection: sa.Connection, table_id: str) -> str | None:
    found: str | None = connection.scalar(sa.select(codes.c.code).where(codes.c.table_id == table_id))
    return found


def _free_if_idle(connection: sa.Connection, code: str, since: float) -> None:
    played = sa.exists().where(tables.c.id == codes.c.table_id, tables.c.changed > since)
    connection.execute(codes.delete().where(codes.c.code == code, codes.c.given <= since, ~played))
