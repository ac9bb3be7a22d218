"""A best stake, and why. Each reason is given only when the numbers make it true."""

import numpy as np
from msgspec import Struct

from langur_burja.rules.errors import Refusal
from langur_burja.rules.match import Match
from langur_burja.rules.stakes import Stake

from ..search.one_round import Position
from ..search.outlook import Outlook, in_chips, position_of
from ..solving.arrays import FIVE, SHOWING, THROWS, WAYS, Amounts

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
    position = position_of(match)
    return _foregone(match, position) or _searched(match, position)


def _foregone(match: Match, position: Position) -> Hint | None:
    """The hint where the result is plain without a search."""
    seat, lead = match.turn, _lead(position)
    floor = Stake(match.floor(seat))
    if lead > position.rules.reach(position.left):
        return Hint(seat, floor, 1.0, True, "out-of-reach", {"lead": lead * FIVE})
    if position.pile and _luckiest(position) < max(position.piles) - position.left * position.rules.most:
        return Hint(seat, floor, 0.0, True, "too-far-behind", {"gap": -lead * FIVE})
    if position.left == 1 and _may_copy(position):
        # Other stakes may be as safe, but this is the one that a player can learn.
        return Hint(seat, in_chips(position.down[0]), 1.0, True, "copy-to-win", {})
    return None


def _searched(match: Match, position: Position) -> Hint:
    outlook = Outlook.on(position, match.settings.rounds)
    amounts = outlook.advice(position)
    chance, exact = outlook.chance_with(position, amounts), outlook.solution is not None
    if last_word := position.left == 1 and position.stakes_last:
        exact = chance == 1 or len(outlook.stakes(position.rules).totals) == position.rules.stakes
    reason: Reason
    if not position.pile:
        reason = "no-chips", {}
    elif not _lead(position) and _copies_rival(position, amounts):
        reason = "copy-level", {}
    elif last_word:
        reason = _last_word(position, amounts, exact)
    elif exact and chance in (0, 1):
        reason = ("stay-safe", {"lead": _lead(position) * FIVE}) if chance else ("needs-a-slip", {})
    else:
        reason = _reason(position, amounts)
    return Hint(match.turn, in_chips(amounts), chance, exact, *reason)


def _luckiest(position: Position) -> int:
    """The seat's pile if it stakes all it may in every round, and every throw is its triple."""
    pile = position.pile
    for _ in range(position.left):
        pile += min(pile, position.rules.most) * position.rules.pays[-1]
    return pile


def _richest_rival(position: Position) -> int:
    rivals = (place for place in range(len(position.piles)) if place != position.place)
    return max(rivals, key=lambda place: position.piles[place])


def _lead(position: Position) -> int:
    """Over the best other pile. Below zero, the seat is behind."""
    return position.pile - position.piles[_richest_rival(position)]


def _may_copy(position: Position) -> bool:
    """Whether the seat leads its only rival, whose stake is down and is enough for the seat's own floor."""
    if len(position.piles) > 2 or not position.down or _lead(position) <= 0:
        return False
    return sum(position.down[0]) >= min(position.rules.least, position.pile)


def _copies_rival(position: Position, amounts: Amounts) -> bool:
    rival = _richest_rival(position)
    return rival < position.place and amounts == position.down[rival]


def _last_word(position: Position, amounts: Amounts, exact: bool) -> Reason:
    """With the last stake of the match down, the throws that win can simply be counted."""
    *rivals, own = position.piles_after(amounts)
    margins = own - np.max(rivals, axis=0)
    wins, draws = int(WAYS @ (margins > 0)), int(WAYS @ (margins == 0))
    if wins == THROWS:
        return "safe", {}
    if draws:
        return "wins-or-draws", {"wins": wins, "draws": draws}
    if exact and not wins:
        return "too-far-behind", {"gap": -_lead(position) * FIVE}
    return "wins-on", {"wins": wins}


def _reason(position: Position, amounts: Amounts) -> Reason:
    """What the stake does, beside the standings and the stake of the richest rival."""
    lead, total, rival = _lead(position) * FIVE, sum(amounts) * FIVE, _richest_rival(position)
    theirs = position.down[rival] if rival < position.place else ()
    shared = [bool(amounts[symbol]) for symbol, amount in enumerate(theirs) if amount]
    gaining = int(WAYS @ (position.rules.gains(amounts) > 0))
    small = 2 * sum(amounts) <= min(position.rules.most, position.pile)
    if lead > 0 and shared and all(shared):
        return "copy" if amounts == theirs else "shadow", {"lead": lead}
    if _copies_rival(position, amounts):
        return "copy-behind", {"gap": -lead}
    if gaining > _ONE_SYMBOL_SHOWS:
        return "spread", {"throws": gaining}
    if small:
        return ("protect", {"lead": lead, "total": total}) if lead > 0 else ("small", {"total": total})
    if lead < 0:
        return "break-away" if shared and not any(shared) else "chase", {"gap": -lead}
    return "press", {"total": total, "throws": gaining}
