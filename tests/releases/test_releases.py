"""What each release stored opens whole, and play goes on. `make.py` adds a release's folder."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from functools import cache
from importlib.metadata import version

import pytest

import mythtable
from mythtable.core.records.record import open_record
from mythtable.registry import GAMES
from mythtable.server.storage.maintenance import restore
from tests.cli.command import run
from tests.core.games import play_on
from tests.releases.opening import HERE, cut_to, deck_in, game_in, open_game, tables_in
from tests.releases.steps import STEP_KINDS, programs, take
from tests.server.databases import POSTGRES, database_at
from tests.server.harness import Table, ok, running


def each(pattern):
    return pytest.mark.parametrize("path", sorted(HERE.glob(f"*/{pattern}")), ids=lambda p: f"{p.parent.name}/{p.name}")


@cache
def unpacked(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def shown_by(folder):
    return unpacked(folder / "shown.json.gz")


def assert_whole(folder, name, now):
    then = shown_by(folder)[name]
    assert cut_to(then, json.loads(json.dumps(now))) == then


def test_this_release_has_its_folder():
    games = [f"{game}.{kind}.json" for game in ("delphi", "gods") for kind in ("position", "record", "save")]
    assert sorted(shown_by(HERE / version("mythtable"))) == sorted([*games, "deck.csv", "deck.xlsx", "tables.db"])


@each("*.*.json")
def test_a_record_or_position_opens_whole_and_goes_on(path):
    assert_whole(path.parent, path.name, game_in(path))
    game = open_game(path)
    before = len(game.record()["steps"])
    assert game.over if ".record." in path.name else len(play_on(game, 20).record()["steps"]) >= before + 20


@each("*.[rs]*.json")
def test_a_record_still_replays(path):
    """Only a deliberate rule fix may exempt one: the stored position is no cover for a renamed move or field."""
    assert open_record(path, GAMES).caveat == ""


@each("steps.json.gz")
def test_a_position_within_any_step_means_what_it_did(path):
    for stored in unpacked(path):
        position, then = stored["position"], stored["then"]
        assert cut_to(then, take(position, then["step"]["text"])) == then
        assert play_on(mythtable.from_position(position, seed=1), 3).round >= position["state"]["round"]


@each("decks.json.gz")
def test_a_cards_abilities_and_instructions_keep_their_numbers(path):
    for stored in unpacked(path):
        assert programs(stored["deck"]) == stored["programs"]


def test_the_manual_names_every_kind_of_step_and_event():
    page = (HERE.parents[1] / "docs" / "formats.md").read_text(encoding="utf-8")
    stored = unpacked(HERE / version("mythtable") / "steps.json.gz")
    events = {event["kind"] for one in stored for event in one["then"]["events"]}
    assert [kind for kind in events.union(*STEP_KINDS.values()) if f"`{kind}`" not in page] == []


@each("*.save.json")
def test_a_save_resumes_in_the_terminal(path, tmp_path):
    done = run(tmp_path, "resume", shutil.copy(path, tmp_path), typed=["1"] * 4)
    assert (done.returncode, done.stderr) == (0, "")
    assert len(game_in(tmp_path / path.name)["steps"]) > len(shown_by(path.parent)[path.name]["steps"])


@each("deck.*")
def test_a_deck_opens_whole_and_plays(path):
    assert_whole(path.parent, path.name, deck_in(path))
    assert play_on(mythtable.new_game("gods", decks=[path] * 3, seed=1)).over


@each("tables.db.gz")
@pytest.mark.parametrize("as_backup", [False, True])
def test_a_database_opens_whole_and_its_tokens_still_work(path, tmp_path, as_backup):
    database, held = tmp_path / "tables.db", json.loads((path.parent / "held.json").read_bytes())
    database.write_bytes(gzip.decompress(path.read_bytes()))
    if as_backup:  # as that release wrote one, with no log and no checksum
        with closing(sqlite3.connect(database)) as connection:
            connection.executescript("PRAGMA journal_mode = DELETE; VACUUM")
    if as_backup or POSTGRES:
        source, database = database, tmp_path / "restored.db"
        assert restore(source, database_at(database))[1] == []
    with running(database) as site:
        assert_whole(path.parent, "tables.db", tables_in(site, held))
        for table in (Table(site, made) for made in held["tables"]):
            if table.see()["stage"] == "waiting":
                table.start()
            if table.see()["stage"] == "playing":
                table.play_until()
            assert ok(table.call("GET", "/replay"))["moments"]
        ok(site.call("DELETE", f"/api/decks/{held['deck']['id']}?version=1", held["deck"]["token"]))
