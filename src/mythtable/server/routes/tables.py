"""Making a table, and playing at it."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

from fastapi import Request, Response
from pydantic import ValidationError

from mythtable.core.messages import tr
from mythtable.server import limits
from mythtable.server.http.route import access, shortcut
from mythtable.server.json_text import for_reader
from mythtable.server.model import creation, ending, ownership, seating
from mythtable.server.model.table import Stage, Viewer
from mythtable.server.refusals import Malformed, Unavailable
from mythtable.server.routes import answers, bodies
from mythtable.server.routes.context import (
    TABLE,
    TAKES_TOKEN,
    AtTable,
    Brief,
    Since,
    TableId,
    as_json,
    caller_at,
    digest_of,
    manager_of,
    new_router,
    reply,
)
from mythtable.server.tables import views
from mythtable.server.tables.room import Room

router = new_router("tables")


@router.post(
    "/api/tables", response_model=answers.Made, openapi_extra=access("Anybody", cost="tables", body=limits.DECKS)
)
async def make_table(request: Request, body: bodies.NewTable) -> Response:
    """Make a table. One with no `friend` starts at once, and any other waits for the host or its `auto_start`.

    The host is whoever holds the `host` token, or the token of a `human` seat.
    """
    manager, source = manager_of(request), body.source
    clock = body.clock.checked() if body.clock else None
    settings = creation.Settings(body.game, body.seats, body.names, body.seed, body.pace, body.hints, clock)
    auto_start = clock is not None if body.auto_start is None else body.auto_start
    settings = replace(settings, name=body.name, auto_start=auto_start)
    if body.lesson:
        if clock:
            raise Malformed(tr("A lesson is played without a clock."))
        if body.seats or body.options or source or body.position is not None:
            raise Malformed(tr("A lesson has its own seats and options, so give no 'seats', 'options' or 'from'."))
        return reply(await manager.create(lambda: creation.from_lesson(settings, manager.levels)))
    await manager.bot_workers.check(body.game, body.seats)
    if (position := body.position) is not None:
        if body.options or source:
            raise Malformed(tr("A 'position' has its own options, so give no 'options' or 'from'."))
        return reply(await manager.create(lambda: creation.from_position(settings, position, manager.levels)))
    if source is None:
        whole = partial(manager.deck_store.with_whole_decks, body.options or {})
        return reply(await manager.create(lambda: creation.from_options(settings, whole(), manager.levels)))
    if body.options:
        raise Malformed(tr("Give 'options' or 'from', not both: a game that goes on keeps its options."))
    room = await manager.room(source.table)
    created = await room.run(
        lambda live: creation.from_moment(settings, live.game_at(source.moment, settings.seed), manager.levels)
    )
    return reply(await manager.create(lambda: created))


@router.get(TABLE, response_model=answers.Table, openapi_extra=access("Anybody"))
async def see_table(caller: AtTable, since: Since = 0) -> Response:
    """See the table as the token's holder may see it."""
    return await caller.change(since, lambda room, viewer: None)


@router.patch(TABLE, response_model=answers.Table, openapi_extra=access("The host", body=limits.DECKS))
async def change_table(caller: AtTable, body: bodies.TableChange, since: Since = 0) -> Response:
    """Set the name and the bots' pace at any time, or the rest while the table waits."""

    def job(room: Room, viewer: Viewer) -> None:
        table = room.live.table
        table.must_be_run_by(viewer, room.host_present)
        new_clock = "clock" in body.model_fields_set
        renamed = "name" in body.model_fields_set
        if any(given is not None for given in (body.options, body.hints, body.auto_start)) or new_clock or renamed:
            viewer.must_host()
        if renamed:
            table = replace(table, name=body.name)
        if body.auto_start is not None:
            table.must_be(Stage.WAITING)
            table = replace(table, auto_start=body.auto_start)
        if body.options is not None:
            table = seating.set_options(table, viewer, caller.manager.deck_store.with_whole_decks(body.options))
        if body.hints is not None:
            table.must_be(Stage.WAITING)
            table = replace(table, hints=body.hints)
        if new_clock:
            table.must_be(Stage.WAITING)
            table = replace(table, clock=body.clock.checked() if body.clock else None)
        room.live.save(table if body.pace is None else replace(table, pace=body.pace))

    return await caller.change(since, job)


@router.delete(TABLE, response_model=answers.Id, openapi_extra=access("The host"))
async def delete_table(caller: AtTable) -> Response:
    """Delete the table for good, if it waits or no other person has a seat there."""
    await caller.manager.delete(
        caller.table_id, lambda table: ownership.must_be_deletable(table, table.viewer(caller.token))
    )
    return reply({"id": caller.table_id})


@router.post(TABLE + "/start", response_model=answers.Table, openapi_extra=access("The host"))
async def start_game(caller: AtTable, since: Since = 0) -> Response:
    """Start the game, once no seat is open. If `auto_start` has already done so, this changes nothing."""
    return await caller.change(since, lambda room, viewer: room.live.start(viewer, room.host_present))


@router.post(TABLE + "/end", response_model=answers.Table, openapi_extra=access("Any seat, while playing"))
async def vote_to_end(caller: AtTable, body: bodies.Vote, since: Since = 0) -> Response:
    """Agree to end the game unfinished, or call that off.

    It ends once every person has agreed, apart from those who have resigned, or are not connected and have a stand-in.
    If another player seated that stand-in, at least two must agree.
    """

    def job(room: Room, viewer: Viewer) -> None:
        room.live.save(ending.vote(room.live.table, viewer, body.agree, room.present))

    return await caller.change(since, job)


