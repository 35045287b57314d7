"""Making a table, and playing at it."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Request, Response

from mythtable.server.json_text import encode
from mythtable.server.model import creation, ending, seating
from mythtable.server.model.table import Stage, Viewer
from mythtable.server.refusals import Malformed, Unavailable
from mythtable.server.routes import answers, bodies
from mythtable.server.routes.context import TABLE, Brief, Since, Visiting, as_json, digest_of, manager_of, reply
from mythtable.server.tables import views
from mythtable.server.tables.room import Room

router = APIRouter(tags=["tables"])


@router.post("/api/tables", response_model=answers.Made)
async def make_table(request: Request, body: bodies.NewTable) -> Response:
    """A table with no `friend` starts at once. Otherwise it waits until the host starts it."""
    manager, source = manager_of(request), body.source
    wish = creation.Wish(body.game, body.seats, body.names, body.seed, body.pace, body.hints)
    if body.lesson:
        if body.seats or body.options or source:
            raise Malformed("A lesson has its own seats and options, so give no 'seats', 'options' or 'from'.")
        return reply(await manager.found(lambda: creation.from_lesson(wish, manager.levels)))
    await manager.thinkers.check(body.game, body.seats)
    if source is None:
        whole = partial(manager.deck_store.with_whole_decks, body.options or {})
        return reply(await manager.found(lambda: creation.from_options(wish, whole(), manager.levels)))
    if body.options:
        raise Malformed("Give 'options' or 'from', not both: a game that goes on keeps its options.")
    room = await manager.room(source.table)
    founded = await room.run(
        lambda live: creation.from_moment(wish, live.game_at(source.moment, wish.seed), manager.levels)
    )
    return reply(await manager.found(lambda: founded))


@router.get(TABLE, response_model=answers.Table)
async def see_table(visit: Visiting, since: Since = None) -> Response:
    """The table as the token's holder may see it."""
    return await visit.change(since, lambda room, viewer: None)


@router.patch(TABLE, response_model=answers.Table)
async def change_table(visit: Visiting, body: bodies.TableChange, since: Since = None) -> Response:
    """The host sets the bots' pace at any time, and the options and hints while the table waits."""

    def job(room: Room, viewer: Viewer) -> None:
        table = room.live.table
        table.must_be_run_by(viewer, room.host_present, "change the table")
        if body.options is not None or body.hints is not None:
            viewer.must_host("change the options")
        if body.options is not None:
            table = seating.set_options(table, viewer, visit.manager.deck_store.with_whole_decks(body.options))
        if body.hints is not None:
            table.must_be("allow or forbid hints", Stage.WAITING)
            table = replace(table, hints=body.hints)
        room.live.save(table if body.pace is None else replace(table, pace=body.pace))

    return await visit.change(since, job)


@router.post(TABLE + "/start", response_model=answers.Table)
async def start_game(visit: Visiting, since: Since = None) -> Response:
    """The host starts the game, once no seat is open."""
    return await visit.change(since, lambda room, viewer: room.live.start(viewer, room.host_present))


@router.post(TABLE + "/end", response_model=answers.Table)
async def vote_to_end(visit: Visiting, body: bodies.Vote, since: Since = None) -> Response:
    """The game ends unfinished once every person agrees, but for those who are away and have a stand-in."""

    def job(room: Room, viewer: Viewer) -> None:
        room.live.save(ending.vote(room.live.table, viewer, body.agree, room.present))

    return await visit.change(since, job)


@router.post(TABLE + "/moves", response_model=answers.Table | answers.Receipt)
async def play_move(visit: Visiting, body: bodies.Play, since: Since = None, brief: Brief = False) -> Response:
    """The move is stored before the answer is sent. Of two requests for one version, exactly one is played."""
    return await visit.advance(since, brief, lambda live, viewer: live.play(viewer, body.version, body.move))


@router.post(TABLE + "/undo", response_model=answers.Table | answers.Receipt)
async def undo_move(visit: Visiting, body: bodies.Undo, since: Since = None, brief: Brief = False) -> Response:
    """Take back your last move, unless chance, a reveal or another player came after it."""
    return await visit.advance(since, brief, lambda live, viewer: live.undo(viewer, body.version))


@router.post(TABLE + "/rematch", response_model=answers.Id)
async def ask_for_rematch(visit: Visiting, body: bodies.Rematch | None = None) -> Response:
    """A new game with the same seats, tokens and options. Asking again gives the same one."""
    room = await visit.manager.room(visit.table_id)
    shares = await asyncio.to_thread(list, map(visit.manager.deck_store.with_whole_decks, body.seats if body else []))
    rematch = await room.run(lambda live: live.rematch(live.table.viewer(visit.token), shares))
    await visit.manager.wake(rematch)
    return reply({"id": rematch})


@router.post(TABLE + "/chat", response_model=answers.Message)
async def say(visit: Visiting, body: bodies.Say) -> Response:
    """Say something to the whole table, spectators included."""

    def job(room: Room, viewer: Viewer) -> object:
        message = views.message(room.live.say(viewer, body.text))
        with suppress(Unavailable):  # it is stored, and goes out with the next
            room.tell_chat()
        return message

    return await visit.ask(job)


@router.get(TABLE + "/chat", response_model=list[answers.Message])
async def read_chat(visit: Visiting) -> Response:
    """The latest messages, oldest first."""
    return await visit.ask(lambda room, viewer: [views.message(said) for said in room.live.messages()])


@router.get(TABLE + "/legend", response_model=answers.Legend)
async def read_legend(visit: Visiting) -> Response:
    """The words that the page prints on the pieces. It is the same for everybody, all game."""

    def job(room: Room, viewer: Viewer) -> object:
        room.live.table.must_be("give the legend", Stage.PLAYING, Stage.OVER, Stage.RECORD)
        return views.legend(room.live.game)

    return await visit.ask(job)


@router.get(TABLE + "/reference", response_model=answers.Reference)
async def read_reference(visit: Visiting) -> Response:
    """The rules and every piece, as this table's options have them. It is the same for everybody, all game."""

    def job(room: Room, viewer: Viewer) -> object:
        if room.live.table.stage == Stage.WAITING:
            return views.reference_before_the_deal(room.live.table)
        return views.reference(room.live.game)

    return await visit.ask(job)


@router.post("/api/summaries", response_model=list[answers.Summary])
async def summarise_tables(request: Request, body: bodies.Summaries) -> Response:
    """How these tables stand, and what each token holds there. Unknown tables are left out."""
    manager = manager_of(request)
    present = {held.id: manager.present(held.id) for held in body.tables}

    def job() -> str:
        found = manager.store.tables(present)
        digest = partial(digest_of, request)
        known = [(found[held.id], list(map(digest, held.tokens))) for held in body.tables if held.id in found]
        return encode([views.summary(table, digests, present[table.id]) for table, digests in known])

    return as_json(await asyncio.to_thread(job))
