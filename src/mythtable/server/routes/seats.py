"""Seats."""

from fastapi import Response

from mythtable.core.bot import asks_judge
from mythtable.server import limits
from mythtable.server.http.route import access
from mythtable.server.model import ending, lessons, orders, seating
from mythtable.server.model.table import Viewer
from mythtable.server.routes import answers, bodies
from mythtable.server.routes.context import TABLE, AtTable, SeatNumber, Since, new_router
from mythtable.server.tables.room import Room

router = new_router("seats", TABLE)


@router.post("/seats", response_model=answers.Handed, openapi_extra=access("The host, while waiting"))
async def add_seat(caller: AtTable, body: bodies.NewSeat) -> Response:
    """Add a seat."""

    def job(room: Room, viewer: Viewer) -> object:
        seat, handed = seating.new_seat(body.player, None, caller.manager.levels)
        room.live.save(seating.add(room.live.table, viewer, seat))
        return handed

    await caller.check_bot(body.player)
    return await caller.ask(job)


@router.put("/seats/{n}", response_model=answers.Handed, openapi_extra=access("The host"))
async def give_seat(caller: AtTable, n: SeatNumber, body: bodies.NewSeat) -> Response:
    """Give a seat to somebody else, while the table waits. Its token or invitation stops working.

    In a game under way, only the seat of a bot that cannot play can be given, and only to another bot.
    """

    def job(room: Room, viewer: Viewer) -> object:
        seat, handed = seating.new_seat(body.player, None, caller.manager.levels)
        able = [
            level
            for level in caller.manager.bot_workers.levels_for(room.live.table.game)
            if not (asks_judge(level) and room.live.trouble)
        ]
        room.live.save(seating.give(room.live.table, viewer, n, seat, able, room.host_present))
        return handed

    await caller.check_bot(body.player)
    return await caller.ask(job)


@router.delete("/seats/{n}", response_model=answers.Table, openapi_extra=access("The host, while waiting"))
async def remove_seat(caller: AtTable, n: SeatNumber, since: Since = 0) -> Response:
    """Remove a seat. Later ones move up, with their decks."""
    return await caller.change(since, lambda room, viewer: room.live.save(seating.remove(room.live.table, viewer, n)))


@router.patch("/seats/{n}", response_model=answers.Table, openapi_extra=access("The seat's holder", body=limits.DECKS))
async def change_seat(caller: AtTable, n: SeatNumber, body: bodies.SeatChange, since: Since = 0) -> Response:
    """Set a seat's name, options, standing order or stand-in, or skip its lesson. All is done, or nothing.

    The host may set `name` and `options` for any seat but a seated friend's. Anybody at the table may set `stand_in`
    for a person who is not connected, or who has kept the table waiting for two minutes. That person may still
    move, but not undo, and nobody else sees the seat's secrets. With a clock, only its holder sets a seat's `stand_in`.
    """

    def job(room: Room, viewer: Viewer) -> None:
        table, given = room.live.table, body.model_fields_set
        viewer.must_belong()
        table.seat(n)
        if "name" in given:
            table = seating.rename(table, viewer, n, body.name)
        if body.options is not None:
            table = seating.choose(table, viewer, n, caller.manager.deck_store.with_whole_decks(body.options))
        if "stand_in" in given:
            table = seating.set_stand_in(table, viewer, n, body.stand_in, caller.manager.levels, room.present)
            table = ending.end_if_agreed(table, room.present)
        if "order" in given:
            table = orders.set_order(table, viewer, n, body.order)
        if body.skip_lesson:
            table = lessons.skip(table, viewer, n)
        if body.order is not None and table.to_move == n:
            room.live.save_and_obey(table)
        else:
            room.live.save(table)

    await caller.check_bot(body.stand_in)
    return await caller.change(since, job)
