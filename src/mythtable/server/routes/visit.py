"""What the routes under one table share: finding its room, and who is asking."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path, Query, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from mythtable.server import showing, tokens
from mythtable.server.encoding import encode
from mythtable.server.hall import Hall
from mythtable.server.refusals import Unknown
from mythtable.server.room import Room
from mythtable.server.table import Viewer

TABLE = "/api/tables/{id}"

_bearer = HTTPBearer(auto_error=False, description="A seat's token, the host's or a deck's. Without one you only look.")
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


def as_json(text: str, status: int = 200) -> Response:
    return Response(text, status, media_type="application/json")


def reply(data: object) -> Response:
    return as_json(encode(data))


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def client_of(request: Request) -> str | None:
    client: str | None = request.state.client
    return client


@dataclass(frozen=True)
class Visit:
    hall: Hall
    table_id: str
    token: str | None  # its digest

    async def ask(self, job: Callable[[Room, Viewer], object], writes: bool = False) -> Response:
        """Answer with what the job returns. It has the table to itself, off the event loop."""
        room = await self.hall.room(self.table_id)
        return as_json(await room.run(lambda live: encode(job(room, live.table.viewer(self.token))), writes))

    async def check_bot(self, level: str | None) -> None:
        """Refuse to seat a bot that could not play here."""
        if level is not None:
            await self.hall.thinkers.check((await self.hall.room(self.table_id)).live.table.game, [level])

    async def change(self, since: int | None, job: Callable[[Room, Viewer], None], writes: bool = False) -> Response:
        """Do the job, and answer with the table as it then is."""

        def then_show(room: Room, viewer: Viewer) -> object:
            job(room, viewer)
            viewer = room.live.table.recognise(self.token) or Viewer()  # the seats may have shifted, or this one gone
            return showing.table_for(room.live, viewer, since, room.present)

        return await self.ask(then_show, writes)

    async def step(self, since: int | None, brief: bool, job: Callable[[Room, Viewer], None]) -> Response:
        """Make a new version of the game."""

        def then_confirm(room: Room, viewer: Viewer) -> object:
            job(room, viewer)
            return {"version": room.live.table.version, "revision": room.live.table.revision}

        return await (self.ask(then_confirm, writes=True) if brief else self.change(since, job, writes=True))


async def _token(request: Request, bearer: _Bearer) -> str | None:
    if bearer is None and "authorization" in request.headers:
        raise Unknown("Send a token as 'Authorization: Bearer TOKEN'.")
    return tokens.digest(bearer.credentials) if bearer else None


Token = Annotated[str | None, Depends(_token)]  # its digest


async def _visit(request: Request, table_id: Annotated[str, Path(alias="id")], token: Token) -> Visit:
    return Visit(hall_of(request), table_id, token)


Visiting = Annotated[Visit, Depends(_visit)]
Since = Annotated[int | None, Query(ge=0, le=2**31 - 1, description="Send only the log since this version.")]
Brief = Annotated[bool, Query(description="Answer only the new version and revision, for a client with a socket.")]
