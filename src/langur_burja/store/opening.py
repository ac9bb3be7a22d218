"""Opening a database: making sure that it is ours, and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from . import errors
from .database import Database
from .schema import REVISION, VERSION_TABLE

_MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = int.from_bytes(b"langur")


@contextmanager
def open_database(location: str | Path, *, serving: bool = False, create: bool = True) -> Iterator[Database]:
    """A database with today's schema, or a `Refusal`. Only one process may be `serving` a SQLite file."""
    with Database(location) as database:
        try:
            if database.path:
                _find_file(database.path, create)
            with database.reading() as connection:
                revision = _revision(database, connection)
            if revision is None and not create:
                raise errors.NotOurDatabase(database.name)
            if database.path and serving:
                _take_file(database)
            if revision != REVISION:
                _migrate(database)
        except errors.StoreUnavailable as error:
            raise errors.UnusableDatabase(database.name, error.reason) from None
        except (OSError, sqlite3.Error) as error:
            raise errors.UnusableDatabase(
                database.name, getattr(error, "strerror", None) or str(error)
            ) from None
        yield database


def _find_file(path: Path, create: bool) -> None:
    if create and not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It will hold the secrets of throws to come.
    path.stat()


def _revision(database: Database, connection: sa.Connection) -> str | None:
    names = sa.inspect(connection).get_table_names()
    if VERSION_TABLE not in names:
        if names and not database.shared:
            raise errors.NotOurDatabase(database.name)
        return None
    revision: str | None = connection.scalar(sa.text(f"SELECT version_num FROM {VERSION_TABLE}"))
    if revision and revision > REVISION:  # Revisions are numbered in order.
        raise errors.NewerDatabase(database.name)
    return revision


def _take_file(database: Database) -> None:
    # SQLite's own lock on a second file works on every system, and ends with the process, however that ends.
    lock = sqlite3.connect(f"{database.path}-lock", timeout=0, check_same_thread=False)
    database.held.enter_context(closing(lock))
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise errors.DatabaseInUse(database.name) from None
    with database.reading() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def _migrate(database: Database) -> None:
    from alembic import command, config  # Slow to import, and so left out of most starts.

    with database.writing() as connection:
        database.take_time(connection)
        if database.shared:  # Of several nodes that start together, the later ones find the work done.
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        if _revision(database, connection) != REVISION:
            settings = config.Config(attributes={"connection": connection})
            settings.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
            command.upgrade(settings, REVISION)
