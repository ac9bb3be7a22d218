"""The odds lab: exact answers for any payout, stake and evening. Every gain is the player's."""

from . import errors
from .bets import Odds, Side, compare, one_bet, whole_stake
from .evenings import Evening, evening
from .fairness import fair_gains, make_fair
from .reading import read_payout
from .simulation import Estimate, Simulation, simulate
from .sweeps import Curve, Grid, grid, sweep

__all__ = [
    "Curve",
    "Estimate",
    "Evening",
    "Grid",
    "Odds",
    "Side",
    "Simulation",
    "compare",
    "errors",
    "evening",
    "fair_gains",
    "grid",
    "make_fair",
    "one_bet",
    "read_payout",
    "simulate",
    "sweep",
    "whole_stake",
]
