"""What is stored, and what happens when the database or the rules let a table down."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import mythtable
from mythtable.server import limits
from mythtable.server.storage import schema
from mythtable.server.storage.database import open_database, without_password
from tests.server.databases import POSTGRES, database_at
from tests.server.harness import PATIENCE, eventually, ok, refused, running


def forget(site, table):
    """Have the table read anew, as after a restart."""
    site.manager._rooms.pop(table.id, None)


def edit_entry(site, table, version, **values):
    with site.engine.begin() as connection:
        connection.execute(schema.entries.update().filter_by(table_id=table.id, version=version).values(**values))
    forget(site, table)


@contextmanager
def listening(site, listener):
    def before(connection, cursor, statement, parameters, context, many):
        listener(statement, str(parameters))

    sa.event.listen(site.engine, "before_cursor_execute", before)
    try:
        yield
    finally:
        sa.event.remove(site.engine, "before_cursor_execute", before)


@contextmanager
def disk_full(site, table):
    """Fail the table's moves halfway, once its row is swapped."""
    failures = []

    def fail(statement, parameters):
        if statement.startswith("INSERT INTO entries") and table.id in parameters:
            failures.append(statement)
            raise sa.exc.OperationalError(statement, None, sqlite3.OperationalError("database or disk is full"))

    with listening(site, fail):
        yield failures


def test_the_migrations_make_the_schema(site):
    with site.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        asked = (
            ["SHOW synchronous_commit"]
            if POSTGRES
            else ["PRAGMA journal_mode", "PRAGMA synchronous", "PRAGMA fullfsync"]
        )
        assert [connection.exec_driver_sql(one).scalar() for one in asked] == (["on"] if POSTGRES else ["wal", 2, 1])


def test_a_database_from_a_newer_release_is_left_untouched(tmp_path):
    path = tmp_path / "tables.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('x')")
    before = path.read_bytes()
    with pytest.raises(mythtable.Error, match="newer Mythtable"):
        open_database(f"sqlite:///{path}")
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("tables.db", "named by a URL"),
        ("sqlite://", "in memory"),
        ("sqlite:///file:FOLDER/tables.db?uri=true", "by its path"),
        ("sqlite:///FOLDER/no/tables.db", "folder exists"),
        ("sqlite:///FOLDER/notes.txt", "not a database"),
        ("abacus://ann:hunter2@localhost/tables", "cannot use"),
    ],
)
def test_an_unusable_database_says_what_to_do(tmp_path, url, words):
    (tmp_path / "notes.txt").write_text("Not a database, though long enough to be taken for one. " * 9)
    with pytest.raises(mythtable.Error, match=f"{words}.*--database") as refusal:
        open_database(url.replace("FOLDER", str(tmp_path)))
    assert "hunter2" not in str(refusal.value)


def test_postgresql_without_its_driver_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(mythtable.Error, match=r'pip install ".\[postgresql\]"'):
        open_database("postgres://127.0.0.1/tables")


def test_processes_that_start_together_migrate_once(tmp_path):
    script = "from mythtable.server.storage.database import *; print(flush=True); open_database(input()).dispose()"
    url, pipes = database_at(tmp_path / "new.db"), dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with ExitStack() as stack:
        both = [stack.enter_context(subprocess.Popen([sys.executable, "-c", script], text=True, **pipes)) for _ in "ab"]
        for process in both:
            process.stdout.readline()
        for process in both:
            print(url, file=process.stdin, flush=True)
        assert [process.wait(PATIENCE) for process in both] == [0, 0]


def test_a_password_is_never_shown():
    assert without_password("postgresql://ann:hunter2@db/x?password=hunter2") == "postgresql://ann:***@db/x"


def test_no_token_or_invitation_is_stored_or_logged(site, caplog):
    caplog.set_level("INFO", "uvicorn")
    table = site.table(seats=["human", "friend"]).start()
    with table.watch(table.tokens[1]) as feed:
        feed.until()
    with site.engine.connect() as connection:
        kept = repr([connection.execute(one.select()).all() for one in schema.metadata.sorted_tables])
    assert table.id in kept
    assert not [secret for secret in (table.host, *table.tokens, table.invitations[1]) if secret in kept + caplog.text]


def test_a_table_read_anew_is_the_same_and_goes_on_the_same(site, game):
    kept, reread = site.table(game), site.table(game)
    for number in range(12):
        shown = []
        for table in (kept, reread):
            seen = table.turn()
            seen = ok(table.move(seen, seen["moves"][number * 5 % len(seen["moves"])]["text"]))
            forget(site, reread)
            if seen["you"]["can_undo"] and number % 2:
                seen = ok(table.undo(seen))
            shown.append([seen | {"id": "", "moved": ""}, table.see(since=number)["log"]])
        assert shown[0] == shown[1]


