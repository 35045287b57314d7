"""A killed server, a database that lets it down, and workers that die or never answer."""

import os
import pickle
import sys
import threading
import time
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor

import pytest
import sqlalchemy as sa

import mythtable
from mythtable.core.luck import Luck
from mythtable.server import limits
from mythtable.server.http import connections
from mythtable.server.storage import schema
from mythtable.server.tables import bot_turns
from mythtable.server.work import bot_workers
from mythtable.user_bots.checked_bot import BotFault
from tests.server.databases import POSTGRES
from tests.server.harness import PATIENCE, Site, command, ok, refused, running
from tests.server.test_storage import forget


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits the files of another process")
def test_a_full_disk_refuses_a_move_until_there_is_room(tmp_path):
    import resource

    with command(tmp_path, "--database", "sqlite:///tables.db") as site:
        table = site.table()
        seen, before = table.turn(), table.everything()
        room = resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE)
        size = (tmp_path / "tables.db-wal").stat().st_size + 5000  # part of a move fits
        resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, (size, room[1]))
        refused(table.move(seen), 503, "cannot write")
        refused(site.ask_for(), 503, "cannot write")
        assert table.everything() == before
        resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, room)
        assert ok(table.move(seen))["version"] == 1


def test_a_locked_database_refuses_a_move_and_can_still_be_read(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "DATABASE_SECONDS", 2 if POSTGRES else 0.2)
    with running(tmp_path / "tables.db") as site:
        table = site.table()
        seen = table.turn()
        with site.engine.connect() as other:
            other.exec_driver_sql("LOCK tables IN EXCLUSIVE MODE" if POSTGRES else "BEGIN IMMEDIATE")
            refused(table.move(seen), 503, "cannot write")
            assert table.turn() == seen
        assert ok(table.move(seen))["version"] == 1


@pytest.mark.skipif(bool(POSTGRES), reason="PostgreSQL has no file to lose")
def test_no_move_is_acknowledged_into_a_file_that_has_gone(tmp_path):
    with running(tmp_path / "tables.db") as site:
        table = site.table()
        seen = table.turn()
        (tmp_path / "tables.db").rename(tmp_path / "away")
        refused(table.move(seen), 503, "database")
        refused(site.call("GET", "/api/health"), 503, "database")
        (tmp_path / "tables.db").touch()
        refused(table.move(seen), 503, "database")
        (tmp_path / "away").replace(tmp_path / "tables.db")
        assert ok(table.move(seen))["version"] == 1


def test_a_move_whose_commit_goes_unanswered_is_not_made_twice(site, monkeypatch):
    table, commit, advance = site.table(), sa.Connection.commit, site.manager.store.advance
    seen, movers = table.turn(), []

    def noted(steps):  # so that the fault spares whatever else commits meanwhile
        if any(step.old.id == table.id for step in steps):
            movers.append(threading.current_thread())
        return advance(steps)

    def cut_off(connection):
        commit(connection)
        if threading.current_thread() in movers:
            monkeypatch.undo()
            connection.invalidate()
            raise sa.exc.OperationalError("COMMIT", None, OSError("the connection is lost"))

    monkeypatch.setattr(site.manager.store, "advance", noted)
    monkeypatch.setattr(sa.Connection, "commit", cut_off)
    refused(table.move(seen), 503, "whether it was done")
    refused(table.move(seen), 409, "at version 1")
    assert ok(table.move(table.turn()))["version"] == 2


def test_a_move_that_a_shutdown_cuts_off_is_told_that_it_may_count(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(connections, "_GRACE_SECONDS", 0.01)
    waiting, answered = threading.Event(), threading.Event()
    with ThreadPoolExecutor(1) as pool, running(tmp_path / "tables.db") as site:
        table, advance = (
            site.table().at(Site(site.url)),
            site.manager.store.advance,
        )  # a client that outlives the server

        def held_up(steps):
            waiting.set()
            answered.wait(PATIENCE)
            return advance(steps)

        monkeypatch.setattr(site.manager.store, "advance", held_up)
        answer = pool.submit(table.move, table.turn())
        answer.add_done_callback(lambda _: answered.set())
        assert waiting.wait(PATIENCE)
    table.site.http.close()
    refused(answer.result(), 503, "whether that was done")
    assert "Traceback" not in caplog.text


DAMAGE = [
    {"seats": []},
    {"seats": [{"colour": 1}] * 2},
    {"game": "chess"},
    {"stage": "lost"},
    {"state": {}},
    {"luck": 7},
    {"winners": None if POSTGRES else sa.literal_column("'{cut'")},
]


@pytest.mark.parametrize("damage", DAMAGE, ids=lambda damage: next(iter(damage)))
def test_a_damaged_row_harms_no_other_table(site, damage, caplog):
    damaged, sound = site.table(), site.table()
    row = schema.tables.update().filter_by(id=damaged.id)
    with site.engine.begin() as connection:
        connection.execute(row.values(**damage, bot_to_move=True))
    forget(site, damaged)
    refused(damaged.call("GET"), 503, "damaged")
    assert f"Table {damaged.id} is damaged" in caplog.text
    listed = ok(site.call("POST", "/api/summaries", body={"tables": [{"id": damaged.id}, {"id": sound.id}]}))
    assert listed[-1]["id"] == sound.id
    assert sound.id not in [table.id for table in site.manager.store.awaiting_bots()]
    ok(sound.move(sound.turn()))
    with site.engine.begin() as connection:
        connection.execute(schema.tables.delete().filter_by(id=damaged.id))


def test_a_decision_that_kills_every_worker_is_made_by_chance(site, monkeypatch, caplog):
    async def die(level, luck, view):
        raise BrokenExecutor

    monkeypatch.setattr(site.bot_workers, "choose", die)
    monkeypatch.setattr(bot_turns, "_FIRST_RETRY", 0.001)
    assert site.table(seats=["novice", "human"]).turn()["to_move"] == 1
    assert "The bot novice lost its worker 5 times" in caplog.text


@pytest.mark.skipif(os.name != "posix", reason="no alarm can ring")
def test_a_level_that_never_answers_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "BOT_SECONDS", 0.01)
    monkeypatch.setattr(mythtable.Bot, "choose", lambda bot, view: time.sleep(3600))
    game = mythtable.new_game("delphi", seed=1)
    with pytest.raises(BotFault, match="took over"):
        bot_workers._choose("adept", Luck.from_seed(1).to_dict(), pickle.dumps(game.view(game.to_move)))
