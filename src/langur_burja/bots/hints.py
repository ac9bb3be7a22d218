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


def _lead(turn: Turn) -> int:
    """Over the best other pile. Below zero, the seat is behind."""
    return turn.pile - max(pile for place, pile in enumerate(turn.piles) if place != turn.place)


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
    return (
        ("wins-on", {"wins": wins}) if wins or not exact else ("too-far-behind", {"gap": -_lead(turn) * FIVE})
    )


def _reason(turn: Turn, amounts: Amounts) -> Reason:
    lead, total, backed = _lead(turn) * FIVE, sum(amounts), np.flatnonzero(amounts)
    rival = max(
        (place for place in range(len(turn.piles)) if place != turn.place), key=turn.piles.__getitem__
    )
    theirs = np.flatnonzero(turn.down[rival] if rival < turn.place else ())
    gaining = int(WAYS @ (turn.terms.gains(amounts) > 0))
    if lead > 0 and theirs.size and amounts == turn.down[rival]:
        return "copy", {"lead": lead}
    if lead > 0 and theirs.size and set(theirs) <= set(backed):
        return "shadow", {"lead": lead}
    if gaining > _ONE_SYMBOL_SHOWS:
        return "spread", {"throws": gaining}
    if total <= min(turn.terms.most, turn.pile) / 2:
        return (
            ("protect", {"lead": lead, "total": total * FIVE})
            if lead > 0
            else ("small", {"total": total * FIVE})
        )
    if lead < 0 and theirs.size and set(theirs).isdisjoint(backed):
        return "break-away", {"gap": -lead}
    return ("chase", {"gap": -lead}) if lead < 0 else ("press", {"total": total * FIVE, "throws": gaining})
