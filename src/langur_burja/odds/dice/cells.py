"""The cells of a sheet, and the faces as people write them there."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from langur_burja.rules.errors import UnknownSymbol
from langur_burja.rules.reading import numeral, plain, read_symbol
from langur_burja.rules.symbols import Symbol

FLAG = "flag"

# A face as it was written: a symbol, a number from 1 to 6, or the flag, which depends on the cloth.
Written = Symbol | int | str


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def words_in(cell: str) -> list[str]:
    return re.findall(r"[^\s,;|]+", cell)


@lru_cache(256)
def face_of(word: str) -> Written | None:
    name = plain(word).strip("'\"")
    if number := re.fullmatch(r"0?([1-6])(?:\.0+)?(?:e\+0+)?", numeral(word).strip("'\"")):
        return int(number[1])
    with suppress(UnknownSymbol):
        return FLAG if name == FLAG else read_symbol(name)
    return None


@lru_cache(256)
def faces_in(cell: str) -> tuple[Written, ...]:
    """Of a cell that holds nothing else."""
    faces = [face_of(word) for word in words_in(cell)]
    return () if None in faces else tuple(face for face in faces if face)


def is_named(cell: str) -> bool:
    return any(isinstance(face, str) for face in faces_in(cell))
