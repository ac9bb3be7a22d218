"""Where the throws stand among a sheet's titles, headers, captions and other columns."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from langur_burja.rules.reading import numeral, plain
from langur_burja.rules.symbols import SYMBOLS

from .. import errors
from ..limits import check
from .cells import Row, face_of, faces_in, is_named, words_in

_DICE, _UNDONE = 11, 15  # Columns of a record's CSV.
# Headers of small numbers that stand before the dice.
_NOT_DICE = {"no", "sn", "throw", "round", "game", "day", "table", "seat", "player", "bet", "stake"}


def counts_in(rows: Sequence[Row]) -> dict[str, int]:
    """Of a sheet that is added up already, with a row for each face and its count."""
    filled = ([cell for cell in row.cells if cell] for row in rows)
    pairs = list(islice((cells for cells in filled if any(map(face_of, cells))), len(SYMBOLS) + 1))
    if not 1 < len(pairs) <= len(SYMBOLS):
        return {}
    counts = {name: numeral(rest[0]) for name, *rest in pairs if len(rest) == 1 and face_of(name)}
    if len(counts) < len(pairs) or not all(re.fullmatch("[0-9]{1,12}", count) for count in counts.values()):
        return {}
    numbered = len(counts) == len(SYMBOLS) and sum(not face_of(count) for count in counts.values()) > 1
    return {name: int(n) for name, n in counts.items()} if numbered or all(map(is_named, counts)) else {}


def exported_throws(rows: Sequence[Row]) -> list[Row]:
    """A record's own CSV has a column for each symbol, and repeats a round's throw for every player."""
    if not rows or not all(is_named(rows[0].cell(column)) for column in range(2, 8)):
        return []
    if faces_in(rows[0].cell(1)) or not (rounds := [row for row in rows if is_named(row.cell(_DICE))]):
        return []
    throws = {
        row.cell(0): Row(row.number, words_in(row.cell(_DICE))) for row in rounds if not row.cell(_UNDONE)
    }
    if not throws:
        raise errors.NoThrows
    return list(throws.values())


def throws_in(rows: Sequence[Row]) -> list[Row]:
    """The rows that are throws, with a word for each die."""
    columns = _columns_of_faces(rows)
    if not columns:
        raise errors.NoThrows
    check("dice", len(columns))
    first = next(
        (at for at, row in enumerate(rows) if _starts_throws(row, columns, rows[at + 1 : at + 2])), None
    )
    if first is None:
        raise errors.NoThrows
    above = [row.cells for row in rows[max(first - 3, 0) : first]]
    body = [row for row in rows[first:] if row.cells not in above and not _is_caption(row, columns)]
    if not body:
        raise errors.NoThrows
    header = rows[first - 1] if first and all(map(rows[first - 1].cell, columns[1:] or columns)) else None
    columns = _columns_of_dice(columns, header, body)
    if len(body) == 1 and not header:
        columns = _with_slip(columns, body[0])
    check("dice", len(columns))
    throws = [Row(row.number, [word for c in columns for word in words_in(row.cell(c))]) for row in body]
    if not header and len(throws[0].cells) > 2 and _counting(throws[0].cells) == 1:
        raise errors.AmbiguousHeader(throws[0].number)
    if not (header and header.cell(columns[-1] + 1)):
        _check_none_beyond(body, columns)
    return [throw for throw in throws if throw.cells]


def _columns_of_faces(rows: Sequence[Row]) -> list[int]:
    """Those with a face in half the rows that have any. Beside names, numbers are something else."""
    held: Counter[int] = Counter()
    named: Counter[int] = Counter()
    count = 0
    for row in rows:
        columns = [column for column, cell in enumerate(row.cells) if faces_in(cell)]
        check("dice", len(columns) or 1)
        held.update(columns)
        named.update(column for column in columns if is_named(row.cells[column]))
        count += bool(columns)
    columns = sorted(column for column in held if 2 * held[column] >= count)
    by_name = [column for column in columns if 2 * named[column] >= held[column]]
    return by_name if 2 * len(by_name) >= len(columns) else columns


def _starts_throws(row: Row, columns: Sequence[int], below: Sequence[Row]) -> bool:
    """A row that is half faces is a throw with a slip, and must not pass for a title."""
    cells = [row.cell(column) for column in columns]
    numbers = _counting(cells)
    if numbers == 0 and len(cells) > 1:
        return False
    if numbers == 1 and len(cells) > 1 and below:  # The dice's numbers, if the row has a word or tops names.
        label, under = row.cell(columns[0] - 1) if columns[0] else "", below[0]
        if is_named(under.cell(columns[0])) or (label[:1].isalpha() and under.cells[0].isdecimal()):
            return False
    if len(cells) > 1 and all(len(cell) == 1 and cell.isdecimal() for cell in cells):
        return True
    words = [word for cell in cells for word in words_in(cell)]
    faces = sum(face_of(word) is not None for word in words)
    return 2 * faces > len(words) or (faces > 0 and 2 * sum(map(bool, map(faces_in, cells))) >= len(cells))


def _is_caption(row: Row, columns: Sequence[int]) -> bool:
    """Such as "Second evening", alone in its row."""
    filled = [cell for cell in row.cells if cell]
    if len(columns) == 1 or len(filled) > 1 or faces_in(filled[0]):
        return False
    faces = [face for word in words_in(filled[0]) if (face := face_of(word))]
    return len(faces) < 2 and not any(isinstance(face, str) for face in faces)


def _columns_of_dice(columns: list[int], header: Row | None, body: Sequence[Row]) -> list[int]:
    """Without those that hold the throw's number or a symbol that was backed."""
    stems = Counter(_stem(header.cell(column)) if header else str(column) for column in columns)
    [(stem, alike)] = stems.most_common(1)
    # Die 1, Die 2, ... for as many dice as a game has, and no other such run.
    numbered = alike in (3, 6) and alike + len(stems) - 1 == len(columns)
    if header and numbered:
        columns = [c for c in range(len(header.cells)) if _heads_a_die(header, c, stem, columns)]
    else:  # What lies between two dice is one, however it is spelt.
        columns = list(range(columns[0], columns[-1] + 1))
    while header and len(columns) > 1 and _heads_no_die(header.cell(columns[0]), body[0].cell(columns[0])):
        columns = columns[1:]
    if len(columns) < 2 or len(body) < 3 or _counting([row.cell(columns[0]) for row in body]) is None:
        return columns
    if len(body) > len(SYMBOLS) or (header and stems[_stem(header.cell(columns[0]))] == 1):
        return columns[1:]
    if not header:
        raise errors.AmbiguousColumn(body[0].number)
    return columns


