"""Wrong codes and passwords, counted in the database so that a limit holds across all nodes."""

from collections.abc import Callable
from typing import TypeVar

import sqlalchemy as sa

from langur_burja.table.seals import digest

from .database import Database
from .errors import OutOfTries
from .schema import wrong_codes

T = TypeVar("T")

# Wrong tries are counted in periods of this many seconds.
PERIOD = 600


def attempt(database: Database, who: str, most: int, now: float, check: Callable[[sa.Connection], T]) -> T:
    """What `check` finds. Finding nothing is a wrong try, and after `most` of those nothing is checked.

    The count's row stays locked from reading it to raising it, so tries that come together take turns.
    """
    period, tries = int(now // PERIOD), wrong_codes.c.tries
    row = {"period": period, "address": digest(who)}
    # A count only rises. So a flood is refused without the lock, which would hold up other nodes' moves.
    with database.reading() as connection:
        if (connection.scalar(sa.select(tries).filter_by(**row)) or 0) >= most:
            raise OutOfTries
    lock = database.insert(wrong_codes).values(**row, tries=0)
    lock = lock.on_conflict_do_update(index_elements=list(row), set_={"tries": tries})
    with database.writing() as connection:
        if connection.execute(lock.returning(tries)).scalar_one() >= most:
            raise OutOfTries
        if not (found := check(connection)):
            connection.execute(wrong_codes.update().filter_by(**row).values(tries=tries + 1))
            connection.execute(wrong_codes.delete().where(wrong_codes.c.period < period - 1))
        return found