@router.post(TABLE + "/resign", response_model=answers.Table, openapi_extra=access("Any seat, while playing"))
async def resign(caller: AtTable, since: Since = 0) -> Response:
    """Give up the game, for good.

    If only one seat is left, it wins. If only bots are, the game ends with no winner. Otherwise a bot plays on for you.
    """
    return await caller.change(since, lambda room, viewer: room.live.save(ending.resign(room.live.table, viewer)))


async def _play_as_a_page_does(request: Request, body: bytes) -> Response | None:
    """The commonest request by far. FastAPI words the refusal of any that is malformed."""
    if request.scope["query_string"] != b"brief=true" or request.headers.get("content-type") != "application/json":
        return None
    try:
        play = bodies.Play.model_validate_json(body)
    except ValidationError:
        return None
    return await play_move(request, request.path_params["id"], play, brief=True)


@router.post(
    TABLE + "/moves",
    response_model=answers.Table | answers.Receipt,
    openapi_extra=access("The seat to move") | TAKES_TOKEN,
)
@shortcut(_play_as_a_page_does)
async def play_move(
    request: Request, table_id: TableId, body: bodies.Play, since: Since = 0, brief: Brief = False
) -> Response:
    """Play a move. It is stored before the answer is sent, and its version lets it count only once."""
    caller = await caller_at(request, table_id)  # as a dependency, it would cost more than the rules do
    return await caller.advance(since, brief, lambda live, viewer: live.play(viewer, body.version, body.move))


@router.post(
    TABLE + "/undo", response_model=answers.Table | answers.Receipt, openapi_extra=access("The seat that moved")
)
async def undo_move(caller: AtTable, body: bodies.Undo, since: Since = 0, brief: Brief = False) -> Response:
    """Take back your last move, unless it ended the game, or chance, a reveal or another player came after it.

    A standing order does not answer the question that this reopens.
    """
    return await caller.advance(since, brief, lambda live, viewer: live.undo(viewer, body.version))


@router.post(
    TABLE + "/rematch",
    response_model=answers.Id,
    openapi_extra=access("Any seat, or the host", cost="tables", body=limits.DECKS),
)
async def ask_for_rematch(caller: AtTable, body: bodies.Rematch | None = None) -> Response:
    """Once the game is over, make a new one with the same seats, tokens and options, and no stand-ins.

    Asking again gives the same one. Invitations to this table become void.
    """
    room = await caller.manager.room(caller.table_id)
    shares = await asyncio.to_thread(list, map(caller.manager.deck_store.with_whole_decks, body.seats if body else []))
    rematch = await room.run(lambda live: live.rematch(live.table.viewer(caller.token), shares))
    await caller.manager.wake(rematch)
    return reply({"id": rematch})


@router.post(
    TABLE + "/chat", response_model=answers.Message, openapi_extra=access("Any seat, or the host", cost="chat")
)
async def say(caller: AtTable, body: bodies.Say) -> Response:
    """Say something to the whole table, spectators included."""

    def job(room: Room, viewer: Viewer) -> object:
        message = views.message(room.live.say(viewer, body.text))
        with suppress(Unavailable):  # it is stored, and goes out with the next
            room.tell_chat()
        return message

    return await caller.ask(job)


@router.get(TABLE + "/chat", response_model=list[answers.Message], openapi_extra=access("Anybody"))
async def read_chat(caller: AtTable) -> Response:
    """Read the last 200 messages, oldest first."""
    return await caller.ask(lambda room, viewer: [views.message(said) for said in room.live.messages()])


@router.get(TABLE + "/sample", response_model=answers.Sample, openapi_extra=access("Any seat, unless the table waits"))
async def read_sample(caller: AtTable) -> Response:
    """Read one whole position that fits all that your seat has seen, so that a bot can search from it."""

    def job(room: Room, viewer: Viewer) -> object:
        seat = viewer.must_sit()
        room.live.table.must_be(Stage.PLAYING, Stage.OVER)
        return views.sample_for(room.live, seat)

    return await caller.ask(job)


@router.get(TABLE + "/legend", response_model=answers.Legend, openapi_extra=access("Anybody, unless the table waits"))
async def read_legend(caller: AtTable) -> Response:
    """Read the words that the page prints on the pieces. They are the same for everybody, all game."""

    def job(room: Room, viewer: Viewer) -> object:
        room.live.table.must_be(Stage.PLAYING, Stage.OVER, Stage.RECORD)
        return views.legend(room.live.game)

    return await caller.ask(job)


@router.get(TABLE + "/reference", response_model=answers.Reference, openapi_extra=access("Anybody"))
async def read_reference(caller: AtTable) -> Response:
    """Read the rules and pieces under this table's options; while it waits, with every deck that may be dealt."""

    def job(room: Room, viewer: Viewer) -> object:
        if room.live.table.stage == Stage.WAITING:
            return views.reference_before_the_deal(room.live.table)
        return views.reference(room.live.game)

    return await caller.ask(job)


@router.post("/api/summaries", response_model=list[answers.Summary], openapi_extra=access("Anybody"))
async def summarise_tables(request: Request, body: bodies.Summaries) -> Response:
    """See how these tables stand, and what each token holds there. Unknown tables are left out."""
    manager = manager_of(request)
    present = {held.id: manager.present(held.id) for held in body.tables}

    def job() -> str:
        found = manager.store.tables(present)
        asked = (held for held in body.tables if held.id in found)
        known = [(found[held.id], [digest_of(request, held.id, token) for token in held.tokens]) for held in asked]
        return for_reader([views.summary(table, digests, present[table.id]) for table, digests in known])

    return as_json(await asyncio.to_thread(job))
