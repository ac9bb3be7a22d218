"""The pages."""

import time
from typing import Any

from fastapi import APIRouter, Request, Response

from langur_burja.rules.errors import Refusal
from langur_burja.rules.settings import HouseSettings, MatchSettings
from langur_burja.table.seats import MOST_NAME
from langur_burja.table.views import phase

from . import lessons, visitor
from .lab.page import router as lab
from .rendering import render
from .sentences import explain

router = APIRouter(include_in_schema=False)

_SETUP_FORM = {
    "match": MatchSettings(),
    "house": HouseSettings(),
    "schemes": lessons.SCHEME_TERMS,
    "most_name": MOST_NAME,
}


def refusal_page(request: Request, refusal: Refusal, status: int) -> Response:
    return render(request, "refusal.html", status, sentence=explain(refusal, visitor.language(request)))


@router.get("/")
async def home(request: Request) -> Response:
    device = visitor.device(request)
    games = [
        {"table": table, "phase": phase(table), "seats": table.held_by(device), "age": time.time() - changed}
        for table, changed in await visitor.service(request).tables_of(device)
    ]
    games.sort(key=lambda game: game["phase"] == "over")
    return render(request, "home.html", games=games, match=MatchSettings())


@router.get("/setup")
async def setup(request: Request) -> Response:
    return render(request, "setup.html", form=_SETUP_FORM)


@router.get("/how-to-play")
async def how_to_play(request: Request) -> Response:
    return render(request, "how_to_play.html", **lessons.figures())


@router.get("/t/{table_id}")
async def table(request: Request, table_id: str) -> Response:
    return await _at_table(request, table_id, "table.html", form=_SETUP_FORM, screen=False)


@router.get("/t/{table_id}/screen")
async def big_screen(request: Request, table_id: str) -> Response:
    return await _at_table(request, table_id, "table.html", form=_SETUP_FORM, screen=True)


@router.get("/t/{table_id}/record")
async def record(request: Request, table_id: str) -> Response:
    return await _at_table(request, table_id, "record.html")


async def _at_table(request: Request, table_id: str, template: str, **context: Any) -> Response:
    found = await visitor.service(request).table(table_id, visitor.device(request))
    return render(request, template, table_id=found.id, games=found.games, **context)


router.include_router(lab)
