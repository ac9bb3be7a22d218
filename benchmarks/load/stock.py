"""The server with uvicorn's own WebSocket protocol in place of ours, to see what ours is worth."""

import asyncio
from contextlib import suppress

from langur_burja.cli import main
from langur_burja.web import server
from langur_burja.web.app import create_app


class AsgiConnection:
    """The least that ASGI allows: a task that reads, and one that writes. Nothing bounds its queue."""

    writable = True

    def __init__(self):
        self.listener, self.outbox = None, asyncio.Queue()

    def accept(self, listener, headers):
        self.listener = listener
        self.outbox.put_nowait({"type": "websocket.accept", "headers": headers})

    def send(self, text):
        self.outbox.put_nowait({"type": "websocket.send", "text": text.decode()})

    def close(self, code, reason=""):
        self.outbox.put_nowait({"type": "websocket.close", "code": code, "reason": reason})

    async def write(self, send):
        with suppress(OSError, RuntimeError):
            while True:
                await send(await self.outbox.get())


def create_stock_app(*arguments):
    app = create_app(*arguments)

    async def stock(scope, receive, send):
        if scope["type"] != "websocket":
            return await app(scope, receive, send)
        await receive()
        connection = scope["extensions"]["connection"] = AsgiConnection()
        await app(scope, receive, send)
        writing = asyncio.create_task(connection.write(send))
        while (message := await receive())["type"] == "websocket.receive":
            connection.listener.on_message(message["text"].encode())
        writing.cancel()
        return connection.listener.on_close()

    return stock


if __name__ == "__main__":
    server.Connection, server.create_app = "websockets-sansio", create_stock_app
    main()
