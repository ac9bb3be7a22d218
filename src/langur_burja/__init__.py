"""Langur Burja: the rules of both games. Bots are in `langur_burja.bots`, odds in `langur_burja.odds`."""

from . import errors
from .rules.cards import Account, Card, Ledger, Line
from .rules.errors import Refusal
from .rules.game import Legal
from .rules.house import HouseGame
from .rules.match import Match
from .rules.moves import Clear, Close, Done, End, Join, Lay, Leave, Move, Repeat, Throw, TopUp
from .rules.payouts import PAYOUTS, Payout, settle
from .rules.reading import read_symbol
from .rules.settings import HouseSettings, MatchSettings
from .rules.stakes import Stake
from .rules.symbols import Cloth, Symbol, roll

__all__ = [
    "PAYOUTS",
    "Account",
    "Card",
    "Clear",
    "Close",
    "Cloth",
    "Done",
    "End",
    "HouseGame",
    "HouseSettings",
    "Join",
    "Lay",
    "Leave",
    "Ledger",
    "Legal",
    "Line",
    "Match",
    "MatchSettings",
    "Move",
    "Payout",
    "Refusal",
    "Repeat",
    "Stake",
    "Symbol",
    "Throw",
    "TopUp",
    "errors",
    "read_symbol",
    "roll",
    "settle",
]
