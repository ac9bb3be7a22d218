"""The styles, scripts and art as files, with a version that changes whenever they do."""

import json
import posixpath
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

from langur_burja.rules.symbols import Cloth
from langur_burja.words import labels
from langur_burja.words.catalogues import script_catalogue
from langur_burja.words.language import LANGUAGES, Language

HOME = Path(__file__).parent
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_IMPORT = re.compile(r'^import [^"]*"(.+)";', re.MULTILINE)
# Comments and indentation, in the few forms that the formatter leaves. Lines stay, so errors can be traced.
_FOR_READERS = {
    ".js": re.compile(rb"^ *//[^\n]*|^ +|/\*\*.*?\*/", re.MULTILINE | re.DOTALL),
    ".css": re.compile(rb"^ +|/\*.*?\*/", re.MULTILINE | re.DOTALL),
    ".svg": re.compile(rb"^ +|<!--.*?-->", re.MULTILINE | re.DOTALL),
}


@cache
def files() -> dict[str, bytes]:
    paths = sorted(path for path in HOME.rglob("*") if path.suffix in TYPES)
    found = {path.relative_to(HOME).as_posix(): _trimmed(path) for path in paths}
    # One request, not ten, before a slow phone can paint. base.css sorts first, as it must.
    found["css/all.css"] = b"".join(body for name, body in found.items() if name.startswith("css/"))
    return found | {f"words/{code}.js": _words(language) for code, language in LANGUAGES.items()}


@cache
def version() -> str:
    return sha256(b"".join(files().values())).hexdigest()[:8]


def asset(name: str) -> str:
    """The address of a file, from the site's root."""
    return f"static/{version()}/{name}"


@cache
def modules(entry: str) -> list[str]:
    """A script, and all that it imports."""
    names = [entry]
    for name in names:
        for target in _IMPORT.findall(files()[name].decode()):
            found = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
            if found not in names:
                names.append(found)
    return names


def _trimmed(path: Path) -> bytes:
    return _FOR_READERS[path.suffix].sub(lambda found: b"\n" * found[0].count(b"\n"), path.read_bytes())


def _words(language: Language) -> bytes:
    """The script that gives the page its language."""
    _ = language.gettext
    words = {
        "numerals": language.numerals,
        "messages": script_catalogue(language.code),
        "cloths": {
            cloth: [
                {"symbol": p.symbol, "picture": p.picture, "name": labels.panel_name(p, language)}
                for p in cloth.panels
            ]
            for cloth in Cloth
        },
        "labels": {
            "games": {name: _(label.title) for name, label in labels.GAMES.items()},
            "settings": {name: _(label.title) for name, label in labels.SETTINGS.items()},
            "choices": {choice: _(title) for choice, title in labels.CHOICES.items()},
            "pictures": {name: _(label.title) for name, label in labels.PICTURES.items()},
            "bots": [_(name) for name in labels.BOT_NAMES],
        },
    }
    return f"window.words={json.dumps(words, ensure_ascii=False, separators=(',', ':'))}".encode()
