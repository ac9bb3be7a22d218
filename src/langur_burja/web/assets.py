"""Styles, scripts and art: compressed once, and cached for good under a name that changes with them."""

import gzip
import json
import posixpath
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from langur_burja.rules.symbols import Cloth, Panel

from .language import LANGUAGES, LOCALES, Language, script_catalogue

STATIC = Path(__file__).parent / "static"
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_IMPORT = re.compile(r'^import [^"]*"(.+)";', re.MULTILINE)

router = APIRouter(include_in_schema=False)


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in _TYPES)
    files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    # One request, not ten, before a slow phone can paint. base.css sorts first, as it must.
    files["css/all.css"] = b"".join(body for name, body in files.items() if name.startswith("css/"))
    return files


@cache
def _version() -> str:
    catalogues = (path.read_bytes() for path in sorted(LOCALES.rglob("*.po")))
    return sha256(b"".join([*_files().values(), *catalogues])).hexdigest()[:8]


def asset(name: str) -> str:
    """The address of a static file."""
    return f"/static/{_version()}/{name}"


@cache
def modules(entry: str) -> list[str]:
    """The addresses of a script and all that it imports."""
    names = [entry]
    for name in names:
        for target in _IMPORT.findall(_files()[name].decode()):
            found = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
            if found not in names:
                names.append(found)
    return [asset(name) for name in names]


def panel_name(panel: Panel, language: Language) -> str:
    return panel.nepali if language.code == "ne" else panel.name


def _words(language: Language) -> bytes:
    """The script that gives the page its language."""
    cloths = {
        cloth: [
            {"symbol": p.symbol, "picture": p.picture, "name": panel_name(p, language)} for p in cloth.panels
        ]
        for cloth in Cloth
    }
    words = {"numerals": language.numerals, "cloths": cloths, "messages": script_catalogue(language.code)}
    return f"window.words={json.dumps(words, ensure_ascii=False, separators=(',', ':'))}".encode()


@cache
def _bodies(name: str) -> tuple[bytes, bytes]:
    """A file as it is, and gzipped."""
    languages = {f"words/{code}.js": language for code, language in LANGUAGES.items()}
    body = _words(languages[name]) if name in languages else _files().get(name)
    if body is None:
        raise HTTPException(404)
    return body, gzip.compress(body, mtime=0)


@router.get("/static/{version}/{name:path}")
async def static(version: str, name: str, request: Request) -> Response:
    plain, packed = _bodies(name)
    # A page from before an upgrade still gets its files, but must not keep them under the old name.
    keep = "max-age=31536000, immutable" if version == _version() else "no-store"
    headers = {"cache-control": keep, "vary": "accept-encoding"}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(plain, 200, headers, _TYPES[Path(name).suffix])
    return Response(packed, 200, headers | {"content-encoding": "gzip"}, _TYPES[Path(name).suffix])
