"""Backups, restoring them, and removing old tables."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

import mythtable
from mythtable import cli
from mythtable.registry import WORKSHOP
from mythtable.server import hall
from mythtable.server.storage import schema, upkeep
from mythtable.server.table import now
from tests.server.databases import database_at
from tests.server.harness import ok, refused, running
from tests.server.test_sockets import close_code


def run(database, *arguments):
    words = ["database", *map(str, arguments), "--database", database_at(database)]
    return CliRunner().invoke(cli.app, words, catch_exceptions=False).output


def test_a_backup_taken_amid_play_is_of_one_moment_and_plays_on_when_restored(tmp_path):
    file = tmp_path / "night?.backup"
    with running(tmp_path / "old") as site:
        table, waiting = site.table("gods"), site.table(seats=["human", "friend"])
        deck = ok(site.call("POST", "/api/decks", body={"deck": WORKSHOP.starter()}))
        table.play_until(lambda seen: seen["version"] == 8)
        ok(table.call("POST", "/chat", table.host, {"text": "Ἄλφα"}))
        before, after = table.everything(), []

        def move_meanwhile(connection, cursor, statement, *_):
            if "FROM entries" in statement and "WHERE" not in statement and not after:
                after.append(ok(table.move(table.turn())))

        sa.event.listen(sa.Engine, "before_cursor_execute", move_meanwhile)
        try:
            assert run(tmp_path / "old", "backup", file).startswith("Saved 2 tables and 1 deck in")
        finally:
            sa.event.remove(sa.Engine, "before_cursor_execute", move_meanwhile)
    saved = file.read_bytes()
    assert (file.stat().st_mode & 0o077, list(tmp_path.glob(".backup*"))) == (0, [])
    assert run(tmp_path / "new", "restore", file) == "Restored 2 tables and 1 deck.\n"
    for database, action, words in (("new", "restore", "already has"), ("old", "backup", "already exists")):
        with pytest.raises(mythtable.Error, match=words):
            run(tmp_path / database, action, file)
    assert file.read_bytes() == saved
    with running(tmp_path / "new") as site:
        table = table.at(site)
        assert table.everything() == before
        assert ok(table.move(table.turn()))["view"] == after[0]["view"]
        assert waiting.at(site).start().see()["stage"] == "playing"
        assert ok(site.call("GET", f"/api/decks/{deck['id']}"))["deck"] == deck["deck"]


def test_what_is_no_backup_is_refused_before_a_database_is_made(tmp_path):
    with upkeep.opened(f"sqlite:///{tmp_path}/newer"), closing(sqlite3.connect(tmp_path / "newer")) as connection:
        connection.executescript("UPDATE alembic_version SET version_num = 'x'")
    (tmp_path / "cut").write_bytes((tmp_path / "newer").read_bytes()[:9000])
    (tmp_path / "text").write_text("Long enough to be taken for a database. " * 9)
    (tmp_path / "empty").touch()
    causes = {"absent": "no such file", "empty": "not a backup", "text": "not a database", "cut": "malformed"}
    for name, words in (causes | {"newer": "newer Mythtable"}).items():
        with pytest.raises(mythtable.Error, match=words):
            upkeep.restore(tmp_path / name, f"sqlite:///{tmp_path}/target")
    assert not (tmp_path / "target").exists()


def test_a_mistyped_database_gives_no_empty_backup(tmp_path):
    with pytest.raises(mythtable.Error, match=r"There is no database|is empty"):
        run(tmp_path / "typo", "backup", tmp_path / "backup")
    assert list(tmp_path.iterdir()) == []


def test_old_tables_are_removed_only_on_request(tmp_path, monkeypatch):
    monkeypatch.setattr(hall, "ROUND_SECONDS", 0.05)
    database, record = tmp_path / "tables.db", mythtable.new_game("delphi", seed=1).record()
    with running(database) as site:
        old, talked_at, unfinished = site.upload(record), site.upload(record), site.table()
        with site.engine.begin() as connection:
            connection.execute(schema.tables.update().values(updated=now() - timedelta(days=31)))
        ok(talked_at.call("POST", "/chat", talked_at.host, {"text": "Look at this"}))
        recent = site.upload(record)
        assert run(database, "prune", "--days", 32, "--yes") == "Removed 0 tables.\n"
        assert run(database, "prune", "--days", 30) == "This would remove 1 table. Add --yes to do it.\n"
        with old.watch() as feed:
            feed.until()
            assert run(database, "prune", "--days", 30, "--yes") == "Removed 1 table.\n"
            assert close_code(feed.socket) == 4404
        refused(old.call("GET"), 404)
        unfinished.see()
        assert run(database, "prune", "--days", 30, "--unfinished", "--yes") == "Removed 1 table.\n"
        with site.engine.connect() as connection:
            assert set(connection.scalars(sa.select(schema.entries.c.table_id))) == {talked_at.id, recent.id}
