"""Records and replays."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any

from fastapi import Path, Query, Request, Response

from mythtable.server import limits
from mythtable.server.http.route import access
from mythtable.server.model import creation
from mythtable.server.routes import answers
from mythtable.server.routes.context import TABLE, AtTable, manager_of, new_router, reply
from mythtable.server.tables import views
from mythtable.server.tables.room import Room

router = new_router("records")

MomentNumber = Annotated[int, Path(description="The moment, counted from 0.")]
SeenBy = Annotated[int | None, Query(description="Show what this seat saw, and not what a spectator saw.")]
_reader = ThreadPoolExecutor(1)  # one record at a time, so that large ones cannot take the tables' threads


@router.post(
    "/api/records",
    response_model=answers.Hosted,
    openapi_extra=access("Anybody", cost="tables", body=limits.RECORD, file=True),
)
async def upload_record(request: Request) -> Response:
    """Make a table that can only be replayed from a record file. Any luck in the file is dropped."""
    created = await asyncio.wrap_future(_reader.submit(creation.from_upload, await request.body()))
    return reply(await manager_of(request).create(lambda: created))


@router.get(TABLE + "/record", response_model=dict[str, Any], openapi_extra=access("Anybody, once the game is over"))
async def download_record(caller: AtTable) -> Response:
    """Download the record, which never tells coming luck.

    Before the game is over, it goes only to a seat whose rivals are all bots and always were.
    """
    return await caller.ask(lambda room, viewer: room.live.record(viewer))


@router.get(TABLE + "/replay", response_model=answers.Replay, openapi_extra=access("Anybody, once the game is over"))
async def see_replay(caller: AtTable, seat: SeenBy = None) -> Response:
    """See the moments and the log of a finished or uploaded game."""
    return await caller.ask(lambda room, viewer: views.replay_for(room.live.replay(), _checked(room, seat)))


@router.get(
    TABLE + "/replay/{moment}", response_model=answers.Scene, openapi_extra=access("Anybody, once the game is over")
)
async def see_moment(caller: AtTable, moment: MomentNumber, seat: SeenBy = None) -> Response:
    """See the game at one moment of its replay."""
    return await caller.ask(lambda room, viewer: views.moment_for(room.live, moment, _checked(room, seat)))


def _checked(room: Room, seat: int | None) -> int | None:
    if seat is not None:
        room.live.table.seat(seat)
    return seat
