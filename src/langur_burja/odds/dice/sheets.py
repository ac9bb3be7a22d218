"""Counting the faces in a sheet of throws as people save it, or in one of our own records."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any, Literal, NamedTuple

import msgspec

from langur_burja.rules.errors import UnknownSymbol
from langur_burja.rules.payouts import Payout
from langur_burja.rules.reading import numeral, plain, quoted, read_symbol
from langur_burja.rules.settings import usual_cloth
from langur_burja.rules.symbols import SYMBOLS, Cloth, Symbol

from .. import errors
from ..limits import MOST_RECORD_BYTES, MOST_SHEET_BYTES, check, whole

_FLAG = "flag"
_DICE, _UNDONE = 11, 15  # Columns of a record's CSV.
# Names of the game that are made of the names of its symbols.
_GAME = re.compile(r"langur +burja|jhandi +munda|crown +(?:and|&) +anchor|ल(?:ङ्|ं)गुर +बुर्जा", re.IGNORECASE)
_TITLE_ROWS = 3
# Headers of small numbers that stand before the dice.
_NOT_DICE = {"no", "sn", "throw", "round", "game", "day", "table", "seat", "player", "bet", "stake"}

# A face as it was written: a symbol, a number from 1 to 6, or the flag, which depends on the cloth.
Face = Symbol | int | str


class Tally(NamedTuple):
    """How often each symbol fell, in the cloth's order, which is also what 1 to 6 stand for."""

    counts: dict[Symbol, int]
    dice: int
    cloth: Cloth
    payout: Payout[int] | None = None
    """What a record was played for."""

    @classmethod
    def of(
        cls, faces: Iterable[Symbol], dice: int, cloth: Cloth, payout: Payout[int] | None = None
    ) -> "Tally":
        counts = Counter(faces)
        return cls({panel.symbol: counts[panel.symbol] for panel in cloth.panels}, dice, cloth, payout)


class _Card(msgspec.Struct):
    faces: tuple[Symbol, ...]
    payout: Payout[int]


class _Round(msgspec.Struct):
    card: _Card
    undone: bool = False


class _Record(msgspec.Struct):
    """As much of a record as tells the throws."""

    format: Literal["langur-burja-record"]
    cloth: Cloth
    rounds: list[_Round]


