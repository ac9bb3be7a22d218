"""`backup`, `restore` and `prune`: the operator's commands. All are safe while a server is running."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from ..options import whole
from ..output import JsonFlag, as_text, fail, print_json
from .serve import DbOption, database_location


def backup(
    file: Annotated[Path, typer.Argument(help="The new file.")],
    db: DbOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Copy every game into one new SQLite file. Each is checked, and play can go on.

    Example: langur-burja backup dashain.db
    """
    from tempfile import TemporaryDirectory

    from langur_burja.store import copying

    if file.exists():
        fail(f"{file} exists already, and a backup never replaces a file.")
    try:
        # The file gets its name only when it is whole.
        with TemporaryDirectory(prefix=".backup-", dir=file.parent) as folder:
            unfinished = Path(folder, file.name)
            with failure_explained():
                count = copying.back_up(database_location(db), unfinished)
            unfinished.replace(file)
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}.")
    _report(count, f"Tables copied to {file}", as_json)


def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or the SQLite file of a stopped server.")],
    db: DbOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Copy every game from a SQLite file into an empty database. This also moves games to PostgreSQL.

    Example: langur-burja restore dashain.db --db postgresql:///langur
    """
    from langur_burja.store import copying
    from langur_burja.table.seals import Dice

    with failure_explained():
        count = copying.restore(file, database_location(db), Dice(secrets.token_hex))
    _report(count, "Tables restored", as_json)


def prune(
    days: Annotated[
        int,
        typer.Option(
            parser=whole(1, 100_000), metavar="N", help="Remove tables that have lain still this long."
        ),
    ],
    db: DbOption = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Remove old tables, finished or not, with their records. They are never removed unasked.

    Example: langur-burja prune --days 400
    """
    from langur_burja.store import upkeep
    from langur_burja.store.opening import open_database

    since = time.time() - days * 24 * 3600
    with open_database(database_location(db), create=False) as database, failure_explained():
        count = len(upkeep.idle_tables(database, since)) if dry_run else upkeep.prune(database, since)
    _report(count, "Tables that would be removed" if dry_run else "Tables removed", as_json)


@contextmanager
def failure_explained() -> Iterator[None]:
    from langur_burja.store.errors import StoreUnavailable

    try:
        yield
    except StoreUnavailable as error:
        fail(f"The database failed: {error.reason}.")


def _report(count: int, meaning: str, as_json: bool) -> None:
    if as_json:
        print_json({"tables": count})
    else:
        print(f"{as_text(meaning)}: {count}.")
