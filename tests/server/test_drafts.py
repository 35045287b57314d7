"""Drafts and kept decks in a profile: their limits, their backups and their pruning."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest

import mythtable
from mythtable.registry import WORKSHOP
from mythtable.server import limits
from mythtable.server.model.table import now
from mythtable.server.routes.workshop import answers as workshop_answers
from mythtable.server.storage import schema
from tests.server.harness import Site, ok, refused, running
from tests.server.test_limits import stranger
from tests.server.test_upkeep import run

DECK = WORKSHOP.starter()


class Designer(Site):
    def __init__(self, site, *tokens):
        super().__init__(site.url)
        ok(self.call("POST", "/api/profile"))
        self.own(*tokens)

    def own(self, *tokens):
        owned = ok(self.call("POST", "/api/workshop/own", body={"tokens": tokens}))
        workshop_answers.Owned.model_validate(owned)
        return owned

    def edit(self, history, name="Mine", key="draft-1", **more):
        draft = name and {"name": name, "cards": [{"name": "", "faith": "five-ish", "text": "drw \0\ud83d"}]}
        body = {"history": history, "edited": sum(history.values()), "version": None, "draft": draft}
        return self.call("PUT", f"/api/workshop/drafts/{key}", body=body, **more)

    def draft(self, key="draft-1"):
        return ok(self.call("GET", f"/api/workshop/drafts/{key}"))

    def keep(self, **more):
        return ok(self.call("POST", "/api/decks", body={"deck": DECK}, **more))


@pytest.fixture
def designer():
    made = []

    def make(site, *tokens):
        made.append(Designer(site, *tokens))
        return made[-1]

    yield make
    for one in made:
        one.http.close()


def test_a_draft_is_kept_as_typed_for_its_owner_alone(site, designer):
    you, other = designer(site), designer(site)
    assert ok(you.edit({"pa": 7})) is None
    assert you.draft()["draft"]["cards"] == [{"name": "", "faith": "five-ish", "text": "drw \0\ud83d"}]
    assert (other.draft(), other.own()["drafts"]) == (None, {})
    ok(other.edit({"pa": 8}, None))
    assert you.own()["drafts"] == {"draft-1": 7}
    refused(you.edit({"pa": 8}, headers={"origin": "http://127.0.0.1:1"}), 403, "another site")
    you.http.cookies.clear()
    refused(you.edit({"pa": 8}), 401, "cookie")


def test_an_edit_replaces_only_one_that_it_follows(site, designer):
    you = designer(site)
    assert ok(you.edit({"pa": 2}, "Second")) is None
    assert ok(you.edit({"pa": 1}, "First, and late"))["draft"]["name"] == "Second"
    assert ok(you.edit({"pa": 1, "pb": 9}, "From another tab"))["draft"]["name"] == "Second"
    assert ok(you.edit({"pa": 1}, None))["draft"]["name"] == "Second"
    assert ok(you.edit({"pa": 5, "pb": 1}, "After edits that never arrived")) is None
    assert ok(you.edit({"pb": 1}, None)) is None
    assert you.draft() is None


def test_an_edit_from_before_a_draft_was_deleted_does_not_bring_it_back(site, designer):
    you = designer(site)
    ok(you.edit({"pa": 1}))
    ok(you.edit({"pa": 1, "pb": 1}, None))
    assert (ok(you.edit({"pa": 1}))["draft"], you.draft(), you.own()["drafts"]) == (None, None, {})
    assert ok(you.edit({"pa": 2}, "Typed meanwhile")) is None
    assert you.draft()["draft"]["name"] == "Typed meanwhile"


def test_of_edits_that_cross_one_is_kept_and_the_others_are_told(site, designer):
    you = designer(site)
    with ThreadPoolExecutor(4) as pool:
        told = list(pool.map(lambda name: ok(you.edit({f"p{name}": 1}, name)), "abcd"))
    assert (told.count(None), told.count(you.draft())) == (1, 3)


def test_a_deck_is_its_makers_by_the_cookie_and_by_the_token(site, designer):
    you, other = designer(site), designer(site)
    new, old = you.keep(), ok(site.call("POST", "/api/decks", body={"deck": DECK}))
    assert you.own(old["token"], "nonsense")["decks"] == you.own()["decks"] == {new["id"]: 1, old["id"]: 1}
    for deck in (new, old):
        path = f"/api/decks/{deck['id']}"
        refused(other.call("PUT", path, body={"version": 1, "deck": DECK}), 401)
        refused(other.call("DELETE", f"{path}?version=1"), 401)
        refused(other.call("DELETE", f"{path}?version=1", "nonsense"), 403)
        ok(you.call("PUT", path, body={"version": 1, "deck": DECK}))
        ok(other.call("PUT", path, deck["token"], {"version": 2, "deck": DECK}))
        ok(you.call("DELETE", f"{path}?version=3"))
    assert you.own()["decks"] == other.own()["decks"] == {}


def test_whoever_fills_a_server_with_decks_keeps_nobody_else_from_saving(tmp_path):
    with running(tmp_path / "tables.db") as site:
        first = ok(site.call("POST", "/api/decks", body={"deck": DECK}))
        with site.engine.begin() as connection:
            row = connection.execute(schema.decks.select()).one()._asdict()
            connection.execute(schema.decks.insert(), [row | {"id": f"{n:024x}", "deck": {}} for n in range(5000)])
        ok(site.call("POST", "/api/decks", body={"deck": DECK}, headers=stranger()))
        ok(site.call("GET", f"/api/decks/{first['id']}"))


def test_the_limits_on_drafts_bind_only_whoever_reaches_them(site, designer, monkeypatch):
    monkeypatch.setattr(limits, "DRAFTS_OF_AN_OWNER", 1)
    monkeypatch.setitem(limits.ALLOWANCES, "drafts", replace(limits.ALLOWANCES["drafts"], most=1, seconds=10**6))
    you, address = designer(site), stranger()
    for number in range(4):  # only growth counts
        ok(you.edit({"pa": number}, "x" * 600_000, headers=address))
    refused(you.edit({"pa": 4}, "x" * limits.DRAFT), 413, "4 MB")
    refused(you.edit({"pa": 1}, key="draft-2"), 409, "at most 1 drafts")
    refused(designer(site).edit({"pa": 1}, "x" * 600_000, headers=address), 429, "MB of new drafts")
    ok(designer(site).edit({"pa": 1}, "x" * 600_000, headers=stranger()))
    ok(you.edit({"pa": 4}, None, headers=address))
    ok(you.edit({"pa": 1}, key="draft-2"))


def test_a_backup_carries_drafts_and_owners(tmp_path, designer):
    with running(tmp_path / "old") as site:
        you = designer(site)
        ok(you.edit({"pb": 1, "pa": 2}))
        assert run(tmp_path / "old", "backup", tmp_path / "first").startswith("Saved 0 tables, 0 decks and 1 draft")
        with pytest.raises(mythtable.Error, match="already has"):
            run(tmp_path / "old", "restore", tmp_path / "first")
        deck, draft = you.keep(), you.draft()
        run(tmp_path / "old", "backup", tmp_path / "second")
    assert run(tmp_path / "new", "restore", tmp_path / "second") == "Restored 0 tables, 1 deck and 1 draft.\n"
    with running(tmp_path / "new") as site:
        you.http.base_url = site.url
        assert (you.draft(), list(you.draft()["history"])) == (draft, ["pb", "pa"])
        ok(you.call("DELETE", f"/api/decks/{deck['id']}?version=1"))


def test_pruning_takes_only_what_is_asked_for_and_unused(tmp_path, designer):
    database, long_ago = tmp_path / "tables.db", now() - timedelta(days=31)
    with running(database) as site:
        away, back = designer(site), designer(site)
        unused, read, played, visited = away.keep(), away.keep(), away.keep(), back.keep()
        for one in (away, back):
            ok(one.edit({"pa": 1}))
        with site.engine.begin() as connection:
            connection.execute(schema.decks.update().values(used=long_ago, updated=long_ago))
            connection.execute(schema.drafts.update().values(used=long_ago))
        ok(site.call("GET", f"/api/decks/{read['id']}"))
        site.table("gods", options={"decks": [played["id"], None, None]})
        back.own()
        prune = database, "prune", "--days", 30
        assert run(*prune, "--yes") == "Removed 0 tables.\n"
        assert run(*prune, "--decks", "--drafts").startswith("This would remove 0 tables, 1 deck and 1 draft. Add")
        assert run(*prune, "--decks", "--yes") == "Removed 0 tables and 1 deck.\n"
        assert run(*prune, "--drafts", "--yes") == "Removed 0 tables and 1 draft.\n"
        refused(site.call("GET", f"/api/decks/{unused['id']}"), 404)
        assert away.own() == {"decks": {read["id"]: 1, played["id"]: 1}, "drafts": {}}
        assert back.own() == {"decks": {visited["id"]: 1}, "drafts": {"draft-1": 1}}
