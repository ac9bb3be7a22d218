"""Every refusal as a sentence, for pages, sockets and the command line."""

from typing import TYPE_CHECKING

from langur_burja.rules.errors import Refusal
from langur_burja.words.language import ENGLISH, Language

from . import bots, coach, odds, pocket, rules, server, table

if TYPE_CHECKING:
    from langur_burja.bots.coach import Hint

SENTENCES = (
    rules.SENTENCES | table.SENTENCES | server.SENTENCES | odds.SENTENCES | bots.SENTENCES | pocket.SENTENCES
)

# What the user typed is repeated as typed. Every other figure takes the reader's digits.
_AS_TYPED = {"text", "name", "detail"}


def explain(refusal: Refusal, language: Language = ENGLISH) -> str:
    figures = {k: v if k in _AS_TYPED else language.digits(v) for k, v in refusal.figures.items()}
    if "setting" in figures:
        figures["setting"] = language.gettext(figures["setting"])
    return language.gettext(SENTENCES[refusal.code], **figures)


def advise(hint: "Hint", language: Language) -> str:
    """Why, and then the chance, which always says whether it is exact."""
    percent = language.number(100 * hint.chance, 1)
    if hint.exact:
        chance = language.gettext("Your chance: {percent}% (exact).", percent=percent)
    else:
        chance = language.gettext("Your chance: {percent}% (an estimate).", percent=percent)
    return f"{language.gettext(coach.REASONS[hint.reason], **hint.figures)} {chance}"
