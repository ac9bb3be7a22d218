"""Links and QR codes that lead to a table, and reading what a guest has typed."""

import re
from itertools import groupby

import segno

from langur_burja.rules.reading import plain, quoted
from langur_burja.service.service import TABLE_ID

from .errors import NotACode
from .wire import Address, Qr

_LINK = re.compile(rf"/t/({TABLE_ID.pattern})\b(?:[^#\s]*#seat=([0-9a-z_-]{{22,64}}))?", re.I | re.A)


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


def qr(link: str) -> Qr:
    rows = list(segno.make_qr(link, error="m").matrix_iter(border=4))
    strokes = []
    for y, row in enumerate(rows):
        x = 0
        for dark, modules in groupby(row):
            length = len(list(modules))
            if dark:
                strokes.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    return Qr(len(rows), "".join(strokes))
