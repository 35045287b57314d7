"""Clocks at a real server. Time is made to pass by moving what is stored into the past."""

from datetime import timedelta

import pytest
import sqlalchemy as sa

from mythtable.server.model.table import now
from mythtable.server.storage import maintenance, schema, uptime
from mythtable.server.storage.store import Store
from mythtable.server.tables import deadlines
from tests.server.databases import POSTGRES, database_at
from tests.server.harness import PATIENCE, command, eventually, ok, refused, running

HOUR = 3600
CLOCK = {"start": 10 * HOUR, "add": HOUR, "cap": 20 * HOUR}


def hours(table):
    return [seat["time_left"] and round(seat["time_left"] / HOUR, 1) for seat in table.see()["seats"]]


def let_pass(database, passed, table=None):
    """For one table while the server is up, or else for all while it was down."""
    tables, seconds = schema.tables, passed * HOUR
    earlier = {name: sa.type_coerce(tables.c[name], sa.Double) - seconds for name in ("deadline", "warning")}
    then = now() - timedelta(hours=passed)
    with maintenance.opened(database_at(database)) as engine, engine.begin() as connection:
        change = tables.update().values(revision=tables.c.revision + 1, **earlier)
        if table:
            connection.execute(change.where(tables.c.id == table.id))
        else:
            connection.execute(schema.uptime.update().values(alive=then))
            connection.execute(change.values(moved=then, updated=then))


def two_friends(site, **more):
    return site.table(seats=["human", "friend"], clock=CLOCK, **more).start()


def test_a_table_has_no_clock_unless_it_is_asked_for(site):
    seen = site.table().see()
    assert (seen["clock"], [seat["time_left"] for seat in seen["seats"]]) == (None, [None, None])


@pytest.mark.parametrize(
    ("change", "words"),
    [
        *(({name: bad}, name) for name in CLOCK for bad in (0, -1, 1.5, "60", True, None, 10**9)),
        ({"cap": HOUR}, "less than its 'start'"),
        ({"delay": 5}, "delay"),
    ],
)
def test_a_bad_clock_is_refused(site, change, words):
    refused(site.ask_for(clock=CLOCK | change), 422, words)


def test_a_lesson_has_no_clock(site):
    refused(site.call("POST", "/api/tables", body={"game": "gods", "lesson": True, "clock": CLOCK}), 422, "lesson")


def test_the_host_sets_the_clock_until_the_start_and_a_rematch_keeps_it(site):
    table = site.table("gods", ["human", "friend", "novice"], clock=CLOCK, auto_start=False, options={"first": 0})
    refused(table.call("PATCH", "", table.join(1), {"clock": None}), 403)
    assert ok(table.call("PATCH", "", table.host, {"clock": None}))["clock"] is None
    ok(table.call("PATCH", "", table.host, {"clock": CLOCK}))
    assert ok(table.call("PATCH", "", table.host, {"pace": 5}))["clock"] == CLOCK
    assert (hours(table), site.manager.store.table(table.id).deadline) == ([10, 10, None], None)
    refused(table.start().call("PATCH", "", table.host, {"clock": None}), 409, "under way")
    let_pass(site.database, 3, table)
    for token in table.tokens[:2]:
        ok(table.call("POST", "/resign", token))
    assert (hours(table), site.manager.store.table(table.id).deadline) == ([7, 10, None], None)
    assert hours(table.rematch()) == [10, 10, None]


def test_a_turn_costs_its_player_and_adds_to_the_next(site, game):
    table = site.table(game, ["human"] * 3, clock=CLOCK)
    first = table.turn()["to_move"]
    let_pass(site.database, 2, table)
    second = table.play_until(lambda seen: seen["to_move"] != first)["to_move"]
    assert hours(table) == [{first: 8, second: 11}.get(seat, 10) for seat in range(3)]


def test_the_time_before_an_undo_is_its_makers(site):
    table = site.table("gods", clock=CLOCK, options={"first": 0})
    for _ in range(2):
        after = ok(table.move(table.turn(), "keep"))
        let_pass(site.database, 2, table)
        ok(table.undo(after))
    assert hours(table) == [6, 11, 10]
    after = ok(table.move(table.turn(), "keep"))
    let_pass(site.database, 7, table)
    refused(table.undo(after), 409, "too late")
    assert (table.see()["to_move"], hours(table)) == (1, [6, 4, 10])


def test_everybody_sees_a_bot_stand_in_and_the_person_comes_back(site):
    table = two_friends(site)
    with table.watch() as feed:
        feed.until()
        let_pass(site.database, 10, table)
        seat = feed.until(lambda seen: seen["seats"][0]["stand_in"])["seats"][0]
        assert (seat["time_left"], seat["timeouts"], seat["resigned"]) == (0, 1, False)
        feed.until(lambda seen: seen["to_move"] == 1)
    ok(table.change_seat(0, table.tokens[0], stand_in=None))
    assert hours(table) == [5, 11]


def test_a_short_clock_runs_out_by_itself_and_the_bots_finish(site, game):
    clock = {"start": 1, "add": 1, "cap": 1}
    table = site.table(game, ["human", "novice", "novice"], clock=clock, options={"max_rounds": 1})
    eventually(lambda: site.manager.store.table(table.id).stage == "over")
    assert [seat.forfeited for seat in site.manager.store.table(table.id).seats] == [True, False, False]


