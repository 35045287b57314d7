"""A profile's games. These routes are internal."""

import asyncio
from typing import Annotated

from fastapi import Query, Request, Response

from mythtable.server import limits, tokens
from mythtable.server.http.cookie import Cookie
from mythtable.server.http.route import access
from mythtable.server.model import ownership
from mythtable.server.model.table import Stage, Viewer
from mythtable.server.people import games
from mythtable.server.people.next_levels import next_levels
from mythtable.server.routes import bodies
from mythtable.server.routes.answers import Id
from mythtable.server.routes.context import BY_COOKIE, TABLE, AtTable, TableId, manager_of, new_router, reply
from mythtable.server.routes.people import answers
from mythtable.server.routes.people.asking import SIGNED_IN, MaybeMe, Me, new_profile
from mythtable.server.tables.recap import recap_for
from mythtable.server.tables.room import Room

_GAMES = "/api/profile/games"

router = new_router("profile (internal)")

Most = Annotated[int, Query(ge=1, le=limits.LISTED_GAMES, description="How many to list.")]


@router.get(_GAMES, response_model=list[answers.YourGame], openapi_extra=access("Anybody"))
async def list_games(request: Request, me: MaybeMe, most: Most = 50) -> Response:
    """The profile's tables: those that wait for it, those that go on, and those that are over; the latest first."""
    return reply(await games.listed(manager_of(request), me.profile, most) if me else [])


@router.post(_GAMES, response_model=dict[str, list[str]], openapi_extra=access("Anybody"))
async def tie_tokens(request: Request, me: MaybeMe, body: bodies.Summaries) -> Response:
    """Bring what these tokens open into the profile, which is made if need be.

    Answers, by table, a substitute for each other token that the profile has there. It works only with the cookie.
    """
    manager, cookie = manager_of(request), Cookie(request)
    shown = {held.id: [tokens.digest(token) for token in held.tokens] for held in body.tables}
    opened = await asyncio.to_thread(manager.profile_tables.opened_by, shown)
    if me is None and not any(good for _, good in opened.values()):
        return reply({})
    profile = (me or await new_profile(request, cookie)).profile
    substitutes = {
        table.id: [BY_COOKIE + one for one in ownership.holding(table, profile).tokens if one not in shown[table.id]]
        for table in await games.tie(manager, profile, opened)
        if table.id in shown
    }
    return cookie.set_on(reply(substitutes))


@router.delete(_GAMES + "/{id}", response_model=Id, openapi_extra=access(SIGNED_IN))
async def leave_table(request: Request, me: Me, table_id: TableId) -> Response:
    """Take a table off the list. The profile's seats are opened if it waits, and resign if its game is under way."""
    await games.leave(manager_of(request), me.profile, table_id)
    return reply({"id": table_id})


@router.get("/api/profile/levels", response_model=dict[str, answers.NextLevel], openapi_extra=access("Anybody"))
async def suggest_levels(request: Request, me: MaybeMe) -> Response:
    """The level to play next in each game that the profile has finished alone against bots of one level."""
    return reply(await asyncio.to_thread(next_levels, manager_of(request).profile_tables, me.profile) if me else {})


@router.get(TABLE + "/recap", response_model=answers.Recap, openapi_extra=access("Any seat", cost="recaps"))
async def see_recap(caller: AtTable) -> Response:
    """See the game as your seat would have seen it, from your last move until now."""

    def job(room: Room, viewer: Viewer) -> object:
        seat = viewer.must_sit()
        room.live.table.must_be(Stage.PLAYING, Stage.OVER)
        return recap_for(room.live, seat)

    return await caller.ask(job)
