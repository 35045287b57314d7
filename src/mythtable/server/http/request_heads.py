"""Following a connection's requests with a parser of our own, for two things that uvicorn's quick parser lacks.

It takes a request's head (its address and headers) at any size, and loses the body of a request that offers HTTP/2,
as Java's client does unasked. uvicorn's h11 parser has neither fault, but makes a move cost a tenth more.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

import httptools

from mythtable.server import limits

_OFFER: Final = re.compile(rb"\r\nupgrade:(?![ \t]*websocket[ \t]*\r)[^\r\n]*(?=\r\n)", re.IGNORECASE)
_BLANK_LINE: Final = b"\r\n\r\n"


class HeadTooLarge(Exception):
    pass


class RequestHeads:
    def __init__(self) -> None:
        self._parser = httptools.HttpRequestParser(self)
        self._in_head = True
        self._held = 0  # bytes since the parser last handed something on, so a chunked body's trailers count too

    def checked(self, data: bytes) -> Iterator[bytes]:
        """What has just arrived, in pieces, without an offer to upgrade to anything but a WebSocket."""
        if self._in_head:
            head, blank_line, rest = data.partition(_BLANK_LINE)
            data = _OFFER.sub(b"", head + blank_line) + rest
        while data:
            if not (room := limits.HEAD - self._held):
                raise HeadTooLarge
            piece, data = data[:room], data[room:]
            self._held += len(piece)
            with suppress(httptools.HttpParserError, httptools.HttpParserUpgrade):  # uvicorn meets these too
                self._parser.feed_data(piece)
            yield piece

    def close(self) -> None:
        """The parser refers back to this, and the garbage collector may not come by for a long time."""
        del self._parser

    def on_headers_complete(self) -> None:
        self._in_head, self._held = False, 0

    def on_body(self, body: bytes) -> None:
        self._held = 0

    def on_message_complete(self) -> None:
        self._in_head = True
