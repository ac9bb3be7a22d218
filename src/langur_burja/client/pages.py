"""Turning a template into a page in the reader's language."""

from collections.abc import Callable
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from msgspec import to_builtins

from langur_burja.rules.settings import HouseSettings, MatchSettings
from langur_burja.rules.symbols import Cloth
from langur_burja.table.names import MOST_NAME
from langur_burja.table.views import terms
from langur_burja.words import labels
from langur_burja.words.language import LANGUAGES, Language

from . import assets, lessons

_templates = Environment(
    loader=FileSystemLoader(assets.HOME / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(
    Cloth=Cloth,
    labels=labels,
    lessons=lessons,
    modules=assets.modules,
    most_name=MOST_NAME,
    standard={"match": MatchSettings(), "house": HouseSettings()},
    terms=lambda settings: to_builtins(terms(settings)),
)


class Page(NamedTuple):
    """A page of a table is named by what follows the table's id, so the table itself is "" like home."""

    name: str
    template: str
    of_table: bool = False
    needs_server: bool = False


PAGES = [
    Page("", "home.html"),
    Page("setup", "setup.html"),
    Page("keep-score", "keep_score.html"),
    Page("dice", "dice.html"),
    Page("how-to-play", "how_to_play.html"),
    Page("", "table.html", of_table=True),
    Page("screen", "table.html", of_table=True, needs_server=True),
    Page("score", "score.html", of_table=True),
    Page("record", "record.html", of_table=True),
]


class Links(NamedTuple):
    """Where the host keeps things, as seen from one page."""

    root: str
    page: Callable[[str], str]  # By name, such as "setup". The home page's is "".
    in_language: Callable[[str], str]  # This same page, by a language's code.
    served: bool = True  # Or else this is the pocket edition, which has no server.


def render(template: str, language: Language, links: Links, **context: Any) -> str:
    """Templates get `t` to translate and `n` for numbers, and `served` to leave out what needs a server."""
    languages = list(LANGUAGES.values())
    return _templates.get_template(template).render(
        t=language.gettext,
        n=language.number,
        language=language,
        other_language=languages[languages.index(language) - 1],
        links=links,
        served=links.served,
        asset=lambda name: links.root + assets.asset(name),
        **context,
    )