def _with_slip(columns: list[int], row: Row) -> list[int]:
    """A lone throw that is one die short has a misspelt die at its end, or its start, and not a note."""
    beside = [c for c in (columns[-1] + 1, columns[0] - 1) if c >= 0 and row.cell(c)[:1].isalpha()]
    return sorted(columns + beside[:1]) if len(columns) in (2, 5) else columns


def _stem(head: str) -> str:
    return re.sub(r"[\d\W_]+", "", plain(head))


def _heads_no_die(head: str, below: str) -> bool:
    return re.sub(r"\W", "", plain(head)) in _NOT_DICE and len(words_in(below)) < 2


def _heads_a_die(header: Row, column: int, stem: str, columns: Sequence[int]) -> bool:
    head = header.cell(column)
    return _stem(head) == stem and (bool(stem) or (column in columns and head != ""))


def _check_none_beyond(body: Sequence[Row], columns: Sequence[int]) -> None:
    """A face after the last die is one die too many."""
    named = is_named(body[0].cell(columns[0]))
    for row in body:
        if faces_in(beyond := row.cell(columns[-1] + 1)) and is_named(beyond) == named:
            raise errors.UnevenThrow(row.number, len(columns) + 1, len(columns))


def _counting(cells: Sequence[str]) -> int | None:
    """The first of these cells, if they count up by ones."""
    if not all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return None
    first = int(cells[0])
    return first if all(int(cell) == first + place for place, cell in enumerate(cells)) else None
