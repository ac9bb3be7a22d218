"""Reading a sheet of throws as people save it, or one of our own records."""

import csv
import io
import re
from typing import Literal

import msgspec

from langur_burja.rules.payouts import Payout
from langur_burja.rules.settings import usual_cloth
from langur_burja.rules.symbols import SYMBOLS, Cloth, Symbol

from .. import errors
from ..limits import MOST_RECORD_BYTES, MOST_SHEET_BYTES
from .cells import Row, faces_in, is_named, words_in
from .layout import counts_in, exported_throws, throws_in
from .tally import Tally, tally_counts, tally_throws

# Names of the game that are made of the names of its symbols.
_GAME = re.compile(r"langur +burja|jhandi +munda|crown +(?:and|&) +anchor|ल(?:ङ्|ं)गुर +बुर्जा", re.IGNORECASE)
_TITLE_ROWS = 3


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


def read_tally(data: bytes | str, cloth: Cloth | None = None) -> Tally:
    if len(data) > MOST_RECORD_BYTES:
        raise errors.SheetTooLarge(MOST_SHEET_BYTES // 10**6, MOST_RECORD_BYTES // 10**6)
    text = (data if isinstance(data, str) else _decoded(data)).lstrip("\ufeff")
    if re.match(r"\s*\{", text):
        return _of_record(text)
    if len(data) > MOST_SHEET_BYTES:
        raise errors.SheetTooLarge(MOST_SHEET_BYTES // 10**6, MOST_RECORD_BYTES // 10**6)
    rows = _rows(text)
    if counts := counts_in(rows):
        return tally_counts(counts, cloth or usual_cloth(len(SYMBOLS)))
    return tally_throws(exported_throws(rows) or throws_in(rows), cloth)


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


def _rows(text: str) -> list[Row]:
    """Numbered as a spreadsheet does, without the blank ones."""
    # Where semicolons part the cells, 3.0 is written 3,0.
    lines = [
        re.sub(r",0+(?=;|$)", "", line) if ";" in line else line for line in io.StringIO(text, newline=None)
    ]
    filled = [line for line in lines if line.strip()]
    if len(faces_in("".join(filled[-1:]))) != 2:  # Of two dice, "Langur Burja" is a throw.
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
        rows = (Row(number, [cell.strip() for cell in cells]) for number, cells in enumerate(table, 1))
        return [row for row in rows if any(row.cells)]
    except csv.Error:
        raise errors.NotASheet from None


def _without_game(line: str) -> str:
    """The game's name is a title and not two dice, unless another symbol stands beside it."""
    title = _GAME.sub("Title", line, count=1)
    return line if title == line or any(map(is_named, words_in(title))) else title
