"""The pages' addresses. `client` makes the pages."""

from functools import partial
from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from langur_burja.client import pages
from langur_burja.rules.errors import Refusal
from langur_burja.words.sentences import explain

from . import visitor
from .api import tables_of

_A_YEAR = 365 * 24 * 3600


def render(request: Request, template: str, status: int = 200, **context: Any) -> Response:
    """`?lang=` sets the language from then on."""
    language = visitor.language(request)
    # Relative, so that a proxy may put the site under any path.
    root = "../" * (request.scope["raw_path"].count(b"/") - 1) or "./"
    links = pages.Links(
        root, lambda name: root + name, lambda code: f"?{request.url.include_query_params(lang=code).query}"
    )
    html = pages.render(template, language, links, **context)
    page = HTMLResponse(
        html, status, {"cache-control": "private, no-cache", "vary": "accept-language, cookie"}
    )
    if request.query_params.get("lang") == language.code:
        page.set_cookie("lang", language.code, max_age=_A_YEAR, httponly=True, samesite="lax")
    return page


def refusal_page(request: Request, refusal: Refusal, status: int) -> Response:
    return render(request, "refusal.html", status, sentence=explain(refusal, visitor.language(request)))


async def _home(request: Request) -> Response:
    # The answer to the page's first question comes with it, which saves a slow line a round trip.
    return render(request, "home.html", answers={"tables": msgspec.to_builtins(await tables_of(request))})


async def _page(template: str, request: Request, **context: Any) -> Response:
    if table_id := request.path_params.get("table_id"):  # Or refuse, with the right status.
        await visitor.service(request).table(table_id, visitor.device(request))
    return render(request, template, **context)


ROUTES = [
    Route("/", _home),
    Route("/setup", partial(_page, "setup.html")),
    Route("/how-to-play", partial(_page, "how_to_play.html")),
    Route("/t/{table_id}", partial(_page, "table.html")),
    Route("/t/{table_id}/screen", partial(_page, "table.html", screen=True)),
    Route("/t/{table_id}/record", partial(_page, "record.html")),
]
