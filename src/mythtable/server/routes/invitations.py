"""Invitations, spare keys, and letting a friend back in."""

from fastapi import APIRouter, Response

from mythtable.server.model import invitations
from mythtable.server.model.table import Viewer
from mythtable.server.routes import answers, bodies
from mythtable.server.routes.context import TABLE, Since, Visit, Visiting
from mythtable.server.tables.room import Room

router = APIRouter(prefix=TABLE, tags=["seats"])


@router.post("/invitation", response_model=answers.Invited)
async def look_at_invitation(visit: Visiting, body: bodies.Invitation) -> Response:
    """Which seat an invitation is for. This does not use it up."""

    def job(room: Room, viewer: Viewer) -> object:
        table = room.live.table
        seat = invitations.seat_for(table, body.invitation)
        approval = seat is not None and invitations.needs_approval(table.seats[seat], body.invitation)
        return {"seat": seat, "needs_approval": approval}

    return await visit.ask(job)


@router.post("/join", response_model=answers.Joined)
async def join_table(visit: Visiting, body: bodies.Join) -> Response:
    """Trade an invitation, once, for a seat's token."""

    def job(room: Room, viewer: Viewer) -> object:
        table, handed = invitations.join(room.live.table, body.invitation, body.name)
        room.live.save(table)
        return handed

    return await Visit(visit.manager, visit.table_id, token=None).ask(job)  # an outworn token must not stand in the way


@router.post("/seats/{n}/invitation", response_model=answers.Handed)
async def invite_to_seat(visit: Visiting, n: int) -> Response:
    """A new invitation, which voids the last. Joining with it moves the seat: the old token stops working.

    The host can have one for a friend who is not connected. Whoever uses that needs another friend's approval.
    """

    def job(room: Room, viewer: Viewer) -> object:
        table, invitation = invitations.invite(room.live.table, viewer, n, room.present)
        room.live.save(table)
        return {"invitation": invitation}

    return await visit.ask(job)


@router.post("/seats/{n}/spare-key", response_model=answers.Handed)
async def make_spare_key(visit: Visiting, n: int) -> Response:
    """An invitation for the seat's holder to put by. It voids their last one, and also opens the seat in a rematch."""

    def job(room: Room, viewer: Viewer) -> object:
        table, key = invitations.new_spare_key(room.live.table, viewer, n)
        room.live.save(table)
        return {"invitation": key}

    return await visit.ask(job)


@router.post("/seats/{n}/claim", response_model=answers.Table)
async def approve_claim(visit: Visiting, n: int, body: bodies.Approval, since: Since = None) -> Response:
    """Another friend lets in whoever used the host's invitation, by the code that they were shown."""

    def job(room: Room, viewer: Viewer) -> None:
        room.live.save(invitations.approve(room.live.table, viewer, n, body.code, room.present))

    return await visit.change(since, job)


@router.delete("/seats/{n}/claim", response_model=answers.Table)
async def decline_claim(visit: Visiting, n: int, since: Since = None) -> Response:
    """Anybody at the table turns them away."""
    return await visit.change(
        since, lambda room, viewer: room.live.save(invitations.decline(room.live.table, viewer, n))
    )
