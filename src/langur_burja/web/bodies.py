"""Reading a request's body, up to a limit."""

from starlette.requests import ClientDisconnect, Request

from langur_burja.protocol.errors import Malformed
from langur_burja.rules.errors import Refusal


async def read_body(request: Request, most: int, too_large: Refusal) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise too_large
    except ClientDisconnect:
        raise Malformed("the body was cut short") from None
    return bytes(body)
