"""Hints and reviews over HTTP."""

import pytest

from mythtable.coach.hint import hint
from mythtable.server import limits
from mythtable.server.routes import answers
from tests.coach.positions import at_the_brink, blundered, spoiled_copy, twins
from tests.server.harness import command, eventually, ok, refused


def table_from(site, game, seats, **fields):
    return site.table(game.name, seats, **{"from": {"table": site.upload(game.record()).id, "moment": 0}}, **fields)


def test_twin_tables_give_the_same_hint_and_keep_their_luck(site, game):
    heard, pair = [], next(twins(game))
    for seed, twin in enumerate(pair):
        table = table_from(site, twin, ["human"] * twin.players, hints=True, seed=seed)
        before, token = site.manager.store.table(table.id), table.tokens[twin.to_move]
        luck = site.manager.store.whole(table.id)[1].latest.luck
        heard += [table.call("GET", "/hint", token).text for _ in range(2)]
        assert (site.manager.store.table(table.id), site.manager.store.whole(table.id)[1].latest.luck) == (before, luck)
        refused(table.call("GET", "/hint", table.tokens[twin.to_move - 1]), 403, "not your decision")
        refused(table.call("GET", "/hint"), 401)
    assert len(set(heard)) == 1
    assert answers.Hint.model_validate_json(heard[0]).model_dump() == {"version": 0, **hint(twin.view(twin.to_move))}


@pytest.mark.parametrize(("rival", "usual"), [("random", True), ("human", False), ("friend", False)])
def test_hints_are_on_unless_people_play_each_other(site, rival, usual):
    assert site.table(seats=["human", rival]).see()["hints"] == usual
    assert site.table(seats=["human", rival], hints=not usual).see()["hints"] != usual


def test_only_the_host_sets_hints_and_only_before_the_start(site, monkeypatch):
    table = site.table("gods", ["human", "friend", "random"], hints=True)
    refused(table.call("GET", "/hint", table.tokens[0]), 409, "not started")
    refused(table.call("PATCH", "", table.join(1), {"hints": False}), 403)
    refused(table.call("PATCH", "", table.host, {"hints": "no"}), 422, "true or false")
    assert not ok(table.call("PATCH", "", table.host, {"hints": False}))["hints"]
    refused(table.start().call("PATCH", "", table.host, {"hints": True}), 409)
    refused(table.call("GET", "/hint", table.tokens[0]), 403, "without hints")
    monkeypatch.setattr(limits, "WAITING_HINTS", 0)
    table = site.table("gods", hints=True)
    refused(table.call("GET", "/hint", table.tokens[0]), 429)


def test_a_review_waits_for_the_end_and_is_made_once(site):
    game, right, _ = at_the_brink("gods")
    table = table_from(site, game, ["human"] * 3, hints=True)
    for method in ("POST", "GET"):
        refused(table.call(method, "/review", table.tokens[0]), 409, "under way")
    refused(site.upload(game.record()).call("POST", "/review"), 422, "No move")
    ok(table.move(table.turn(), right))
    table.play_until()
    assert table.rematch().see()["hints"]
    refused(table.call("GET", "/review"), 404)
    assert ok(table.call("POST", "/review"))["status"] == "running"
    done = eventually(lambda: (job := ok(table.call("GET", "/review")))["status"] != "running" and job)
    found = answers.Reviewing.model_validate(done).result
    assert len(found.chances) == len(ok(table.call("GET", "/replay"))["moments"])
    assert (found.decisions[0].played.move.text, found.decisions[0].cost) == (right, 0)
    assert ok(table.call("POST", "/review")) == done


@pytest.mark.slow
def test_spoiled_weights_are_refused_in_words_and_hold_up_no_other_bot(tmp_path):
    flags = ("--no-browser", "--database", "sqlite:///tables.db")
    with command(tmp_path, *flags) as site:
        table = site.table("gods", ["human", "master", "novice"])
    with command(tmp_path, *flags, PYTHONPATH=spoiled_copy(tmp_path)) as table.site:
        site, words = table.site, "missing or damaged"
        refused(site.ask_for("delphi", ["human", "master"]), 503, words)
        refused(site.ask_for("delphi", ["human", "level6"]), 503, words)
        refused(table.call("GET", "/hint", table.tokens[0]), 503, words)
        refused(table.change_seat(0, table.tokens[0], stand_in="master"), 503, words)
        with table.watch() as feed:
            ok(table.move(table.turn()))
            held = feed.until(lambda seen: seen["trouble"])
        assert (words in held["trouble"], held["version"], held["to_move"]) == (True, 1, 1)
        ok(table.call("PUT", "/seats/1", table.host, {"player": "adept"}))
        assert table.turn()["trouble"] is None
        record = site.upload(blundered("gods")[0].record())
        ok(record.call("POST", "/review"))
        failed = eventually(lambda: (job := ok(record.call("GET", "/review")))["status"] == "failed" and job)
        assert (words in failed["note"], "spoiled" in failed["note"]) == (True, False)
