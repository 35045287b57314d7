"""Records and replays."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from mythtable.server.model import creation
from mythtable.server.routes import answers
from mythtable.server.routes.context import TABLE, Visiting, manager_of, reply
from mythtable.server.tables import views
from mythtable.server.tables.room import Room

UPLOAD = "/api/records"

router = APIRouter(tags=["records"])

Eyes = Annotated[int | None, Query(description="Show what this seat saw, and not what a spectator saw.")]
A_FILE = {
    "required": True,
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}
_reader = ThreadPoolExecutor(1)  # one record at a time, so that large ones cannot take the tables' threads


@router.post(UPLOAD, response_model=answers.Hosted, openapi_extra={"requestBody": A_FILE})
async def upload_record(request: Request) -> Response:
    """Make a table that can only be replayed from a record file. Any luck in the file is dropped."""
    founded = await asyncio.wrap_future(_reader.submit(creation.from_upload, await request.body()))
    return reply(await manager_of(request).found(lambda: founded))


@router.get(TABLE + "/record", response_model=dict[str, Any])
async def download_record(visit: Visiting) -> Response:
    """The record, never with coming luck. Before the end it goes only to a seat whose rivals are all bots."""
    return await visit.ask(lambda room, viewer: room.live.record(viewer))


@router.get(TABLE + "/replay", response_model=answers.Replay)
async def see_replay(visit: Visiting, seat: Eyes = None) -> Response:
    """The moments and the log of a finished or uploaded game."""
    return await visit.ask(lambda room, viewer: views.replay_for(room.live.replay(), _checked(room, seat)))


@router.get(TABLE + "/replay/{moment}", response_model=answers.Scene)
async def see_moment(visit: Visiting, moment: int, seat: Eyes = None) -> Response:
    """The game at one moment of its replay, counted from 0."""
    return await visit.ask(lambda room, viewer: views.moment_for(room.live.game_at(moment), _checked(room, seat)))


def _checked(room: Room, seat: int | None) -> int | None:
    if seat is not None:
        room.live.table.seat(seat)
    return seat
