"""What each release stored opens whole, and play goes on. `make.py` adds a release's folder."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from functools import cache
from importlib.metadata import version

import pytest

import mythtable
from mythtable.core.records.record import open_record
from mythtable.practice.puzzle import shipped
from mythtable.registry import GAMES
from mythtable.server.model import table as table_model
from mythtable.server.storage.maintenance import restore
from tests.cli.command import run
from tests.core.games import play_on
from tests.releases.opening import HERE, cut_to, deck_in, game_in, notes_in, open_game, pictures_in, tables_in
from tests.releases.people import browser_at, people_in, study_in
from tests.releases.steps import STEP_KINDS, programs, take
from tests.server.clubs.members import at
from tests.server.databases import POSTGRES, database_at
from tests.server.harness import FEWEST, Table, ok, running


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


def unpack(path, folder):
    (file := folder / path.stem).write_bytes(gzip.decompress(path.read_bytes()))
    return file


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with running(tmp_path_factory.mktemp("uploads") / "tables.db") as site:
        yield site


def let_years_pass(monkeypatch):
    """So that whatever depends on the date fails on the day of a release, and not after it."""

    class Later(datetime):
        @staticmethod
        def now(zone):
            return datetime.now(zone) + timedelta(days=4000)

    monkeypatch.setattr(table_model, "datetime", Later)


def test_this_release_has_its_folder():
    shown = shown_by(HERE / version("mythtable"))
    games = [f"{game}.{kind}.json" for game in FEWEST for kind in ("position", "record", "resigned", "save")]
    others = ["deck.csv", "deck.xlsx", "deck.zip", "full.db", "pictures", "study.json", "tables.db"]
    assert sorted(shown) == sorted([*games, *others])
    people = shown["full.db"]["people"]
    assert [part for part in people[0] if not any(person[part] for person in people)] == []
    clubs = [club for person in people for club in person["clubs"].values()]
    assert all(club["ratings"] and club["results"] and club["leagues"] for club in clubs)
    assert any(card.get("printed") for card in shown["deck.zip"]["cards"])
    assert shown["pictures"]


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


@each("deck.zip")
def test_a_zip_keeps_its_pictures(path, site):
    assert_whole(path.parent, "pictures", pictures_in(site, path))


@each("*.resigned.json")
def test_a_record_keeps_its_names_and_times(path, site):
    stored = json.loads(path.read_bytes())
    assert notes_in(site, path) == {key: stored[key] for key in ("names", "resigned", "times")}


@each("study.json")
def test_a_study_opens_whole(path, site):
    with browser_at(site) as person:
        study = ok(person.call("POST", "/api/studies/imports", body=path.read_bytes()))
        assert_whole(path.parent, path.name, study_in(person, study["id"]))


@each("tables.db.gz")
@pytest.mark.parametrize("as_backup", [False, True])
def test_a_database_opens_whole_and_its_tokens_still_work(path, tmp_path, monkeypatch, as_backup):
    database, held = unpack(path, tmp_path), json.loads((path.parent / "held.json").read_bytes())
    if as_backup:  # as 0.1.0 wrote one, with no log and no checksum
        let_years_pass(monkeypatch)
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


@each("full.*.gz")
def test_a_full_database_has_rows_in_every_table_and_no_notice_for_another_machine(path, tmp_path):
    with closing(sqlite3.connect(unpack(path, tmp_path))) as connection:
        names = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        assert [name for name in names if not connection.execute(f"SELECT * FROM {name}").fetchall()] == []
        assert connection.execute("SELECT DISTINCT channel FROM outbox").fetchall() == [("push",)]
        endpoints = connection.execute("SELECT endpoint FROM subscriptions").fetchall()
    assert all(endpoint.startswith("http://127.0.0.1:") for (endpoint,) in endpoints)


@each("full.backup.gz")
def test_a_backups_checksum_is_still_checked(path, tmp_path):
    backup = unpack(path, tmp_path)
    backup.write_bytes(backup.read_bytes().replace(b"Winter", b"Summer"))
    with pytest.raises(mythtable.Error, match="damaged"):
        restore(backup, f"sqlite:///{tmp_path}/restored.db")


@each("full.*.gz")
def test_people_find_all_that_they_had_and_go_on(path, tmp_path, monkeypatch):
    """The server is given no mail and no push service, so it sends nothing."""
    database, held = unpack(path, tmp_path), json.loads((path.parent / "people.json").read_bytes())
    if is_backup := database.suffix == ".backup":
        let_years_pass(monkeypatch)
    if is_backup or POSTGRES:
        source, database = database, tmp_path / "restored.db"
        assert restore(source, database_at(database))[1] == []
    with running(database) as site:
        assert_whole(path.parent, "full.db", people_in(site, held))
        timed = Table(site, held["tables"][0])
        ok(timed.move(timed.turn()))
        with browser_at(site) as new_device:
            ok(new_device.sign_in(recovery_code=held["recovery_code"]))
            assert new_device.profile()["name"] == "Zoë"
            tried = ok(new_device.call("GET", "/api/profile/export"))["practice"]["puzzles"]
            solved = sum(one["id"] in shipped("gods") for one in tried)
            assert ok(new_device.call("GET", "/api/puzzles/gods"))["solved"] == solved
            body = {"invitation": held["invitation"], "your_name": "Zoë"}
            club = f"/api/clubs/{ok(new_device.call('POST', '/api/club-members', body=body))['id']}"
        with browser_at(site, held["cookies"][-1]) as member:
            before = ok(member.call("GET", club))
            for table in before["tables"]:
                ok(at(table["id"], member, "POST", "/resign"))
            after = ok(member.call("GET", club))
    assert len(after["results"]) == len(before["results"]) + len(before["tables"])
    assert [row["games"] for row in after["leagues"][0]["standings"]] == [1, 1]
