"""The least of a WebSocket client. A whole library would use more CPU than the server that it measures."""

import asyncio

_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A
_NO_MASK = bytes(4)
_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\nCookie: {cookie}\r\n\r\n"
)


class Socket(asyncio.Protocol):
    """Calls `hear(socket, text)` with each message, of up to 64 kB."""

    def __init__(self, hear):
        self._hear, self._unread, self._upgraded = hear, b"", False
        self.close_code, self.number = None, -1

    async def connect(self, port, path, cookie=""):
        self.transport, _ = await asyncio.get_running_loop().create_connection(
            lambda: self, "127.0.0.1", port
        )
        self.transport.write(_HANDSHAKE.format(path=path, cookie=cookie).encode())

    def send(self, payload, kind=_TEXT):
        size = len(payload)
        head = bytes([kind, 0x80 | size] if size < 126 else [kind, 0xFE, size >> 8, size & 0xFF])
        if not self.transport.is_closing():
            self.transport.write(head + _NO_MASK + payload)

    def data_received(self, data):
        data = self._unread + data
        if not self._upgraded and b"\r\n\r\n" in data:
            self._upgraded, data = True, data.partition(b"\r\n\r\n")[2]
        while self._upgraded and len(data) >= 2:
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + size:
                break
            self._take(data[0], data[start : start + size])
            data = data[start + size :]
        self._unread = data

    def _take(self, kind, payload):
        if kind == _TEXT:
            self._hear(self, payload)
        elif kind == _PING:
            self.send(payload, _PONG)
        elif kind == _CLOSE:
            self.close_code = int.from_bytes(payload[:2])
            self.transport.close()
