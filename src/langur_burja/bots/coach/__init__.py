"""The coach: a hint during a match, and a review after it. It loads NumPy, so import it when it is wanted."""

from .hints import Hint, NothingToHint, hint
from .reviews import Choice, MatchNotOver, Review, RoundReview, Swing, review

__all__ = [
    "Choice",
    "Hint",
    "MatchNotOver",
    "NothingToHint",
    "Review",
    "RoundReview",
    "Swing",
    "hint",
    "review",
]
