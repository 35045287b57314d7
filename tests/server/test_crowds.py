"""What a crowded server shares between watchers, moves and sockets still comes out right for each."""

import asyncio
import gc
import json
import sys
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from mythtable.core.messages import restored, stored, tr
from mythtable.server import garbage, json_text, limits
from mythtable.server.http import network
from mythtable.server.http.heartbeats import Heartbeats
from mythtable.server.model.table import Seat
from mythtable.server.storage import group_commit, schema
from tests.server.databases import POSTGRES
from tests.server.harness import PATIENCE, ok
from tests.server.test_storage import forget, in_one_commit


def test_watchers_in_two_languages_are_each_sent_what_they_would_be_alone(site, game, pseudo):
    table, asking = site.table(game), [{"accept-language": language} for language in (pseudo, "en")]
    watch = partial(table.watch, table.tokens[0])
    with watch(additional_headers=asking[0]) as one, watch(additional_headers=asking[1]) as other:
        one.until(), other.until()
        table.play_until(lambda seen: seen["version"] == 12)
        sent = [feed.until(lambda seen: seen["version"] == 12) for feed in (one, other)]
        for seen, headers in zip(sent, asking, strict=True):
            site.manager._rooms[table.id].live._memos.clear()
            assert seen == ok(site.call("GET", f"/api/tables/{table.id}?since=11", table.tokens[0], headers=headers))
    assert sent[0] != sent[1]


@pytest.mark.skipif(bool(POSTGRES), reason="PostgreSQL shares its commits by itself")
def test_steps_that_change_different_columns_share_a_commit(own_site, monkeypatch):
    clock, store = {"start": 600, "add": 5, "cap": 900}, own_site.manager.store
    tables = [own_site.table("gods", options={"first": 0}, **more) for more in ({}, {"clock": clock}, {})]
    tables.append(own_site.table("gods", ["human", "novice", "human"], options={"first": 0}))
    monkeypatch.setattr(own_site.manager._bots, "wake", lambda room: None)
    answers = in_one_commit(own_site, monkeypatch, [partial(table.move, table.turn()) for table in tables])
    assert [ok(answer)["version"] for answer in answers] == [1] * 4
    assert [store.table(table.id) for table in tables] == [own_site.manager._rooms[one.id].live.table for one in tables]
    with own_site.engine.connect() as connection:
        awaiting = connection.scalars(sa.select(schema.tables.c.id).filter_by(bot_to_move=True)).all()
    assert [table.id in awaiting for table in tables] == [False, False, False, True]
    before = tables[0].see(tables[0].tokens[1])
    forget(own_site, tables[0])
    assert tables[0].see(tables[0].tokens[1]) == before


@pytest.mark.parametrize("name", ["Zoë 😀", "half a pair: \ud800"])
def test_a_column_keeps_its_messages_and_any_text(name):
    data = [{"name": name, "title": tr("Player {number}", number=1), "luck": {"count": 1 << 40}}]
    written = json.loads(json_text.quickly(json_text.with_messages(data)))
    assert written == stored(data)
    assert restored(written)[0]["title"].facts == {"number": 1}


def test_a_quick_copy_is_the_same_as_a_replacement():
    seat = Seat("human", "Ann")
    assert (seat.but(last_move=3), seat.last_move) == (replace(seat, last_move=3), 0)
    with pytest.raises(TypeError, match="Seat has no field lastmove"):
        seat.but(lastmove=3)


class Transport(asyncio.WriteTransport):
    def __init__(self, unsent=0, closing=False):
        self.unsent, self.closing, self.written = unsent, closing, []

    def write(self, data):
        self.written.append(data)

    def get_write_buffer_size(self):
        return self.unsent

    def is_closing(self):
        return self.closing


def test_heartbeats_go_only_to_an_open_socket_that_has_sent_everything(monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.001)
    stuck, closing, stopped, quiet = all_four = Transport(unsent=1), Transport(closing=True), Transport(), Transport()

    async def until_three_reach(transport):
        async with asyncio.timeout(PATIENCE):
            while len(transport.written) < 3:
                await asyncio.sleep(0.001)

    async def beat():
        heartbeats = Heartbeats()
        for transport in all_four:
            heartbeats.after_silence(transport)
        heartbeats.stop(stopped)
        await until_three_reach(quiet)
        assert stuck.written == []
        stuck.unsent = 0
        await until_three_reach(stuck)

    asyncio.run(beat())
    assert (closing.written, stopped.written) == ([], [])


def test_a_lone_move_waits_for_no_others(own_site, monkeypatch):
    monkeypatch.setattr(group_commit, "_GATHERING_SECONDS", 3600)
    table = own_site.table("gods")
    assert [ok(table.move(table.turn()))["version"] for _ in range(3)] == [1, 2, 3]


def test_garbage_is_collected_when_memory_has_grown_and_sooner_if_the_server_is_quiet(monkeypatch):
    collections, megabyte = [], 1 << 20
    monkeypatch.setattr(garbage, "gc", SimpleNamespace(collect=lambda: collections.append(1)))
    monkeypatch.setattr(garbage, "_memory", lambda: 2000 * megabyte)
    cases = [(1990, True), (1950, False), (2100, False), (1950, True), (1000, False)]
    after = [garbage.collect_if_grown(before * megabyte, quiet) // megabyte for before, quiet in cases]
    assert (after, len(collections)) == ([1990, 1950, 2000, 2000, 2000], 2)


def test_young_garbage_waits_from_a_heavy_load_until_the_server_is_quiet():
    collecting = []
    try:
        for share in (0.3, 0.8, 0.3, 0.01, 0.3):
            garbage.suit_load(share)
            collecting.append(gc.isenabled())
    finally:
        gc.enable()
    assert collecting == [True, False, False, True, True]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
@pytest.mark.parametrize(
    ("hard", "system", "granted"), [(4096, 4096, 4096), (-1, 1 << 20, 65_536), (-1, 24_576, 10_240)]
)
def test_a_server_takes_as_many_open_files_as_the_system_grants(monkeypatch, hard, system, granted):
    import resource

    limit = [256, resource.RLIM_INFINITY if hard < 0 else hard]

    def set_limit(_, wanted):
        if wanted[0] > system:
            raise ValueError
        limit[:] = wanted

    monkeypatch.setattr(resource, "getrlimit", lambda _: tuple(limit))
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    network.allow_many_sockets()
    assert limit[0] == granted
