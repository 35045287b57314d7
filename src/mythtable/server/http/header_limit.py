"""uvicorn's quick HTTP parser, with what it lacks: a limit on a request's head, and declining an upgrade."""

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from mythtable.server import limits

_TOO_LARGE = f"The request's address and headers are too large: the limit is {limits.HEAD // 1024} kB."
_INVALID = "Invalid HTTP request received."


class BoundedHttp(HttpToolsProtocol):
    _held = 0  # bytes since the parser last handed something on, so a chunked body's trailers count too

    def data_received(self, data: bytes) -> None:
        while data and self in self.connections and not self.transport.is_closing():  # a WebSocket leaves them
            room = limits.HEAD - self._held
            if not room:
                return self.send_400_response(_TOO_LARGE)
            piece, data = data[:room], data[room:]
            self._held += len(piece)
            data = self._parse(piece) + data
        return None

    def on_headers_complete(self) -> None:
        self._held = 0
        if not self._declines_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._held = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._declines_upgrade():
            super().on_message_complete()

    def _declines_upgrade(self) -> bool:
        """Such as to HTTP/2, which Java's client offers unasked. The parser would take the body for a new request."""
        return self.parser.should_upgrade() and not self._should_upgrade() and self.parser.get_method() != b"CONNECT"

    def _parse(self, piece: bytes) -> bytes:
        """As uvicorn's `data_received`, but it returns what must be parsed again."""
        self._unset_keepalive_if_required()
        try:
            self.parser.feed_data(piece)
        except httptools.HttpParserError:
            self.logger.warning(_INVALID)
            self.send_400_response(_INVALID)
        except httptools.HttpParserUpgrade as stop:
            if self._declines_upgrade():
                return self._start_without_upgrade() + piece[int(stop.args[0]) :]
            if self._should_upgrade():
                self.handle_websocket_upgrade()
        return b""

    def _start_without_upgrade(self) -> bytes:
        """The request's head without its offer, for a new parser, since the old one may take the line for closed."""
        line = b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, self.parser.get_http_version().encode())
        headers = [b"%s:%s" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn's own
        return b"\r\n".join([line, *headers, b"", b""])
