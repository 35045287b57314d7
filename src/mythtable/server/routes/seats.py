"""Seats."""

from fastapi import APIRouter, Response

from mythtable.core.bot import MASTER
from mythtable.server.model import ending, lessons, seating
from mythtable.server.model.table import Viewer
from mythtable.server.routes import answers, bodies
from mythtable.server.routes.context import TABLE, Since, Visiting
from mythtable.server.tables.room import Room

router = APIRouter(prefix=TABLE, tags=["seats"])


@router.post("/seats", response_model=answers.Handed)
async def add_seat(visit: Visiting, body: bodies.NewSeat) -> Response:
    """The host adds a seat, while the table waits."""

    def job(room: Room, viewer: Viewer) -> object:
        seat, handed = seating.new_seat(body.player, None, visit.manager.levels)
        room.live.save(seating.add(room.live.table, viewer, seat))
        return handed

    await visit.check_bot(body.player)
    return await visit.ask(job)


@router.put("/seats/{n}", response_model=answers.Handed)
async def give_seat(visit: Visiting, n: int, body: bodies.NewSeat) -> Response:
    """The host gives a seat to somebody else, while the table waits. Its token or invitation stops working.

    In a game under way, only the seat of a bot that cannot play can be given, and only to another bot.
    """

    def job(room: Room, viewer: Viewer) -> object:
        seat, handed = seating.new_seat(body.player, None, visit.manager.levels)
        able = [level for level in visit.manager.levels if level != MASTER or not room.live.trouble]
        room.live.save(seating.give(room.live.table, viewer, n, seat, able, room.host_present))
        return handed

    await visit.check_bot(body.player)
    return await visit.ask(job)


@router.delete("/seats/{n}", response_model=answers.Table)
async def remove_seat(visit: Visiting, n: int, since: Since = None) -> Response:
    """The host removes a seat, while the table waits. Later ones move up."""
    return await visit.change(since, lambda room, viewer: room.live.save(seating.remove(room.live.table, viewer, n)))


@router.patch("/seats/{n}", response_model=answers.Table)
async def change_seat(visit: Visiting, n: int, body: bodies.SeatChange, since: Since = None) -> Response:
    """Set a seat's name, options, standing order or stand-in, or skip its lesson. All is done, or nothing."""

    def job(room: Room, viewer: Viewer) -> None:
        table, given = room.live.table, body.model_fields_set
        viewer.must_belong("change a seat")
        table.seat(n)
        if "name" in given:
            table = seating.rename(table, viewer, n, body.name)
        if body.options is not None:
            table = seating.choose(table, viewer, n, visit.manager.deck_store.with_whole_decks(body.options))
        if "stand_in" in given:
            table = seating.set_stand_in(table, viewer, n, body.stand_in, visit.manager.levels, room.present)
            table = ending.end_if_agreed(table, room.present)
        if "order" in given:
            table = seating.set_order(table, viewer, n, body.order)
        if body.skip_lesson:
            table = lessons.skip(table, viewer, n)
        if body.order is not None and table.to_move == n:
            room.live.save_and_obey(table)
        else:
            room.live.save(table)

    await visit.check_bot(body.stand_in)
    return await visit.change(since, job)
