"""Many people's pages in one process. They share two cores with the server, so they do as little as they can."""

import asyncio
import random
import time
from typing import cast

import orjson
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

_Line = tuple[asyncio.StreamReader, asyncio.StreamWriter]
_SPARE_SECONDS = 2  # less than the server keeps an idle connection
_STAGE_WITHIN = 200  # bytes of a table's message
_LONG_HEADS = {126: 4, 127: 10}  # the bytes in a frame's head, by its second one


def request(path: str, token: str, body: object) -> bytes:
    text = orjson.dumps(body)
    return (
        f"POST {path} HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {token}\r\n"
        f"content-type: application/json\r\naccept-encoding: gzip\r\ncontent-length: {len(text)}\r\n\r\n"
    ).encode() + text


class Crowd:
    def __init__(self, port: int) -> None:
        self.port, self.rng = port, random.Random(1)
        self.turns: asyncio.Queue[bytes] = asyncio.Queue()  # a request for each table that waits for a move
        self.pages: list[Page] = []
        self.ended: set[str] = set()  # a server that falls far behind gives some tables many more moves than others
        self._spare: list[tuple[float, _Line]] = []

    async def sit(self, table: str, token: str) -> None:
        page = Page(self, table, token)
        await asyncio.get_running_loop().create_connection(lambda: page, "127.0.0.1", self.port)
        self.pages.append(page)
        await page.seated.wait()

    async def move(self, due: float) -> float:
        """The milliseconds from then until the answer. An HTTP client would take as long as the server does."""
        sent = await self.turns.get()
        while self._spare and self._spare[0][0] < time.monotonic() - _SPARE_SECONDS:
            self._spare.pop(0)[1][1].close()
        reader, writer = self._spare.pop()[1] if self._spare else await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(sent)
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"A move was refused: {body!r}")
        self._spare.append((time.monotonic(), (reader, writer)))
        return 1000 * (time.monotonic() - due)

    def leave(self) -> None:
        for page in self.pages:
            page.transport.close()
        for _, (_, writer) in self._spare:
            writer.close()


class Page(asyncio.Protocol):
    """A seat's socket. It asks for all that the real page does, and picks its move from what it is sent."""

    def __init__(self, crowd: Crowd, table: str, token: str) -> None:
        self.seated = asyncio.Event()
        self.tables = self.heartbeats = self.bytes = 0
        self.longest_silence, self.heard = 0.0, time.monotonic()
        self._crowd, self._table, self._token = crowd, table, token
        self._handshake = ClientProtocol(parse_uri(f"ws://localhost/api/tables/{table}/live"))
        self._answered, self._unread = -1, b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._handshake.send_request(self._handshake.connect())
        self.transport.writelines(self._handshake.data_to_send())

    def data_received(self, data: bytes) -> None:
        now = time.monotonic()
        self.longest_silence, self.heard = max(self.longest_silence, now - self.heard), now
        self.bytes += len(data)
        if self._handshake.state is State.CONNECTING:
            self._greet(data)
            return
        data = self._unread + data
        while frame := _first_frame(data):
            opcode, payload, data = frame
            if opcode == Opcode.TEXT:
                self._read(payload)
            elif opcode == Opcode.PING:
                self._send(Opcode.PONG, payload)
            elif opcode == Opcode.CLOSE:
                self.seated.set()
        self._unread = data

    def _greet(self, answer: bytes) -> None:
        self._handshake.receive_data(answer)
        if self._handshake.state is State.OPEN:
            greeting = {"token": self._token, "brief": True, "heartbeat": True, "snapshots": True}
            self._send(Opcode.TEXT, orjson.dumps(greeting))

    def _send(self, opcode: Opcode, payload: bytes) -> None:
        self.transport.write(Frame(opcode, payload).serialize(mask=True))

    def _read(self, text: bytes) -> None:
        if text.startswith(b'{"type":"heartbeat"'):
            self.heartbeats += 1
        elif text.startswith(b'{"type":"table"'):
            self.tables += 1
            self.seated.set()
            if b'"moves":[{' in text and (seen := orjson.loads(text)["table"])["version"] > self._answered:
                self._answered = seen["version"]
                body = {"version": self._answered, "move": self._crowd.rng.choice(seen["moves"])["text"]}
                path = f"/api/tables/{self._table}/moves?brief=true"
                self._crowd.turns.put_nowait(request(path, self._token, body))
            elif b'"stage":"over"' in text[:_STAGE_WITHIN]:
                self._crowd.ended.add(self._table)


def _first_frame(data: bytes) -> tuple[int, bytes, bytes] | None:
    """Its opcode, its payload and what follows, once all of it has come. The server sends no message in parts."""
    if len(data) < 2:
        return None
    start = _LONG_HEADS.get(data[1], 2)
    end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
    return (data[0] & 15, data[start:end], data[end:]) if end <= len(data) else None
