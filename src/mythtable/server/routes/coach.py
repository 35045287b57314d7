"""Hints and reviews."""

from fastapi import Request, Response

from mythtable.coach.review import check_reviewable
from mythtable.core.messages import tr
from mythtable.server.http.route import access
from mythtable.server.model.jobs import Key, Kind
from mythtable.server.model.table import Stage, Viewer
from mythtable.server.refusals import Missing
from mythtable.server.routes import answers
from mythtable.server.routes.context import TABLE, AtTable, Caller, client_of, new_router, reply
from mythtable.server.tables.room import Room

router = new_router("coach", TABLE)


@router.get("/hint", response_model=answers.Hint, openapi_extra=access("The seat to move", cost="hints"))
async def ask_for_hint(caller: AtTable) -> Response:
    """Ask for the best few moves, if the table allows hints. They are found from your seat's view alone."""
    room = await caller.manager.room(caller.table_id)
    version, view = await room.run(
        lambda live: (live.table.version, live.view_for_hint(live.table.viewer(caller.token)))
    )
    return reply(await caller.manager.hints.at(caller.table_id, version, view))


@router.post(
    "/review", response_model=answers.Reviewing, openapi_extra=access("Anybody, once the game is over", cost="jobs")
)
async def start_review(request: Request, caller: AtTable) -> Response:
    """Have a finished or uploaded game reviewed, unless that is under way or done."""

    def job(room: Room, viewer: Viewer) -> object:
        room.live.table.must_be(Stage.OVER, Stage.RECORD)
        check_reviewable(room.live.replay())
        caller.manager.jobs.start(Key(Kind.REVIEW, caller.table_id), room.live.game.record(), client=client_of(request))
        return _review(caller)

    return await caller.ask(job)


@router.get("/review", response_model=answers.Reviewing, openapi_extra=access("Anybody, once the game is over"))
async def see_review(caller: AtTable) -> Response:
    """See how the review stands. The answer is 404 if there is none."""

    def job(room: Room, viewer: Viewer) -> object:
        room.live.table.must_be(Stage.OVER, Stage.RECORD)
        return _review(caller)

    return await caller.ask(job)


def _review(caller: Caller) -> object:
    if seen := caller.manager.jobs.stored.see(Key(Kind.REVIEW, caller.table_id)):
        return seen
    raise Missing(tr("This game has no review yet, or no longer: start one."))