def test_a_warning_reads_no_game_and_a_deadline_wakes_the_stand_in(site):
    table = site.table(clock=CLOCK)
    let_pass(site.database, 8, table)
    eventually(lambda: site.manager.store.table(table.id).time_is_short)
    assert table.id not in site.manager._rooms
    let_pass(site.database, 2, table)
    eventually(lambda: site.manager.store.table(table.id).to_move == 1)


def test_nobody_replaces_a_player_who_has_time(site):
    table = site.table(seats=["human", "friend", "friend"], clock=CLOCK, pace=5).start()
    host, friend, other = table.tokens
    let_pass(site.database, 1, table)
    for seat, token in [(1, table.host), (1, host), (1, other), (0, friend), (0, table.host)]:
        refused(table.change_seat(seat, token, stand_in="novice"), 403, "With a clock")
    refused(table.call("PUT", "/seats/1", host, {"player": "novice"}), 409)
    refused(table.call("POST", "/seats/1/invitation", host), 403, "still has time")
    ok(table.change_seat(1, friend, stand_in="adept"))
    for level in (None, "novice"):
        refused(table.change_seat(1, host, stand_in=level), 403, "With a clock")
    ok(table.call("POST", "/seats/1/invitation", host))


def test_a_damaged_table_does_not_hold_up_other_deadlines(tmp_path):
    with running(tmp_path / "db") as site:
        damaged, sound = two_friends(site), two_friends(site)
        with site.engine.begin() as connection:
            connection.execute(schema.tables.update().where(schema.tables.c.id == damaged.id).values(seats=[7]))
        let_pass(site.database, 11, damaged)
        let_pass(site.database, 10, sound)
        eventually(lambda: sound.see()["seats"][0]["timeouts"])
        eventually(lambda: (due := site.manager.store.next_due()) and due > now())


def test_the_time_after_a_kill_is_charged_to_nobody(tmp_path):
    database = tmp_path / "db"
    with command(tmp_path, "--database", database_at(database)) as site:
        table = two_friends(site)
        let_pass(database, 3, table)
        with maintenance.opened(database_at(database)) as engine, engine.connect() as connection:
            eventually(lambda: connection.scalar(sa.select(schema.uptime.c.alive)))
        site.process.kill()
        site.process.wait(PATIENCE)
    let_pass(database, 48)
    with running(database) as site:
        assert hours(table.at(site)) == [7, 10]
        assert not site.manager.store.table(table.id).time_is_short


def test_a_kill_before_the_first_sign_of_life_is_charged_to_nobody(tmp_path):
    with running(tmp_path / "db") as site:
        table = two_friends(site)
    with maintenance.opened(database_at(site.database)) as engine, engine.begin() as connection:
        connection.execute(schema.uptime.delete())
    let_pass(site.database, 48)
    with running(site.database) as site:
        assert hours(table.at(site)) == [10, 10]


def test_the_first_move_after_the_machine_has_slept_is_not_charged(tmp_path, monkeypatch):
    monkeypatch.setattr(deadlines, "BEAT_SECONDS", HOUR)
    with running(tmp_path / "db") as site:
        table = site.table("gods", clock=CLOCK, options={"first": 0})
        seen = table.turn()
        uptime.show_life(site.manager.store, timedelta(hours=1))
        let_pass(site.database, 48)
        table.see()  # its table in memory is now as that of a process which slept
        site.manager._deadlines._last_sign -= 48 * HOUR
        ok(table.move(seen, "keep"))
        assert hours(table) == [10, 11, 10]


def test_a_restored_backup_has_the_time_that_was_left(tmp_path):
    with running(tmp_path / "db") as site:
        table = two_friends(site)
        let_pass(site.database, 3, table)
        uptime.show_life(site.manager.store, timedelta(days=1))
        maintenance.back_up(site.engine, tmp_path / "backup")
    maintenance.restore(tmp_path / "backup", database_at(tmp_path / "new"))
    let_pass(tmp_path / "new", 48)
    with running(tmp_path / "new") as site:
        assert hours(table.at(site)) == [7, 10]


def test_nothing_is_written_while_no_clock_runs(tmp_path):
    with running(tmp_path / "db") as site:
        table = two_friends(site)
        with site.engine.connect() as connection:
            eventually(lambda: connection.scalar(sa.select(schema.uptime.c.alive)))
            ok(table.call("POST", "/resign", table.tokens[0]))
            eventually(lambda: not connection.scalar(sa.select(schema.uptime.c.alive)))
    with maintenance.opened(database_at(site.database)) as engine:
        store = Store(engine)
        store.writing = None
        assert not uptime.show_life(store, timedelta())


@pytest.mark.skipif(not POSTGRES, reason="only PostgreSQL has several servers")
def test_several_servers_give_time_back_once_and_meet_each_deadline_once(tmp_path):
    with running(tmp_path / "db") as site:
        tables = [two_friends(site, pace=5) for _ in range(6)]
    let_pass(site.database, 48)
    with running(site.database) as one:
        let_pass(site.database, 3, tables[0])
        with running(site.database) as other:
            assert [hours(table.at(other)) for table in tables[:2]] == [[7, 10], [10, 10]]
            with tables[0].at(one).watch() as here, tables[0].at(other).watch() as there:
                for table in tables:
                    let_pass(site.database, 10, table)
                for feed in (here, there):
                    feed.until(lambda seen: seen["seats"][0]["stand_in"])
            for table in tables:
                assert eventually(lambda table=table: table.at(one).see()["seats"][0]["timeouts"]) == 1
