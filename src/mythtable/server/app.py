"""The ASGI application."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from mythtable.server import description
from mythtable.server.http.errors import answer_errors
from mythtable.server.http.guard import Guard
from mythtable.server.http.heartbeats import Heartbeats
from mythtable.server.http.network import Listening
from mythtable.server.notices.channels import Channels
from mythtable.server.notices.delivery import Delivery
from mythtable.server.notices.sender import Sender
from mythtable.server.routes import (
    about,
    ahead,
    coach,
    decks,
    invitations,
    pages,
    records,
    seats,
    sketches,
    sockets,
    tables,
)
from mythtable.server.routes.clubs import members, play
from mythtable.server.routes.people import games, notices, profile
from mythtable.server.routes.practice import mistakes, puzzles
from mythtable.server.routes.studies import board, keeping
from mythtable.server.routes.workshop import drafts, editor, files, pictures, runs
from mythtable.server.tables.table_manager import TableManager


class _Compressing(GZipMiddleware):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """The receipt for a page's move is the commonest answer, and too short to be worth looking at."""
        await (self.app if scope.get("query_string") == b"brief=true" else super().__call__)(scope, receive, send)


def make_app(
    manager: TableManager,
    listening: Listening,
    on_ready: Callable[[], None] = lambda: None,
    channels: Channels | None = None,
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        home = next(iter(listening.addresses() if listening.shared or listening.public else ()), listening.url)
        app.state.sender = sender = Sender(Delivery(manager.store, channels or Channels(), home))
        async with manager.open(), sender.open():
            on_ready()
            yield

    app = _with_routes(lifespan=lifespan, servers=[{"url": listening.root}] if listening.root else None)
    app.state.manager, app.state.listening = manager, listening
    app.state.heartbeats, app.state.large_upload = Heartbeats(), asyncio.Lock()
    answer_errors(app)
    app.add_middleware(_Compressing, compresslevel=4)
    app.add_middleware(Guard, listening=listening)
    return app


def openapi_description() -> dict[str, Any]:
    return _with_routes().openapi()


def _with_routes(**settings: Any) -> FastAPI:
    app = FastAPI(
        title="Mythtable",
        version=about.VERSION,
        description=description.OVERVIEW,
        openapi_url="/api/openapi.json",
        docs_url=None,  # both pages of documentation load scripts from the network
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # it would look for a collector at each request
        openapi_tags=description.TAGS,
        **settings,
    )
    public = tables, seats, ahead, invitations, records, coach, decks
    for module in (
        *public,
        sketches,
        editor,
        runs,
        drafts,
        files,
        pictures,
        profile,
        games,
        notices,
        members,
        play,
        keeping,
        board,
        puzzles,
        mistakes,
        sockets,
        about,
        pages,
    ):
        app.routes.extend(module.router.routes)  # `include_router` would match each request twice
    return app
