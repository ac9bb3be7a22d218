"""The whole site as one ASGI application."""

from functools import cache

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from langur_burja.rules.errors import Refusal
from langur_burja.service.service import Service

from . import assets, errors, pages
from .answers import json, refusal_json, status_of
from .api import api
from .doors import Doors, behind_proxies
from .site import Site
from .socket import table_socket


def create_app(service: Service, site: Site, trusted_proxies: str) -> ASGIApp:
    routes = _routes()
    # Static files come compressed already.
    static, compressed = Doors(routes), Doors(GZipMiddleware(routes, compresslevel=6))

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        scope["state"] = {"service": service, "site": site}
        if scope["type"] == "websocket":
            await table_socket(scope)
        else:
            await (static if scope["path"].startswith("/static/") else compressed)(scope, receive, send)

    return behind_proxies(app, trusted_proxies)


def _routes() -> FastAPI:
    # No Swagger page: it would load its scripts from another host.
    routes = FastAPI(routes=[*api.routes], openapi_url=None, redirect_slashes=False)
    description = cache(api.describe)
    routes.add_route("/openapi.json", lambda _: json(description()))
    routes.include_router(assets.router)
    routes.include_router(pages.router)
    for kind in (Refusal, HTTPException, RequestValidationError):
        routes.add_exception_handler(kind, _refuse)
    return routes


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.status_code == 405:
        response = refusal_json(request, errors.WrongMethod())
        response.headers.update(error.headers or {})
        return response
    refusal = error if isinstance(error, Refusal) else errors.NotFound()
    if request.scope["path"].startswith(("/api/", "/healthz")):
        return refusal_json(request, refusal)
    return pages.refusal_page(request, refusal, status_of(refusal))