def test_a_late_move_asks_no_more_of_the_database_than_an_early_one(site):
    table, costs = site.table(), []
    for version in (3, 80):
        seen, work = table.play_until(lambda seen, version=version: seen["version"] == version), []
        with listening(
            site, lambda statement, given, work=work: table.id in given and work.append(statement + str(given))
        ):
            ok(table.move(seen))
        assert sorted(text.split()[0] for text in work) == ["INSERT", *["SELECT"] * bool(POSTGRES), "UPDATE"]
        costs.append(len("".join(work)))
    assert costs[1] < 1.5 * costs[0]


def test_a_move_that_cannot_be_stored_is_not_made(site, game):
    table, twin = site.table(game), site.table(game)
    seen = table.turn()
    with table.watch() as feed:
        feed.until()
        before = table.everything()
        with disk_full(site, table):
            refused(table.move(seen), 503, "cannot write")
        assert table.everything() == before
        assert ok(table.move(seen))["view"] == ok(twin.move(seen))["view"]
        assert feed.until()["version"] == 1


def test_bots_go_on_when_the_database_is_back(site):
    table = site.table(seats=["friend", "human"]).start()
    with disk_full(site, table) as failures:
        ok(table.change_seat(0, table.host, stand_in="novice"))
        eventually(lambda: failures)
        assert table.see()["version"] == 0
    eventually(lambda: table.see()["to_move"] == 1)


def test_a_table_outlives_a_rule_that_made_its_old_moves_illegal(site, game):
    table = site.table(game)
    before = table.play_until(lambda seen: seen["version"] == 10)
    edit_entry(site, table, 2, steps=[[0, "a move of old"]])
    for _ in range(2):
        seen = table.turn()
        assert (seen["view"], seen["log"]) == (before["view"], before["log"])
        ok(table.move(seen))
        before = table.turn()
        forget(site, table)


def test_a_log_that_is_now_told_differently_is_sent_whole(site):
    table = site.table()
    table.play_until(lambda seen: seen["version"] == 5)
    whole = table.see()["log"]
    edit_entry(site, table, 2, events=[])
    assert table.see(since=4)["log"] == whole


def test_a_damaged_table_harms_no_other_and_is_still_listed(site):
    damaged, sound = site.table(), site.table()
    edit_entry(site, damaged, 0, events=[{"kind": 7}])
    refused(damaged.call("GET"), 503, "damaged")
    ok(sound.move(sound.turn()))
    assert len(ok(site.call("POST", "/api/summaries", body={"tables": [{"id": damaged.id}]}))) == 1


