"""The operator's work: copying every game to another database, and removing old tables."""

import time

import sqlalchemy as sa

from .database import Database
from .errors import DatabaseNotEmpty
from .schema import LASTING, tables

_ROWS_AT_ONCE = 2000
# Few enough that a move which waits for the same lock hardly notices.
_TABLES_AT_ONCE = 50


def copy(source: Database, target: Database) -> int:
    """Copy one moment of `source`, even during play, into an empty `target`. Gives the number of tables."""
    with source.reading() as reading, target.writing() as writing:
        reading.exec_driver_sql(
            "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if source.shared else "BEGIN"
        )
        source.take_time(reading)
        target.take_time(writing)
        if writing.scalar(sa.select(tables.c.id).limit(1)):
            raise DatabaseNotEmpty(target.name)
        for column in LASTING:
            everything = sa.select(column.table).execution_options(stream_results=True)
            for rows in reading.execute(everything).partitions(_ROWS_AT_ONCE):
                writing.execute(column.table.insert(), [row._asdict() for row in rows])
        return writing.scalar(sa.select(sa.func.count()).select_from(tables)) or 0


def idle_tables(database: Database, since: float) -> list[str]:
    with database.reading() as connection:
        database.take_time(connection)
        return list(connection.scalars(sa.select(tables.c.id).where(tables.c.changed < since)))


def prune(database: Database, since: float) -> int:
    """Remove the tables that have not changed since then. Gives their number."""
    idle, removed = idle_tables(database, since), 0
    for start in range(0, len(idle), _TABLES_AT_ONCE):
        some = tables.c.id.in_(idle[start : start + _TABLES_AT_ONCE])
        still_idle = sa.select(tables.c.id).where(some, tables.c.changed < since).order_by(tables.c.id)
        began = time.monotonic()
        with database.writing() as connection:
            ids = connection.scalars(still_idle.with_for_update()).all()
            for column in LASTING:
                connection.execute(column.table.delete().where(column.in_(ids)))
        removed += len(ids)
        time.sleep(time.monotonic() - began)  # SQLite's lock has no queue, so leave the server its turn.
    return removed
