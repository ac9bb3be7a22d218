"""Bring the catalogues up to date with the source: add new messages, untranslated, and drop unused ones."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from langur_burja.words import labels
from langur_burja.words.catalogues import LOCALES

SOURCE = Path(__file__).resolve().parent.parent / "src" / "langur_burja"

_METHODS = [("**.py", "python"), ("**.js", "javascript"), ("**.html", "jinja2")]
_OPTIONS = {"**.js": {"parse_template_string": True, "jsx": False}, "**.html": {"silent": "false"}}
_KEYWORDS = dict.fromkeys(["t", "_", "N_", "gettext"])


def messages():
    """Each message, with the files that use it."""
    found = {message: {"words/labels.py"} for message in labels.messages()}
    for path, _, message, *_ in extract_from_dir(SOURCE, _METHODS, _OPTIONS, _KEYWORDS):
        found.setdefault(message, set()).add(Path(path).as_posix())
    return found


def update(path):
    with path.open("rb") as file:
        old = read_po(file)
    new = Catalog(old.locale, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = old.mime_headers
    for message, paths in messages().items():
        new.add(message, old[message].string if message in old else "", [(p, None) for p in sorted(paths)])
    with path.open("wb") as file:
        write_po(file, new, width=110, include_lineno=False)
    print(f"{path.name}: {len(new)} messages, {sum(not m.string for m in new if m.id)} untranslated")


if __name__ == "__main__":
    for catalogue in LOCALES.glob("*/messages.po"):
        update(catalogue)