class _Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_tally(data: bytes | str, cloth: Cloth | None = None) -> Tally:
    if len(data) > MOST_RECORD_BYTES:
        raise errors.SheetTooLarge(MOST_SHEET_BYTES // 10**6, MOST_RECORD_BYTES // 10**6)
    text = (data if isinstance(data, str) else _decoded(data)).lstrip("\ufeff")
    if re.match(r"\s*\{", text):
        return _of_record(text)
    if len(data) > MOST_SHEET_BYTES:
        raise errors.SheetTooLarge(MOST_SHEET_BYTES // 10**6, MOST_RECORD_BYTES // 10**6)
    rows = _rows(text)
    if counts := _counts(rows):
        return tally_counts(counts, cloth or usual_cloth(len(SYMBOLS)))
    return _tally(_exported_throws(rows) or _throws(rows), cloth)


def tally_counts(counts: Mapping[Any, int], cloth: Cloth) -> Tally:
    """Of faces that are counted already, each by a name or by 1 to 6."""
    tally = Tally.of((), 1, cloth)
    for name, count in counts.items():
        tally.counts[_symbol(_face(str(name)) or str(name), cloth)] += whole("count of a face", count)
    return tally


def _decoded(data: bytes) -> str:
    """Whatever Excel saves: UTF-8, UTF-16, or the older encodings of Windows and the Mac."""
    from ftfy import guess_bytes

    try:
        text = guess_bytes(data)[0]
    except UnicodeError:
        raise errors.NotASheet from None
    if "\0" in text:
        raise errors.NotASheet
    return text


def _of_record(text: str) -> Tally:
    try:
        record = msgspec.json.decode(text, type=_Record)
    except (ValueError, RecursionError):
        raise errors.NotASheet from None
    cards = [played.card for played in record.rounds if not played.undone]
    if not cards:
        raise errors.NoThrows
    payout = cards[-1].payout
    return Tally.of((face for card in cards for face in card.faces), payout.dice, record.cloth, payout)


def _rows(text: str) -> list[_Row]:
    """Numbered as a spreadsheet does, without the blank ones."""
    # Where semicolons part the cells, 3.0 is written 3,0.
    lines = [
        re.sub(r",0+(?=;|$)", "", line) if ";" in line else line for line in io.StringIO(text, newline=None)
    ]
    filled = [line for line in lines if line.strip()]
    if len(_faces("".join(filled[-1:]))) != 2:  # Of two dice, "Langur Burja" is a throw.
        lines[:_TITLE_ROWS] = map(_without_game, lines[:_TITLE_ROWS])
    # The mark that parts the cells is in most lines. A title's comma is in one.
    spread = {mark: (sum(mark in line for line in filled), text.count(mark)) for mark in "\t;,|"}
    mark = max(spread, key=spread.__getitem__)
    try:
        table = (
            csv.reader(lines, delimiter=mark, skipinitialspace=True)
            if 2 * spread[mark][0] >= len(filled)
            else (re.findall(r'[^\s"]+', line) for line in lines)
        )
        rows = (_Row(number, [cell.strip() for cell in cells]) for number, cells in enumerate(table, 1))
        return [row for row in rows if any(row.cells)]
    except csv.Error:
        raise errors.NotASheet from None


def _without_game(line: str) -> str:
    """The game's name is a title and not two dice, unless another symbol stands beside it."""
    title = _GAME.sub("Title", line, count=1)
    return line if title == line or any(map(_is_named, _words(title))) else title


def _words(cell: str) -> list[str]:
    return re.findall(r"[^\s,;|]+", cell)


@lru_cache(256)
def _face(word: str) -> Face | None:
    name = plain(word).strip("'\"")
    if number := re.fullmatch(r"0?([1-6])(?:\.0+)?(?:e\+0+)?", numeral(word).strip("'\"")):
        return int(number[1])
    with suppress(UnknownSymbol):
        return _FLAG if name == _FLAG else read_symbol(name)
    return None


@lru_cache(256)
def _faces(cell: str) -> tuple[Face, ...]:
    """Of a cell that holds nothing else."""
    faces = [_face(word) for word in _words(cell)]
    return () if None in faces else tuple(face for face in faces if face)


def _is_named(cell: str) -> bool:
    return any(isinstance(face, str) for face in _faces(cell))


def _counts(rows: Sequence[_Row]) -> dict[str, int]:
    """Of a sheet that is added up already, with a row for each face and its count."""
    filled = ([cell for cell in row.cells if cell] for row in rows)
    pairs = list(islice((cells for cells in filled if any(map(_face, cells))), len(SYMBOLS) + 1))
    if not 1 < len(pairs) <= len(SYMBOLS):
        return {}
    counts = {name: numeral(rest[0]) for name, *rest in pairs if len(rest) == 1 and _face(name)}
    if len(counts) < len(pairs) or not all(re.fullmatch("[0-9]{1,12}", count) for count in counts.values()):
        return {}
    numbered = len(counts) == len(SYMBOLS) and sum(not _face(count) for count in counts.values()) > 1
    return {name: int(n) for name, n in counts.items()} if numbered or all(map(_is_named, counts)) else {}


def _exported_throws(rows: Sequence[_Row]) -> list[_Row]:
    """A record's own CSV has a column for each symbol, and repeats a round's throw for every player."""
    if not rows or not all(_is_named(rows[0].cell(column)) for column in range(2, 8)):
        return []
    if _faces(rows[0].cell(1)) or not (rounds := [row for row in rows if _is_named(row.cell(_DICE))]):
        return []
    throws = {
        row.cell(0): _Row(row.number, _words(row.cell(_DICE))) for row in rounds if not row.cell(_UNDONE)
    }
    if not throws:
        raise errors.NoThrows
    return list(throws.values())


def _throws(rows: Sequence[_Row]) -> list[_Row]:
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
    check("dice", len(columns))
    throws = [_Row(row.number, [word for c in columns for word in _words(row.cell(c))]) for row in body]
    if not header and len(throws[0].cells) > 2 and _counting(throws[0].cells) == 1:
        raise errors.AmbiguousHeader(throws[0].number)
    if not (header and header.cell(columns[-1] + 1)):
        _check_none_beyond(body, columns)
    return [throw for throw in throws if throw.cells]


def _columns_of_faces(rows: Sequence[_Row]) -> list[int]:
    """Those with a face in half the rows that have any. Beside names, numbers are something else."""
    held: Counter[int] = Counter()
    named: Counter[int] = Counter()
    count = 0
    for row in rows:
        columns = [column for column, cell in enumerate(row.cells) if _faces(cell)]
        check("dice", len(columns) or 1)
        held.update(columns)
        named.update(column for column in columns if _is_named(row.cells[column]))
        count += bool(columns)
    columns = sorted(column for column in held if 2 * held[column] >= count)
    by_name = [column for column in columns if 2 * named[column] >= held[column]]
    return by_name if 2 * len(by_name) >= len(columns) else columns


def _starts_throws(row: _Row, columns: Sequence[int], below: Sequence[_Row]) -> bool:
    """A row that is half faces is a throw with a slip, and must not pass for a title."""
    cells = [row.cell(column) for column in columns]
    numbers = _counting(cells)
    if numbers == 0 and len(cells) > 1:
        return False
    if numbers == 1 and len(cells) > 1 and below:  # The dice's numbers, if the row has a word or tops names.
        label, under = row.cell(columns[0] - 1) if columns[0] else "", below[0]
        if _is_named(under.cell(columns[0])) or (label[:1].isalpha() and under.cells[0].isdecimal()):
            return False
    if len(cells) > 1 and all(len(cell) == 1 and cell.isdecimal() for cell in cells):
        return True
    words = [word for cell in cells for word in _words(cell)]
    faces = sum(_face(word) is not None for word in words)
    return 2 * faces > len(words) or (faces > 0 and 2 * sum(map(bool, map(_faces, cells))) >= len(cells))


def _is_caption(row: _Row, columns: Sequence[int]) -> bool:
    """Such as "Second evening", alone in its row."""
    filled = [cell for cell in row.cells if cell]
    if len(columns) == 1 or len(filled) > 1 or _faces(filled[0]):
        return False
    faces = [face for word in _words(filled[0]) if (face := _face(word))]
    return len(faces) < 2 and not any(isinstance(face, str) for face in faces)


def _columns_of_dice(columns: list[int], header: _Row | None, body: Sequence[_Row]) -> list[int]:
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


def _stem(head: str) -> str:
    return re.sub(r"[\d\W_]+", "", plain(head))


def _heads_no_die(head: str, below: str) -> bool:
    return re.sub(r"\W", "", plain(head)) in _NOT_DICE and len(_words(below)) < 2


def _heads_a_die(header: _Row, column: int, stem: str, columns: Sequence[int]) -> bool:
    head = header.cell(column)
    return _stem(head) == stem and (bool(stem) or (column in columns and head != ""))


def _check_none_beyond(body: Sequence[_Row], columns: Sequence[int]) -> None:
    """A face after the last die is one die too many."""
    named = _is_named(body[0].cell(columns[0]))
    for row in body:
        if _faces(beyond := row.cell(columns[-1] + 1)) and _is_named(beyond) == named:
            raise errors.UnevenThrow(row.number, len(columns) + 1, len(columns))


def _counting(cells: Sequence[str]) -> int | None:
    """The first of these cells, if they count up by ones."""
    if not all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return None
    first = int(cells[0])
    return first if all(int(cell) == first + place for place, cell in enumerate(cells)) else None


def _tally(throws: Sequence[_Row], cloth: Cloth | None) -> Tally:
    if not throws:
        raise errors.NoThrows
    [(dice, _)] = Counter(len(throw.cells) for throw in throws).most_common(1)
    check("dice", dice)
    faces: Counter[Face] = Counter()
    first_in: dict[Face, int] = {}
    for number, words in throws:
        for word in words:
            if (face := _face(word)) is None:
                raise errors.NotAFace(number, quoted(word))
            faces[face] += 1
            first_in.setdefault(face, number)
        if len(words) != dice:
            raise errors.UnevenThrow(number, len(words), dice)
    kinds = [[row for face, row in first_in.items() if isinstance(face, kind)] for kind in (int, str)]
    if all(kinds):
        raise errors.NamesAndNumbers(max(map(min, kinds)))
    if cloth is None and _FLAG in faces:
        cloth = _cloth_with_flag(faces, first_in[_FLAG])
    painting = cloth or usual_cloth(dice)
    symbols = {face: _symbol(face, painting) for face in faces}
    return Tally.of(map(symbols.__getitem__, faces.elements()), dice, painting)


def _symbol(face: Face, cloth: Cloth) -> Symbol:
    return cloth.panels[face - 1].symbol if isinstance(face, int) else read_symbol(face, cloth)


def _cloth_with_flag(faces: Counter[Face], row: int) -> Cloth | None:
    """The flag is whichever of Burja and Langur the sheet does not name otherwise."""
    if Symbol.BURJA in faces and Symbol.LANGUR in faces:
        raise errors.AmbiguousFlag(row)
    return Cloth.CROWN if Symbol.BURJA in faces else Cloth.MONKEY if Symbol.LANGUR in faces else None
