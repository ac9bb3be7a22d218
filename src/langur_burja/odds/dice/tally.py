"""How often each symbol fell."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from langur_burja.rules.payouts import Payout
from langur_burja.rules.reading import quoted, read_symbol
from langur_burja.rules.settings import usual_cloth
from langur_burja.rules.symbols import Cloth, Symbol

from .. import errors
from ..limits import check, whole
from .cells import FLAG, Row, Written, face_of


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


def tally_counts(counts: Mapping[Any, int], cloth: Cloth) -> Tally:
    """Of faces that are counted already, each by a name or by 1 to 6."""
    tally = Tally.of((), 1, cloth)
    for name, count in counts.items():
        tally.counts[_symbol(face_of(str(name)) or str(name), cloth)] += whole("count of a face", count)
    return tally


def tally_throws(throws: Sequence[Row], cloth: Cloth | None) -> Tally:
    if not throws:
        raise errors.NoThrows
    [(dice, _)] = Counter(len(throw.cells) for throw in throws).most_common(1)
    check("dice", dice)
    faces: Counter[Written] = Counter()
    first_in: dict[Written, int] = {}
    for number, words in throws:
        for word in words:
            if (face := face_of(word)) is None:
                raise errors.NotAFace(number, quoted(word))
            faces[face] += 1
            first_in.setdefault(face, number)
        if len(words) != dice:
            raise errors.UnevenThrow(number, len(words), dice)
    kinds = [[row for face, row in first_in.items() if isinstance(face, kind)] for kind in (int, str)]
    if all(kinds):
        raise errors.NamesAndNumbers(max(map(min, kinds)))
    if cloth is None and FLAG in faces:
        cloth = _cloth_with_flag(faces, first_in[FLAG])
    painting = cloth or usual_cloth(dice)
    symbols = {face: _symbol(face, painting) for face in faces}
    return Tally.of(map(symbols.__getitem__, faces.elements()), dice, painting)


def _symbol(face: Written, cloth: Cloth) -> Symbol:
    return cloth.panels[face - 1].symbol if isinstance(face, int) else read_symbol(face, cloth)


def _cloth_with_flag(faces: Counter[Written], row: int) -> Cloth | None:
    """The flag is whichever of Burja and Langur the sheet does not name otherwise."""
    if Symbol.BURJA in faces and Symbol.LANGUR in faces:
        raise errors.AmbiguousFlag(row)
    return Cloth.CROWN if Symbol.BURJA in faces else Cloth.MONKEY if Symbol.LANGUR in faces else None
