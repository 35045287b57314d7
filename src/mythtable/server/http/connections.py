"""Running an application in uvicorn, with the one guard that uvicorn lacks: a time limit on a request's headers.

uvicorn takes an event loop of ours, and that puts a timer in front of each connection.
"""

import asyncio
import sys
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Final, cast

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from mythtable.server import limits

if sys.platform == "win32":
    from asyncio import ProactorEventLoop

    from mythtable.server.http.windows_loop import KeepsAccepting

    class _PlatformLoop(KeepsAccepting, ProactorEventLoop): ...

else:
    from uvloop import Loop as _PlatformLoop

_GRACE_SECONDS: Final = 3
_connection: Final[ContextVar["TimedConnection"]] = ContextVar("connection")  # a request's task inherits it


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
        http="h11",  # httptools takes headers of any size, and loses the body of a request that offers HTTP/2
        h11_max_incomplete_event_size=limits.HEAD,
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
    return uvicorn.Server(config)


class TimedConnection(asyncio.Protocol):
    """Passes everything on, and hangs up once no request has been under way for `limits.HEAD_SECONDS`."""

    def __init__(self, inner: asyncio.Protocol) -> None:
        self._inner = inner
        self._requests = 0  # a pipelined request may begin before the last one has ended

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport
        self._start_timer()
        self._inner.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        self._inner.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        _connection.set(self)
        self._inner.data_received(data)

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
        if not self._requests and not self._transport.is_closing():
            self._start_timer()

    def _start_timer(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(limits.HEAD_SECONDS, self._transport.close)


class TimesConnections:
    """A mixin for an event loop."""

    async def create_server(self, protocol_factory: Callable[[], Any], *args: Any, **options: Any) -> Any:
        loop = cast(asyncio.AbstractEventLoop, super())
        return await loop.create_server(lambda: TimedConnection(protocol_factory()), *args, **options)


class Loop(TimesConnections, _PlatformLoop): ...  # type: ignore[misc]  # uvloop's stubs differ from asyncio's
