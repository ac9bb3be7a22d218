"""The translations. A `.po` file is read as it is, so a correction needs neither a build nor Babel."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path

LOCALES = Path(__file__).parent / "locales"
_MESSAGE = re.compile(r'((?:^#.*\n)*)^msgid ((?:".*"\s*\n)+)msgstr ((?:".*"\s*)+)', re.MULTILINE)


@cache
def catalogue(code: str) -> Mapping[str, str]:
    return {message: translation for _, message, translation in _messages(code)}


def script_catalogue(code: str, scripts: Collection[str] = (".js",)) -> Mapping[str, str]:
    """The translations that the pages' scripts use, or only these scripts."""
    used = (entry for entry in _messages(code) if any(script in entry[0] for script in scripts))
    return {message: translation for _, message, translation in used}


def _messages(code: str) -> Iterator[tuple[str, str, str]]:
    for path in LOCALES.glob(f"{code}/messages.po"):  # English has none.
        for comments, *quoted in _MESSAGE.findall(path.read_text("utf-8")):
            message, translation = ("".join(map(json.loads, text.strip().split("\n"))) for text in quoted)
            if message and translation:
                yield comments, message, translation
