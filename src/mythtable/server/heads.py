"""uvicorn's quick HTTP parser, with the limit on a request's head that it lacks."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from mythtable.server import limits

_TOO_LARGE = f"The request's address and headers are too large: the limit is {limits.HEAD // 1024} kB."


class BoundedHttp(HttpToolsProtocol):
    _held = 0  # bytes since the parser last handed something on, so a chunked body's trailers count too

    def data_received(self, data: bytes) -> None:
        while data and self in self.connections and not self.transport.is_closing():  # a WebSocket leaves them
            room = limits.HEAD - self._held
            if not room:
                return self.send_400_response(_TOO_LARGE)
            piece, data = data[:room], data[room:]
            self._held += len(piece)
            super().data_received(piece)
        return None

    def on_headers_complete(self) -> None:
        self._held = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._held = 0
        super().on_body(body)