def test_idle_tables_leave_memory_and_watched_ones_stay(own_site, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_TABLES", 2)
    watched, *others = (own_site.table() for _ in range(5))
    with watched.watch() as feed:
        feed.until()
        for table in others:
            table.see()
        assert [table.id in own_site.manager._rooms for table in (watched, *others)] == [True, False, False, True, True]


def test_two_servers_on_one_database_never_both_win(site):
    table = site.table()
    with running(site.database) as second, ThreadPoolExecutor(2) as pool:
        there = table.at(second)
        for version in range(1, 7):
            seen = table.turn()
            assert there.turn() == seen
            tries = [pool.submit(one.move, seen) for one in (table, there)]
            assert sorted(done.result().status_code for done in tries) == [200, 409]
            assert there.see()["version"] == version


def test_a_second_server_follows_moves_and_undos_without_reading_the_game_anew(site, game):
    table, undone = site.table(game), 0
    with running(site.database) as second:
        there = table.at(second)
        there.see()
        journal = second.manager._rooms[table.id].live.journal
        for number in range(20):
            seen = table.turn()
            seen = ok(table.move(seen, seen["moves"][number * 5 % len(seen["moves"])]["text"]))
            if seen["you"]["can_undo"] and number % 2:
                undone += bool(ok(table.undo(seen)))
            if number % 3:
                assert there.turn() == table.turn()
        assert undone
        assert second.manager._rooms[table.id].live.journal is journal
        version = ok(table.move(table.turn()))["version"]
        edit_entry(site, table, version, steps=[[0, "a move of another release"]])
        assert there.turn()["view"] == table.turn()["view"]


def test_a_move_that_another_server_overtakes_with_a_name_is_still_made(own_site, monkeypatch):
    table, store = own_site.table(), own_site.manager.store
    seen = table.turn()

    def overtaken(steps):
        monkeypatch.undo()
        old = steps[0].old
        store.update(old, old.with_seat(0, replace(old.seats[0], name="Ann")))
        return store.advance(steps)

    monkeypatch.setattr(store, "advance", overtaken)
    moved = ok(table.move(seen))
    assert (moved["version"], moved["seats"][0]["name"]) == (1, "Ann")


@pytest.mark.skipif(bool(POSTGRES), reason="PostgreSQL shares its commits by itself")
@pytest.mark.parametrize(("fault", "status"), [(None, 200), ("renamed", 200), ("damaged", 503)])
def test_moves_that_wait_for_the_disk_share_a_commit_but_not_a_fault(own_site, monkeypatch, fault, status):
    first, odd, *others = tables = [own_site.table() for _ in range(4)]
    turns, store, batches = {table: table.turn() for table in tables}, own_site.manager.store, []
    advance, old = store.advance, store.table(odd.id)
    if fault == "renamed":
        store.update(old, old.with_seat(0, replace(old.seats[0], name="Ann")))
    elif fault == "damaged":
        stray = {"steps_dropped": 0, "steps": [], "events_dropped": 0, "events": []}
        with own_site.engine.begin() as connection:
            connection.execute(schema.entries.insert().values(table_id=odd.id, version=1, **stray))

    def slow_at_first(steps):
        batches.append(len(steps))
        if len(batches) == 1:
            eventually(lambda: len((own_site.manager._group_commit._next or [()])[0]) == 3)
        return advance(steps)

    monkeypatch.setattr(store, "advance", slow_at_first)
    with ThreadPoolExecutor(4) as pool:
        answers = [pool.submit(first.move, turns[first])]
        eventually(lambda: batches)
        answers += [pool.submit(table.move, turns[table]) for table in (odd, *others)]
    assert [answer.result().status_code for answer in answers] == [200, status, 200, 200]
    assert batches == [1, 3] + [1, 1, 1] * bool(fault) + [1] * (fault == "renamed")
    assert [store.table(table.id).version for table in tables] == [1, status == 200, 1, 1]


def in_one_commit(site, monkeypatch, requests):
    """The answers to these requests, whose steps all wait for another table's commit."""
    first, advance, began = site.table(), site.manager.store.advance, []
    seen = first.turn()

    def slow_at_first(steps):
        if not began:
            began.append(True)
            eventually(lambda: len((site.manager._group_commit._next or [()])[0]) == len(requests))
        return advance(steps)

    monkeypatch.setattr(site.manager.store, "advance", slow_at_first)
    with ThreadPoolExecutor(1 + len(requests)) as pool:
        pool.submit(first.move, seen)
        eventually(lambda: began)
        return list(pool.map(lambda request: request(), requests))


@pytest.mark.skipif(bool(POSTGRES), reason="PostgreSQL shares its commits by itself")
def test_a_table_on_a_damaged_page_fails_no_move_that_shares_its_commit(tmp_path, monkeypatch):
    path = tmp_path / "tables.db"
    with running(path) as site:
        damaged, sound = site.table(), site.table()
        moves = [partial(table.move, table.turn()) for table in (damaged, sound)]
        with site.engine.begin() as connection:  # a row so long that it has a chain of pages to itself
            connection.execute(schema.tables.update().filter_by(id=damaged.id).values(state="~" * 20_000))
        with site.engine.connect() as connection:
            size = connection.exec_driver_sql("PRAGMA page_size").scalar()
        site.engine.dispose()
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        with path.open("r+b") as file:
            file.seek(file.read().index(b"~" * (size - 4)) // size * size + size)
            file.write(b"\xff" * 4)  # the number of the next page
        answers = in_one_commit(site, monkeypatch, moves)
        assert [answer.status_code for answer in answers] == [503, 200]


@pytest.mark.skipif(bool(POSTGRES), reason="PostgreSQL shares its commits by itself")
def test_a_stale_table_fails_no_undo_that_shares_its_commit(own_site, monkeypatch):
    stale, old, store = own_site.table(), own_site.table(), own_site.manager.store
    old.play_until(lambda seen: seen["version"] == 10)
    edit_entry(own_site, old, 2, steps=[[0, "a move of old"]])  # so only the game in memory can undo
    undo = partial(old.undo, old.play_until(lambda seen: seen["you"]["can_undo"]))
    move, row = partial(stale.move, stale.turn()), store.table(stale.id)
    store.update(row, row.with_seat(0, replace(row.seats[0], name="Ann")))
    assert [answer.status_code for answer in in_one_commit(own_site, monkeypatch, [move, undo])] == [200, 200]
