"""A table's id and its address, and reading what a guest has typed to reach it."""

import re
from base64 import b32encode
from collections.abc import Callable

from langur_burja.rules.reading import plain, quoted

from .errors import NotACode
from .messages import Address

TABLE_ID = re.compile("[a-z2-7]{16}")
_LINK = re.compile(rf"/t/({TABLE_ID.pattern})\b(?:[^#\s]*#seat=([0-9a-z_-]{{22,64}}))?", re.I | re.A)


def new_id(random_bytes: Callable[[int], bytes]) -> str:
    return b32encode(random_bytes(10)).decode().lower()


def address_of(table_id: str, key: str | None = None) -> Address:
    """The key is in the fragment, which browsers keep out of logs and previews."""
    return Address(table_id, f"/t/{table_id}#seat={key}" if key else f"/t/{table_id}")


def read_link(text: str) -> Address | None:
    found = _LINK.search(text)
    return address_of(found[1].lower(), found[2]) if found else None


def read_code(text: str) -> str:
    """Six digits in any script, however they are spaced or punctuated."""
    code = re.sub(r"[\W_]", "", plain(text))
    if not re.fullmatch("[0-9]{6}", code):
        raise NotACode(quoted(text))
    return code
