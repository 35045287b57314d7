"""Backups, restoring them, and removing old tables."""

import gzip
import random
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

import mythtable
from mythtable import cli
from mythtable.registry import WORKSHOP
from mythtable.server.model.table import now
from mythtable.server.storage import maintenance, schema
from mythtable.server.tables import table_manager
from tests.server.databases import database_at
from tests.server.harness import command, ok, refused, running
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
            if statement.startswith("SELECT entries.") and "WHERE" not in statement and not after:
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
    with maintenance.opened(f"sqlite:///{tmp_path}/newer"), closing(sqlite3.connect(tmp_path / "newer")) as connection:
        connection.executescript("UPDATE alembic_version SET version_num = 'x'")
    (tmp_path / "cut").write_bytes((tmp_path / "newer").read_bytes()[:9000])
    (tmp_path / "text").write_text("Long enough to be taken for a database. " * 9)
    (tmp_path / "empty").touch()
    causes = {"absent": "no such file", "empty": "not a backup", "text": "not a database", "cut": "malformed"}
    for name, words in (causes | {"newer": "newer Mythtable"}).items():
        with pytest.raises(mythtable.Error, match=words):
            maintenance.restore(tmp_path / name, f"sqlite:///{tmp_path}/target")
    assert not (tmp_path / "target").exists()


def test_a_servers_own_file_is_restored_with_its_log(tmp_path):
    (tmp_path / "link").symlink_to("own #1.db")
    with command(tmp_path, "--no-browser", "--database", "sqlite:///own #1.db") as site:
        tables = [site.table() for _ in range(3)]
        shown = [table.everything() for table in tables]
        assert run(tmp_path / "running", "restore", tmp_path / "link") == "Restored 3 tables and 0 decks.\n"
    assert run(tmp_path / "killed", "restore", tmp_path / "own #1.db") == "Restored 3 tables and 0 decks.\n"
    (tmp_path / "copies").mkdir()
    copies = [Path(shutil.copy(tmp_path / name, tmp_path / "copies")) for name in ("own #1.db", "own #1.db-wal")]
    assert run(tmp_path / "copied", "restore", copies[0]) == "Restored 3 tables and 0 decks.\n"
    assert sorted((tmp_path / "copies").iterdir()) == copies
    with running(tmp_path / "copied") as site:
        assert [table.at(site).everything() for table in tables] == shown
    copies[1].write_bytes(copies[1].read_bytes()[:-100])
    with pytest.raises(mythtable.Error, match=r"-wal file .* is cut short"):
        run(tmp_path / "cut", "restore", copies[0])


@pytest.fixture
def old_backup(tmp_path):
    """As 0.1.0 wrote one: with no log and no checksum."""
    path = tmp_path / "old.backup"
    path.write_bytes(gzip.decompress((Path(__file__).parents[1] / "releases/0.1.0/tables.db.gz").read_bytes()))
    edit(path, "PRAGMA journal_mode = DELETE; VACUUM")
    return path


@pytest.fixture
def backup(tmp_path, old_backup):
    run(tmp_path / "source", "restore", old_backup)
    run(tmp_path / "source", "backup", tmp_path / "new.backup")
    return tmp_path / "new.backup"


def edit(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def assert_refused(path, raw):
    path.write_bytes(raw)
    with pytest.raises(mythtable.Error, match=r"damaged or cut short|malformed"):
        maintenance.restore(path, f"sqlite:///{path}.target")
    assert not Path(f"{path}.target").exists()


def test_a_backup_with_any_byte_changed_or_missing_is_refused(backup):
    whole, rng = backup.read_bytes(), random.Random(1)
    for place in [60, 99, len(whole) - 1, *rng.sample(range(100, len(whole)), 40)]:
        assert_refused(backup, whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :])
    for missing in (1, 100, 4096):
        assert_refused(backup, whole[:-missing])


def test_a_backup_that_was_served_or_edited_since_is_not_taken_for_damaged(tmp_path, backup):
    edit(backup, f"VACUUM INTO '{tmp_path}/packed'")
    edit(shutil.copy(backup, tmp_path / "edited"), "UPDATE tables SET pace = 2")
    with maintenance.opened(f"sqlite:///{backup}"):
        pass
    for name in ("packed", "edited", backup.name):
        assert run(tmp_path / f"from {name}", "restore", tmp_path / name).startswith("Restored")


def test_an_old_backup_is_refused_where_its_damage_shows(old_backup):
    whole = old_backup.read_bytes()
    for missing in (1, 100, 512, 4096):
        assert_refused(old_backup, whole[:-missing])
    assert_refused(old_backup, whole[:-100] + bytes(100))
    for damage in (
        "UPDATE entries SET events = substr(events, 2) WHERE version = 1",
        "UPDATE tables SET moved = 'x' || moved",
        "UPDATE messages SET text = char(0, 0)",
        "UPDATE openings SET table_id = 'x' || table_id",
    ):
        old_backup.write_bytes(whole)
        edit(old_backup, damage)
        assert_refused(old_backup, old_backup.read_bytes())


def test_a_table_of_an_old_backup_that_will_not_open_is_named_and_costs_no_other(tmp_path, old_backup):
    with closing(sqlite3.connect(old_backup)) as connection:
        spoilt, other = (row[0] for row in connection.execute("SELECT id FROM tables WHERE stage = 'playing' LIMIT 2"))
    edit(old_backup, f"UPDATE openings SET opening = '{{}}' WHERE table_id = '{spoilt}'")
    with pytest.raises(mythtable.Error, match=f"1 table will not open: '{spoilt}'"):
        run(tmp_path / "new", "restore", old_backup)
    with running(tmp_path / "new") as site:
        ok(site.call("GET", f"/api/tables/{other}"))


def test_a_mistyped_database_gives_no_empty_backup(tmp_path):
    with pytest.raises(mythtable.Error, match=r"There is no database|is empty"):
        run(tmp_path / "typo", "backup", tmp_path / "backup")
    assert list(tmp_path.iterdir()) == []


def test_old_tables_are_removed_only_on_request(tmp_path, monkeypatch):
    monkeypatch.setattr(table_manager, "SWEEP_SECONDS", 0.05)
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
