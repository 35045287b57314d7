"""What the routes share: their router, finding a table's room, and who is asking."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer

from mythtable.core.io.json_fields import Data
from mythtable.core.language import reader_language
from mythtable.server import tokens
from mythtable.server.http.cookie import cookie_of
from mythtable.server.http.route import LimitedRoute
from mythtable.server.json_text import for_reader
from mythtable.server.model.table import Viewer
from mythtable.server.refusals import BadToken
from mythtable.server.routes import answers
from mythtable.server.storage.store import Step
from mythtable.server.tables import views
from mythtable.server.tables.live_table import LiveTable
from mythtable.server.tables.room import Room
from mythtable.server.tables.table_manager import TableManager

TABLE = "/api/tables/{id}"
BY_COOKIE = "cookie."  # and a digest: in place of a token that a profile holds


def new_router(tag: str, prefix: str = "") -> APIRouter:
    """Each of its routes must declare its `access`. The tag is their heading in the route reference."""
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        route_class=LimitedRoute,
        responses={
            "4XX": {"model": answers.Refused, "description": "The request is refused."},
            503: {"model": answers.Refused, "description": "The server cannot do that now."},
        },
        generate_unique_id_function=lambda route: route.name,
    )


def as_json(text: str) -> Response:
    return Response(text, media_type="application/json")


def reply(data: object) -> Response:
    return as_json(for_reader(data))


def manager_of(connection: HTTPConnection) -> TableManager:
    manager: TableManager = connection.app.state.manager
    return manager


def client_of(request: Request) -> str | None:
    client: str | None = request.state.client
    return client


@dataclass(frozen=True)
class Caller:
    """Whoever sent a request about one table, and the ways to do their job there."""

    manager: TableManager
    table_id: str
    token: str | None  # its digest

    async def ask(self, job: Callable[[Room, Viewer], object]) -> Response:
        """Answer with what the job returns. It has the table to itself, off the event loop."""
        room = await self.manager.room(self.table_id)
        return as_json(await room.run(lambda live: for_reader(job(room, live.table.viewer(self.token)))))

    async def check_bot(self, level: str | None) -> None:
        """Refuse to seat a bot that could not play here."""
        if level is not None:
            await self.manager.bot_workers.check((await self.manager.room(self.table_id)).live.table.game, [level])

    async def change(self, since: int | None, job: Callable[[Room, Viewer], None]) -> Response:
        """Do the job, and answer with the table as it then is."""

        def then_show(room: Room, viewer: Viewer) -> object:
            job(room, viewer)
            return self._seen(room, since)

        return await self.ask(then_show)

    async def advance(self, since: int | None, brief: bool, move: Callable[[LiveTable, Viewer], Step]) -> Response:
        """Make a new version of the game."""
        room = await self.manager.room(self.table_id)

        def answer(live: LiveTable) -> object:
            return (
                {"version": live.table.version, "revision": live.table.revision} if brief else self._seen(room, since)
            )

        return reply(await room.advance(lambda live: move(live, live.table.viewer(self.token)), answer))

    def _seen(self, room: Room, since: int | None) -> Data:
        viewer = room.live.table.recognise(self.token) or Viewer()  # the seats may have shifted, or this one gone
        return views.Showing(room.live, room.present, reader_language.get()).table_for(viewer, since)


def digest_of(connection: HTTPConnection, table_id: str, token: str) -> str:
    """A substitute counts only from a device of the profile that holds it. From any other it opens nothing."""
    cookie, held = cookie_of(connection) if token.startswith(BY_COOKIE) else None, token.removeprefix(BY_COOKIE)
    if cookie and manager_of(connection).profile_tables.holds(cookie, table_id, held):
        return held
    return tokens.digest(token)


async def look_up(connection: HTTPConnection, table_id: str, token: str) -> str:
    """`digest_of` for the event loop, which only a substitute has to leave."""
    if token.startswith(BY_COOKIE):
        return await asyncio.to_thread(digest_of, connection, table_id, token)
    return tokens.digest(token)


class _Bearer(HTTPBearer):
    """A dependency that FastAPI describes as the routes' security. It nests no other, since each slows every move."""

    def __init__(self) -> None:
        description = "A seat's token, the host's or a deck's. Without one you only look."
        super().__init__(scheme_name="HTTPBearer", description=description, auto_error=False)

    async def digest(self, request: Request) -> str | None:
        bearer = await super().__call__(request)
        if bearer is None and "authorization" in request.headers:
            raise BadToken("Send a token as 'Authorization: Bearer TOKEN'.")
        return await look_up(request, request.path_params.get("id", ""), bearer.credentials) if bearer else None


TableId = Annotated[str, Path(alias="id", description="The table's id.")]
SeatNumber = Annotated[int, Path(description="The seat, counted from 0.")]


class _Token(_Bearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        return await self.digest(request)


class _Caller(_Bearer):
    async def __call__(self, request: Request, table_id: TableId) -> Caller:  # type: ignore[override]
        return Caller(manager_of(request), table_id, await self.digest(request))


Token = Annotated[str | None, Depends(_Token())]  # its digest
caller_at = _Caller()
AtTable = Annotated[Caller, Depends(caller_at)]
TAKES_TOKEN: Data = {"security": [{caller_at.scheme_name: []}]}  # describes a route that calls `caller_at` itself
Since = Annotated[int, Query(ge=0, le=2**31 - 1, description="Send only the log since this version, if it is above 0.")]
Brief = Annotated[bool, Query(description="Answer only the new version and revision, for a client with a socket.")]
