"""The ASGI application, and the uvicorn server that runs it."""

import asyncio
import socket
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import uvicorn
from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from mythtable.server import description, limits
from mythtable.server.http.accepting import accept_forever
from mythtable.server.http.errors import answer_errors
from mythtable.server.http.guard import Guard
from mythtable.server.http.header_limit import BoundedHttp
from mythtable.server.http.network import Listening
from mythtable.server.routes import (
    about,
    coach,
    decks,
    drafts,
    invitations,
    keyring,
    pages,
    records,
    seats,
    sockets,
    tables,
    workshop,
)
from mythtable.server.tables.table_manager import TableManager

_GRACE_SECONDS = 3
_TICKS_A_SECOND = 10  # uvicorn's
_WINDOWS = sys.platform == "win32"


def make_app(manager: TableManager, listening: Listening) -> FastAPI:
    app = FastAPI(
        title="Mythtable",
        version=about.VERSION,
        description=description.OVERVIEW,
        openapi_url="/api/openapi.json",
        docs_url=None,  # both pages of documentation load scripts from the network
        redoc_url=None,
        redirect_slashes=False,
        openapi_tags=description.TAGS,
        lifespan=lambda _: manager.open(),
    )
    app.state.manager, app.state.listening = manager, listening
    for module in (tables, seats, invitations, records, coach, decks, workshop, drafts, keyring, sockets, about, pages):
        app.routes.extend(module.router.routes)  # `include_router` would match each request twice
    answer_errors(app)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(Guard, listening=listening)
    return app


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI, on_ready: Callable[[], None], proxies: list[str]) -> None:
        config = uvicorn.Config(
            app,
            http=BoundedHttp,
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
        super().__init__(config)
        self._on_ready = on_ready
        self._waiting: dict[tuple[Any, Any], float] = {}  # since when, by connection and its last request
        self._accepting: list[asyncio.Task[None]] = []

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([] if _WINDOWS else sockets)
        if self.started:
            if _WINDOWS:
                new_protocol = partial(BoundedHttp, self.config, self.server_state, self.lifespan.state)
                self._accepting = [asyncio.create_task(accept_forever(one, new_protocol)) for one in sockets or ()]
            self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._accepting:
            task.cancel()
        await super().shutdown(sockets)

    async def on_tick(self, counter: int) -> bool:
        if counter % _TICKS_A_SECOND == 0:
            self._drop_dawdlers()
        return await super().on_tick(counter)

    def _drop_dawdlers(self) -> None:
        """uvicorn would wait for ever for a request's headers. A WebSocket has no `cycle`, and has its pings."""
        now = time.monotonic()
        lines = [(line, line.cycle) for line in self.server_state.connections if hasattr(line, "cycle")]
        self._waiting = {key: self._waiting.get(key, now) for key in lines if not key[1] or key[1].response_complete}
        for (line, _), since in self._waiting.items():
            if now - since > limits.HEAD_SECONDS:
                line.transport.close()
