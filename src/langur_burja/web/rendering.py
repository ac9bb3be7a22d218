"""Turning a template into a page in the reader's language."""

from pathlib import Path
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from langur_burja.rules.symbols import Cloth

from . import visitor
from .assets import asset, modules, panel_name
from .language import LANGUAGES

_A_YEAR = 365 * 24 * 3600

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(asset=asset, modules=modules, panel_name=panel_name, Cloth=Cloth)


def render(request: Request, template: str, status: int = 200, **context: Any) -> HTMLResponse:
    """Templates get `t` to translate and `n` for numbers. `?lang=` sets the language from then on."""
    language = visitor.language(request)
    languages = list(LANGUAGES.values())
    other = languages[languages.index(language) - 1]
    html = _templates.get_template(template).render(
        t=language.gettext,
        n=language.number,
        language=language,
        other_language=other,
        other_language_query=request.url.include_query_params(lang=other.code).query,
        **context,
    )
    page = HTMLResponse(
        html, status, {"cache-control": "private, no-cache", "vary": "accept-language, cookie"}
    )
    if request.query_params.get("lang") == language.code:
        page.set_cookie("lang", language.code, max_age=_A_YEAR, httponly=True, samesite="lax")
    return page
