"""A best stake, and why. Each reason is given only when the numbers make it true."""

import numpy as np
from msgspec import Struct

from langur_burja.rules.errors import Refusal
from langur_burja.rules.match import Match
from langur_burja.rules.stakes import Stake

from .fives import FIVE, SHOWING, THROWS, WAYS, Amounts
from .search import Turn
from .thinking import Outlook, in_chips, turn_of

Reason = tuple[str, dict[str, int]]

# One symbol shows on this many throws, and a stake on it loses on all the others.
_ONE_SYMBOL_SHOWS = int(WAYS @ (SHOWING[:, 0] > 0))


class NothingToHint(Refusal):
    """No seat is staking."""


class Hint(Struct, frozen=True):
    """The whole `stake` for `seat`, and its `chance` of the match with it, a draw being shared.

    If `exact`, no stake does better against best play. `figures` fill the sentence for `reason`.
    """

    seat: int
    stake: Stake
    chance: float
    exact: bool
    reason: str
    figures: dict[str, int]


def hint(match: Match) -> Hint:
    """Advice for the seat that is staking. Whatever it has laid so far is ignored."""
    if not match.staking:
        raise NothingToHint
    turn = turn_of(match)
    return _foregone(match, turn) or _searched(match, turn)


def _foregone(match: Match, turn: Turn) -> Hint | None:
    """The hint where the result is plain without a search."""
    seat, lead = match.turn, _lead(turn)
    floor = Stake(match.floor(seat))
    if lead > turn.terms.reach(turn.left):
        return Hint(seat, floor, 1.0, True, "out-of-reach", {"lead": lead * FIVE})
    if turn.pile and _luckiest(turn) < max(turn.piles) - turn.left * turn.terms.most:
        return Hint(seat, floor, 0.0, True, "too-far-behind", {"gap": -lead * FIVE})
    if turn.left == 1 and _may_copy(turn):
        # Other stakes may be as safe, but this is the one that a player can learn.
        return Hint(seat, in_chips(turn.down[0]), 1.0, True, "copy-to-win", {})
    return None


def _searched(match: Match, turn: Turn) -> Hint:
    outlook = Outlook.on(turn, match.settings.rounds)
    amounts = outlook.advice(turn)
    chance, exact = outlook.chance_with(turn, amounts), outlook.solution is not None
    if last_word := turn.left == 1 and turn.stakes_last:
        exact = chance == 1 or len(outlook.stakes(turn.terms).totals) == turn.terms.stakes
    reason: Reason
    if not turn.pile:
        reason = "no-chips", {}
    elif last_word:
        reason = _last_word(turn, amounts, exact)
    elif exact and chance in (0, 1):
        reason = ("stay-safe", {"lead": _lead(turn) * FIVE}) if chance else ("needs-a-slip", {})
    else:
        reason = _reason(turn, amounts)
    return Hint(match.turn, in_chips(amounts), chance, exact, *reason)


def _luckiest(turn: Turn) -> int:
    """The seat's pile if it stakes all it may in every round, and every throw is its triple."""
    pile = turn.pile
    for _ in range(turn.left):
        pile += min(pile, turn.terms.most) * turn.terms.pays[-1]
    return pile


def _richest_rival(turn: Turn) -> int:
    rivals = (place for place in range(len(turn.piles)) if place != turn.place)
    return max(rivals, key=lambda place: turn.piles[place])


def _lead(turn: Turn) -> int:
    """Over the best other pile. Below zero, the seat is behind."""
    return turn.pile - turn.piles[_richest_rival(turn)]


def _may_copy(turn: Turn) -> bool:
    """Whether the seat leads its only rival, whose stake is down and is enough for the seat's own floor."""
    if len(turn.piles) > 2 or not turn.down or _lead(turn) <= 0:
        return False
    return sum(turn.down[0]) >= min(turn.terms.least, turn.pile)


def _last_word(turn: Turn, amounts: Amounts, exact: bool) -> Reason:
    """With the last stake of the match down, the throws that win can simply be counted."""
    *rivals, own = turn.piles_after(amounts)
    margins = own - np.max(rivals, axis=0)
    wins, draws = int(WAYS @ (margins > 0)), int(WAYS @ (margins == 0))
    if wins == THROWS:
        return "safe", {}
    if draws:
        return "wins-or-draws", {"wins": wins, "draws": draws}
    if exact and not wins:
        return "too-far-behind", {"gap": -_lead(turn) * FIVE}
    return "wins-on", {"wins": wins}


def _reason(turn: Turn, amounts: Amounts) -> Reason:
    """What the stake does, beside the standings and the stake of the richest rival."""
    lead, total, rival = _lead(turn) * FIVE, sum(amounts) * FIVE, _richest_rival(turn)
    theirs = turn.down[rival] if rival < turn.place else ()
    shared = [bool(amounts[symbol]) for symbol, amount in enumerate(theirs) if amount]
    gaining = int(WAYS @ (turn.terms.gains(amounts) > 0))
    small = 2 * sum(amounts) <= min(turn.terms.most, turn.pile)
    if lead > 0 and shared and all(shared):
        return "copy" if amounts == theirs else "shadow", {"lead": lead}
    if gaining > _ONE_SYMBOL_SHOWS:
        return "spread", {"throws": gaining}
    if small:
        return ("protect", {"lead": lead, "total": total}) if lead > 0 else ("small", {"total": total})
    if lead < 0:
        return "break-away" if shared and not any(shared) else "chase", {"gap": -lead}
    return "press", {"total": total, "throws": gaining}
