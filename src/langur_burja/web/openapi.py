"""/openapi.json, made from the very types that the routes read and write."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus
from pkgutil import resolve_name
from types import UnionType
from typing import Any, NamedTuple

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from langur_burja.service.service import TABLE_ID

from . import visitor, wire
from .answers import STATUSES
from .language import LANGUAGES

Endpoint = Callable[[Request], Awaitable[Response]]
Json = dict[str, Any]

_REF = "#/components/schemas/{name}"
_ID = {
    "name": "id",
    "in": "path",
    "required": True,
    "schema": {"type": "string", "pattern": f"^{TABLE_ID.pattern}$"},
}
_GAME = {
    "name": "game",
    "in": "query",
    "description": "Which of the table's games. The latest by default.",
    "schema": {"type": "integer", "minimum": 1, "maximum": 999_999_999},
}
_LANG = {
    "name": "lang",
    "in": "query",
    "description": f"For refusals and CSV: {' or '.join(LANGUAGES)}. By default, Accept-Language.",
    "schema": {"type": "string"},
}
_ABOUT = (
    f"A device is its `{visitor.COOKIE}` cookie, which the first answer sets. Moves are made over the "
    "WebSocket at /api/tables/{id}/socket. It takes any `SocketCommand`: see docs/protocol.md."
)


class Later(NamedTuple):
    """A type, by name, that is too slow to import at the start."""

    name: str


Shape = type | UnionType | Later


class _Operation(NamedTuple):
    method: str
    path: str
    endpoint: Endpoint
    body: Shape | None
    answer: Shape | str  # A shape of JSON, or another media type.
    status: int
    of_game: bool


class Api:
    """Routes that describe themselves. FastAPI cannot do it, because it does not know msgspec's types."""

    def __init__(self) -> None:
        self._operations: list[_Operation] = []

    def get(self, path: str, answer: Shape | str, *, of_game: bool = False) -> Callable[[Endpoint], None]:
        return lambda run: self._operations.append(_Operation("GET", path, run, None, answer, 200, of_game))

    def post(self, path: str, body: Shape, answer: Shape, *, status: int = 200) -> Callable[[Endpoint], None]:
        return lambda run: self._operations.append(_Operation("POST", path, run, body, answer, status, False))

    @property
    def routes(self) -> list[Route]:
        return [Route(each.path, each.endpoint, methods=[each.method]) for each in self._operations]

    def describe(self) -> Json:
        from importlib.metadata import version

        used = [shape for each in self._operations for shape in (each.body, each.answer)]
        shapes = [wire.Incoming, wire.Why, *(shape for shape in used if shape and not isinstance(shape, str))]
        types = [resolve_name(shape.name) if isinstance(shape, Later) else shape for shape in shapes]
        schemas, components = msgspec.json.schema_components(types, ref_template=_REF)
        schema_of = dict(zip(shapes, schemas, strict=True))
        components = _portable({**components, "SocketCommand": schema_of[wire.Incoming]})
        return {
            "openapi": "3.1.0",
            "info": {"title": "Langur Burja", "version": version("langur-burja"), "description": _ABOUT},
            "paths": {
                each.path: {each.method.lower(): _described(each, schema_of)} for each in self._operations
            },
            "components": {"schemas": components},
        }


def _described(operation: _Operation, schema_of: dict[Any, Json]) -> Json:
    def content(shape: Shape | str) -> Json:
        if isinstance(shape, str):
            return {"content": {shape: {"schema": {"type": "string"}}}}
        return {"content": {"application/json": {"schema": schema_of[shape]}}}

    answers = {operation.status: operation.answer, **dict.fromkeys(sorted(STATUSES), wire.Why)}
    described = {
        "operationId": operation.endpoint.__name__,
        "summary": operation.endpoint.__doc__,
        "parameters": [_ID] * ("{id}" in operation.path) + [_GAME] * operation.of_game + [_LANG],
        "responses": {
            str(status): {"description": HTTPStatus(status).phrase, **content(shape)}
            for status, shape in answers.items()
        },
    }
    return {**described, "requestBody": content(operation.body)} if operation.body else described


def _portable(schema: Any) -> Any:
    r"""JSON Schema's patterns have ^ and $ where Python's have \A and \Z."""
    if isinstance(schema, dict):
        return {key: _portable(value) for key, value in schema.items()}
    if isinstance(schema, list):
        return [_portable(value) for value in schema]
    if isinstance(schema, str) and schema.startswith(r"\A"):
        return "^" + schema.removeprefix(r"\A").removesuffix(r"\Z") + "$"
    return schema
