"""Running an application in uvicorn, with the guards that it lacks: limits on the size and time of a request's head.

uvicorn takes an event loop of ours, and that puts a `GuardedConnection` in front of each of uvicorn's connections.
"""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack
from contextvars import ContextVar
from typing import Any, Final, cast

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from mythtable.server import limits
from mythtable.server.http.request_heads import HeadTooLarge, RequestHeads

if sys.platform == "win32":
    from asyncio import ProactorEventLoop

    from mythtable.server.http.windows_loop import KeepsAccepting

    class _PlatformLoop(KeepsAccepting, ProactorEventLoop): ...

else:
    from uvloop import Loop as _PlatformLoop

_GRACE_SECONDS: Final = 3
_LISTENERS: Final = 1 if sys.platform == "win32" else 16
_TOO_LARGE: Final = (
    "HTTP/1.1 400 Bad Request\r\ncontent-type: text/plain\r\nconnection: close\r\n\r\n"
    f"The request's address and headers are too large: the limit is {limits.HEAD // 1024} kB."
).encode()
_connection: Final[ContextVar["GuardedConnection"]] = ContextVar("connection")  # a request's task inherits it


def make_server(app: ASGIApp, proxies: list[str]) -> uvicorn.Server:
    async def timed_app(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await app(scope, receive, send)
        connection = _connection.get()
        connection.request_began()
        try:
            return await app(scope, receive, send)
        finally:
            if scope["type"] == "http":  # a WebSocket is the last request on its connection
                connection.request_ended()

    config = uvicorn.Config(
        timed_app,
        loop=f"{__name__}:Loop",
        http="httptools",
        ws="websockets-sansio",
        ws_max_size=limits.SOCKET_MESSAGE,
        ws_per_message_deflate=False,  # it would compress on the event loop, once for each socket
        lifespan="on",
        log_config=None,
        access_log=False,  # a table's address is all that a spectator needs
        server_header=False,
        forwarded_allow_ips=proxies,
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    return _Server(config)


class _Server(uvicorn.Server):
    def run(self, sockets: list[socket.socket] | None = None) -> None:
        """uvloop accepts one connection for each listener in a pass, and a busy server makes few passes a second."""
        with ExitStack() as stack:
            copies = [stack.enter_context(one.dup()) for one in sockets or () for _ in range(_LISTENERS - 1)]
            super().run(sockets and [*sockets, *copies])


def current_transport() -> asyncio.Transport:
    """That of the request or socket whose task asks."""
    return _connection.get().transport


class GuardedConnection(asyncio.Protocol):
    """Hangs up at a head that is too large, or once no request has been under way for `limits.HEAD_SECONDS`."""

    def __init__(self, inner: asyncio.Protocol) -> None:
        self._inner = inner
        self._heads = RequestHeads()
        self._requests = 0  # a pipelined request may begin before the last one has ended

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._start_timer()
        self._inner.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        self._heads.close()
        self._inner.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        _connection.set(self)
        try:
            for piece in self._heads.checked(data):
                self._inner.data_received(piece)
                if self.transport.is_closing() or self.transport.get_protocol() is not self:  # now a WebSocket's
                    break
        except HeadTooLarge:
            self.transport.write(_TOO_LARGE)
            self.transport.close()

    def eof_received(self) -> bool | None:
        return self._inner.eof_received()

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()

    def request_began(self) -> None:
        self._requests += 1
        self._timer.cancel()

    def request_ended(self) -> None:
        self._requests -= 1
        if not self._requests and not self.transport.is_closing():
            self._start_timer()

    def _start_timer(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(limits.HEAD_SECONDS, self.transport.close)


class GuardsConnections:
    """A mixin for an event loop."""

    async def create_server(self, protocol_factory: Callable[[], Any], *args: Any, **options: Any) -> Any:
        loop = cast(asyncio.AbstractEventLoop, super())
        return await loop.create_server(lambda: GuardedConnection(protocol_factory()), *args, **options)


class Loop(GuardsConnections, _PlatformLoop): ...  # type: ignore[misc]  # uvloop's stubs differ from asyncio's
