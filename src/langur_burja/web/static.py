"""Styles, scripts and art: compressed once, and cached for good under a name that changes with them."""

import gzip
from functools import cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from langur_burja.client import assets

from .errors import NotFound


async def static_file(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in assets.files():
        raise NotFound
    # A page from before an upgrade still gets its files, but must not keep them under the old name.
    keep = "max-age=31536000, immutable" if request.path_params["version"] == assets.version() else "no-store"
    # With no charset: each is read in its page's, which is UTF-8.
    kind = assets.TYPES[Path(name).suffix]
    headers = {"content-type": kind, "cache-control": keep, "vary": "accept-encoding"}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(assets.files()[name], 200, headers)
    return Response(_gzipped(name), 200, headers | {"content-encoding": "gzip"})


@cache
def _gzipped(name: str) -> bytes:
    return gzip.compress(assets.files()[name], mtime=0)
