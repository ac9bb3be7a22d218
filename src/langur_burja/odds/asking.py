"""The forms in which the library takes a payout and a stake."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import TypeAlias, cast

from langur_burja.rules.payouts import Payout
from langur_burja.rules.reading import read_amount, read_stake, read_symbol
from langur_burja.rules.stakes import Stake
from langur_burja.rules.symbols import Cloth, Symbol

from .errors import DiceContradictPayout
from .limits import RANGES, Exact, check_payout, whole
from .reading import choose_payout

AnyPayout: TypeAlias = Payout[Exact] | str | Iterable[Exact]
AnyStake: TypeAlias = Stake | str | Mapping[str, int] | int


def take_payout(given: AnyPayout, dice: int | None, faces: int) -> tuple[Payout[Exact], int]:
    """A rule's name, typed gains or the gains themselves, with the faces as a plain int. Both are checked."""
    dice, faces = None if dice is None else whole("dice", dice), whole("faces", faces)
    if isinstance(given, str):
        is_name = given.lstrip()[:1].isalpha()
        payout = choose_payout(given, None, dice) if is_name else choose_payout(None, given, dice)
    else:
        payout = given if isinstance(given, Payout) else Payout(tuple(islice(given, RANGES["dice"][1] + 2)))
    if dice not in (None, payout.dice):
        raise DiceContradictPayout(payout.dice, dice)
    check_payout(payout, faces)
    return payout, faces


def take_stake(given: AnyStake, cloth: Cloth, on: Symbol = Symbol.HEART) -> Stake:
    """`"paan=10,eet=5"`, a mapping like it, or a bare amount, which goes `on` one symbol."""
    if isinstance(given, Stake):
        return given
    if isinstance(given, str):
        named = "=" in given or any(letter.isalpha() for letter in given)
        return read_stake(given, cloth) if named else Stake.of({on: read_amount(given)})
    if isinstance(given, int) or not hasattr(given, "items"):  # A pandas series is no Mapping.
        return Stake.of({on: cast(int, given)})
    stacks = [Stake.of({read_symbol(name, cloth): amount}).amounts for name, amount in given.items()]
    return Stake(*map(sum, zip(*stacks, strict=True)))
