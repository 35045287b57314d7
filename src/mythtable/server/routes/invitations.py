"""Invitations, and letting a friend back in."""

from fastapi import Response

from mythtable.server import limits, tokens
from mythtable.server.http.route import access
from mythtable.server.model import invitations, seating
from mythtable.server.model.table import Viewer
from mythtable.server.routes import answers, bodies
from mythtable.server.routes.context import TABLE, AtTable, Caller, SeatNumber, Since, new_router
from mythtable.server.tables.room import Room

router = new_router("seats", TABLE)


@router.post("/invitation", response_model=answers.Invited, openapi_extra=access("Anybody"))
async def look_at_invitation(caller: AtTable, body: bodies.Invitation) -> Response:
    """See which seat an invitation is for, without using it up."""

    def job(room: Room, viewer: Viewer) -> object:
        table = room.live.table
        seat = invitations.seat_for(table, body.invitation)
        approval = seat is not None and invitations.needs_approval(table.seats[seat], body.invitation)
        return {"seat": seat, "needs_approval": approval}

    return await caller.ask(job)


@router.post("/join", response_model=answers.Joined, openapi_extra=access("Anybody", body=limits.DECKS))
async def join_table(caller: AtTable, body: bodies.Join) -> Response:
    """Trade an invitation, once, for a seat's token. At a table with `auto_start`, the last friend starts the game."""

    def job(room: Room, viewer: Viewer) -> object:
        table, handed = invitations.join(room.live.table, body.invitation, body.name, body.token, body.bot)
        if body.options and table != room.live.table:
            share = caller.manager.deck_store.with_whole_decks(body.options)
            table = seating.choose(table, table.viewer(tokens.digest(handed["token"])), handed["seat"], share)
        room.live.save_and_start(table)
        return handed

    return await Caller(caller.manager, caller.table_id, token=None).ask(
        job
    )  # an outworn token must not stand in the way


@router.post(
    "/seats/{n}/invitation", response_model=answers.Handed, openapi_extra=access("The seat's holder, or the host")
)
async def invite_to_seat(caller: AtTable, n: SeatNumber) -> Response:
    """Make a new invitation, which voids the last. Joining with it moves the seat: the old token stops working.

    The host can have one for an open seat. The host can also have one for a friend who is not connected, if another
    friend sits at the table. Joining with that one makes the seat `claimed`, until the other friend approves.
    """

    def job(room: Room, viewer: Viewer) -> object:
        table, invitation = invitations.invite(room.live.table, viewer, n, room.present)
        room.live.save(table)
        return {"invitation": invitation}

    return await caller.ask(job)


@router.post("/seats/{n}/claim", response_model=answers.Table, openapi_extra=access("Another `friend` seat"))
async def approve_claim(caller: AtTable, n: SeatNumber, body: bodies.Approval, since: Since = 0) -> Response:
    """Let in whoever used the host's invitation. The seat's old token stops working, and `retaken` rises."""

    def job(room: Room, viewer: Viewer) -> None:
        room.live.save(invitations.approve(room.live.table, viewer, n, body.code, room.present))

    return await caller.change(since, job)


@router.delete("/seats/{n}/claim", response_model=answers.Table, openapi_extra=access("Any seat, or the host"))
async def decline_claim(caller: AtTable, n: SeatNumber, since: Since = 0) -> Response:
    """Turn away whoever is asking for the seat."""
    return await caller.change(
        since, lambda room, viewer: room.live.save(invitations.decline(room.live.table, viewer, n))
    )
