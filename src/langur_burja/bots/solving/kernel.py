"""The solver's inner loops, compiled by Numba. A stake is its row in `every_stake`.

`after` is a square of scores by the piles that the throw leaves: the dealer's, then the other's.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numba import njit

from .arrays import THROWS, TIE, WAYS, Floats, Ints

F = TypeVar("F", bound=Callable[..., object])


def _compiled(**options: Any) -> Callable[[F], F]:
    def compile_(function: F) -> F:
        try:
            return cast(F, njit(cache=True, **options)(function))
        except RuntimeError:  # Numba can write neither beside this file nor in the user's home.
            return cast(F, njit(**options)(function))

    return compile_


class Book(NamedTuple):
    """The stakes, arranged for the loops.

    A stake's pattern says which symbols it leaves `alike`. For each pattern, `rows` lists the stakes that
    differ on such a cloth, and those of one total begin at `starts[pattern, total]`. `singles[total]` are
    the six stakes on one symbol.
    """

    least: int
    most: int
    gains: Ints
    totals: Ints
    patterns: Ints
    singles: Ints
    rows: Ints
    starts: Ints


@_compiled(inline="always")
def _expected(after: Floats, gains: Ints, dealer: int, opening: int, other: int, reply: int) -> float:
    total = 0.0
    for throw in range(len(WAYS)):
        # Unsigned indices spare Numba its check for negative ones.
        first, second = np.uintp(dealer + gains[opening, throw]), np.uintp(other + gains[reply, throw])
        total += WAYS[throw] * after[first, second]
    return total / THROWS


@_compiled()
def _open_to(book: Book, pile: int, pattern: int) -> Ints:
    starts = book.starts[pattern]
    return book.rows[starts[min(book.least, pile)] : starts[min(book.most, pile) + 1]]


@_compiled()
def _perfect(book: Book, pile: int, rival: int) -> Ints:
    """Perfect's stake on each of the six symbols."""
    stakes: Ints = book.singles[min(pile, book.most if pile < rival else book.least)]
    return stakes


@_compiled(inline="always")
def _promote(known: Ints, place: int, reply: int) -> None:
    """Put `reply` first, in place of the one at `place`, unless it is already known."""
    for earlier in range(place):
        if known[earlier] == reply:
            place = earlier
            break
    for later in range(place, 0, -1):
        known[later] = known[later - 1]
    known[0] = reply


@_compiled(inline="always")
def _bound(
    book: Book, after: Floats, dealer: int, opening: int, other: int, known: Ints, enough: float
) -> float:
    """The most that an opening can score, judged by a copy of it and by the `known` replies alone."""
    bound = 1.0
    for place in range(-1, len(known)):
        reply = opening if place < 0 else known[place]
        if min(book.least, other) <= book.totals[reply] <= other:
            bound = min(bound, _expected(after, book.gains, dealer, opening, other, reply))
        if bound < enough or bound == 0:
            if place > 0:
                _promote(known, place, reply)
            break
    return bound


@_compiled()
def best_reply(
    book: Book, after: Floats, dealer: int, opening: int, other: int, enough: float
) -> tuple[float, int]:
    """The dealer's score and the reply that holds it there, or the first that holds it under `enough`."""
    gains, lowest, best = book.gains, 2.0, 0
    for reply in _open_to(book, other, book.patterns[opening]):
        score = _expected(after, gains, dealer, opening, other, reply)
        if score < lowest:
            lowest, best = score, reply
            if score < enough or score == 0:
                break
    return lowest, best


@_compiled()
def best_opening(
    book: Book, after: Floats, tie_after: Floats, dealer: int, other: int, guess: int, refutations: Ints
) -> tuple[float, float, int]:
    """The dealer's score, its score against Perfect, and the opening.

    Neighbouring positions are alike, so `guess` goes first, and `refutations` keeps what beat each opening.
    """
    gains, totals = book.gains, book.totals
    openings, perfect = _open_to(book, dealer, book.patterns[0]), _perfect(book, other, dealer)
    if not totals[openings[0]] <= totals[guess] <= totals[openings[-1]]:
        guess = openings[0]
    top, top_tie, best = -1.0, -1.0, -1
    for turn in range(-1, len(openings)):
        opening = guess if turn < 0 else openings[turn]
        if opening == best:
            continue
        known = refutations[opening]
        bound = _bound(book, after, dealer, opening, other, known, top - TIE)
        if bound < top - TIE:
            continue
        tie = 0.0
        for reply in perfect:
            tie += _expected(tie_after, gains, dealer, opening, other, reply) / len(perfect)
        wins_ties = tie > top_tie + TIE or (tie > top_tie - TIE and opening < best)
        needed = top - TIE if wins_ties else top + TIE
        if bound >= needed and bound > 0:
            bound, reply = best_reply(book, after, dealer, opening, other, needed)
            _promote(known, len(known) - 1, reply)
        if bound >= needed:
            top, top_tie, best = max(top, bound), tie, opening
    return top, top_tie, best


@_compiled()
def answer_perfect(book: Book, after: Floats, tie_after: Floats, dealer: int, other: int) -> float:
    """The most that a best reply scores against Perfect, when Perfect deals."""
    gains, opening = book.gains, _perfect(book, dealer, other)[0]
    lowest, top_tie = 2.0, 0.0
    for reply in _open_to(book, other, book.patterns[opening]):
        score = _expected(after, gains, dealer, opening, other, reply)
        if score < lowest - TIE:
            lowest, top_tie = score, 0.0
        if score <= lowest + TIE:
            top_tie = max(top_tie, _expected(tie_after, gains, dealer, opening, other, reply))
    return top_tie
