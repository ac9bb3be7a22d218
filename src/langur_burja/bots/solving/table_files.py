"""Solved tables as files. A file is one line of format, name and checksum, then compressed numbers."""

import logging
import zlib
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

from . import three_seats
from .arrays import FIVE, STANDARD, RoundRules
from .two_seats import Layout, Solution
from .user_folder import solved_folder

FORMAT = 1
MOST_ROUNDS = 10
SHIPPED = Path(__file__).parents[1] / "tables"

_log = logging.getLogger(__name__)


class DamagedFile(ValueError):
    """The file is cut short or changed, of another format, or for other settings than its name says."""


def file_name(rules: RoundRules, rounds: int) -> str:
    pays = "-".join(map(str, rules.pays[1:]))
    staking = f"least{rules.least * FIVE}-most{rules.most * FIVE}-symbols{rules.symbols}"
    return f"rounds{rounds}-{staking}-pays{pays}.table"


def cubes_name(left: int) -> str:
    return f"three-seats-{left}-left.table"


def pack(name: str, data: bytes | bytearray) -> bytes:
    body = zlib.compress(data, 9)
    return _heading(name, body) + body


def unpack(path: Path, size: int) -> bytes:
    """The `size` bytes in a file. No more than that is read or expanded, whatever the file holds."""
    with path.open("rb") as file:
        heading, body = file.readline(256), file.read(2 * size + 256)
    try:
        data = zlib.decompressobj().decompress(body, size + 1)
    except zlib.error as error:
        raise DamagedFile(path) from error
    if heading != _heading(path.name, body) or len(data) != size:
        raise DamagedFile(path)
    return data


def solution(rules: RoundRules, rounds: int) -> Solution | None:
    """A two-seat solution for at least this many rounds, be it shipped or the user's."""
    if rules == STANDARD:
        return shipped_solution()
    folder = solved_folder()
    found = (kept(folder, rules, longer) for longer in range(rounds, MOST_ROUNDS + 1) if folder)
    return next(filter(None, found), None)


def kept(folder: Path, rules: RoundRules, rounds: int) -> Solution | None:
    """The solution in `folder`, if its file is sound. A file is read again whenever it has changed."""
    try:
        status = (folder / file_name(rules, rounds)).stat()
    except OSError:
        return None
    return _kept(folder, rules, rounds, (status.st_ino, status.st_mtime_ns, status.st_size))


@cache
def shipped_solution() -> Solution:
    return _read(SHIPPED, STANDARD, MOST_ROUNDS)


def shipped_cubes() -> three_seats.Cubes:
    return three_seats.Cubes(_shipped_cubes)


@cache  # Each round has a file of its own, so that a short match loads only its 2.7 MB a round.
def _shipped_cubes(left: int) -> bytes:
    return unpack(SHIPPED / cubes_name(left), three_seats.SIZE)


@lru_cache(maxsize=4)  # The biggest takes 12 MB.
def _kept(folder: Path, rules: RoundRules, rounds: int, version: tuple[int, ...]) -> Solution | None:
    try:
        return _read(folder, rules, rounds)
    except (OSError, DamagedFile):
        _log.warning("Ignoring %s: it is damaged or outdated.", folder / file_name(rules, rounds))
        return None


def _read(folder: Path, rules: RoundRules, rounds: int) -> Solution:
    layout = Layout(rules, rounds)
    return Solution(layout, unpack(folder / file_name(rules, rounds), layout.size * Solution.BYTES))


def _heading(name: str, body: bytes) -> bytes:
    return f"langur-burja {FORMAT} {name} {sha256(body).hexdigest()}\n".encode()
