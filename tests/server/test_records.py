"""Downloads, uploads, replays and playing on."""

import json
from datetime import datetime

import pytest

import mythtable
from mythtable.core.records.record import Record
from mythtable.registry import GAMES
from mythtable.server.routes import answers
from tests.core.games import started
from tests.server.harness import ok, refused


def test_a_finished_games_record_is_anybodys_and_replays(finished):
    data = ok(finished.call("GET", "/record"))
    record = Record(data, GAMES)
    assert ("private" in data, record.caveat, finished.see()["you"]["can_download"]) == (False, "", True)
    assert record.game().view(None).to_dict() == finished.see()["view"]


def test_before_the_end_a_record_goes_only_to_a_lone_person(site):
    alone, pair = site.table(seats=["human", "novice"]), site.table(seats=["human", "friend"]).start()
    assert "private" not in ok(alone.call("GET", "/record", alone.tokens[0]))
    assert alone.see(alone.tokens[0])["you"]["can_download"]
    refused(alone.call("GET", "/record"), 401)
    refused(alone.call("GET", "/record", alone.host), 403)
    ok(pair.change_seat(1, pair.host, stand_in="novice"))
    for token in pair.tokens:
        assert not pair.see(token)["you"]["can_download"]
        refused(pair.call("GET", "/record", token), 403, "secrets")
    for path in ("/replay", "/replay/0"):
        refused(alone.call("GET", path, alone.tokens[0], seat=1), 409, "under way")
    refused(site.ask_for(**{"from": {"table": pair.id, "moment": 0}}), 409, "under way")


@pytest.mark.parametrize("eyes", [{}, {"seat": 1}], ids=["spectator", "seat"])
def test_a_replay_shows_each_moment_as_it_was_seen(site, game, eyes):
    record = started(game, 70).record()
    table = site.upload(record)
    replay = ok(table.call("GET", "/replay", **eyes))
    answers.Replay.model_validate(replay)
    views = [moment.view(eyes.get("seat")) for moment in Record(record, GAMES).moments()]
    assert replay["moments"] == [{"round": v.round, "to_move": v.to_move, "events": len(v.history)} for v in views]
    assert replay["log"] == [event.to_dict() for event in views[-1].history]
    for number in (70, 0, 31, 32, 33, 63):
        scene = ok(table.call("GET", f"/replay/{number}", **eyes))
        answers.Scene.model_validate(scene)
        assert scene["view"] == views[number].to_dict()


def test_a_replay_has_only_its_own_moments_and_seats(finished):
    count = len(ok(finished.call("GET", "/replay"))["moments"])
    assert ok(finished.call("GET", f"/replay/{count - 1}"))["result"] == finished.see()["result"]
    for path, query in [(f"/replay/{count}", {}), ("/replay/-1", {}), ("/replay", {"seat": 9})]:
        refused(finished.call("GET", path, **query), 404)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_upload_reads_in_any_encoding_and_loses_its_luck(site, encoding):
    saved = mythtable.new_game("gods", seed=1, decks=["greek"] * 3).record(private=True)
    saved["position"]["setup"]["decks"][0]["cards"][0]["flavor"] = "Ça, c'est à moi"
    table = site.upload(json.dumps(saved, ensure_ascii=False).encode(encoding))
    back = ok(table.call("GET", "/record"))
    assert (table.see()["stage"], back["steps"], "private" in back) == ("record", saved["steps"], False)
    assert back["position"]["setup"]["decks"][0]["cards"][0]["flavor"] == "Ça, c'est à moi"
    assert site.manager.store.whole(table.id)[1].latest.luck != saved["private"]["luck"]


def test_an_upload_can_only_be_replayed(site):
    table = site.upload(started("delphi").record())
    refused(table.call("POST", "/moves", table.host, {"version": 0, "move": "end"}), 403)
    refused(table.call("POST", "/seats/0/invitation", table.host), 403)
    for path in ("/start", "/rematch"):
        refused(table.call("POST", path, table.host), 409, "only be replayed")


@pytest.mark.parametrize(
    ("raw", "words"),
    [(b"", "empty"), (b"PK\3\4", "archive"), (b'{"a":', "cut short"), (b"[" * 99_999, "nested"), (b"[]", "not a Myth")],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_is_refused(site, raw, words):
    refused(site.call("POST", "/api/records", body=raw), 422, words)


def test_a_record_that_no_longer_replays_has_its_last_moment(site):
    played = started("delphi")
    record = played.record()
    record["steps"][-1][1] = "a move of old \ud800"
    table = site.upload(record)
    replay = ok(table.call("GET", "/replay"))
    assert (len(replay["moments"]), "rules were corrected" in replay["caveat"]) == (1, True)
    assert ok(table.call("GET", "/replay/0"))["view"] == played.view(None).to_dict()
    assert ok(table.call("GET", "/record")) == record


def test_a_stored_log_with_broken_letters_can_be_watched(site):
    record = started("delphi").record()
    record["steps"][-1][1] = "a move of old"
    record["log"][0] = {"kind": "\ud800", "seat": 0, "text": "\ud800", "facts": {"\ud800": "\ud800", "all": ["\ud800"]}}
    with site.connect(site.upload(record).id) as socket:
        socket.send("{}")
        first = json.loads(socket.recv())["table"]["log"]["events"][0]
    assert first == {"kind": "?", "seat": 0, "text": "?", "facts": {"?": "?", "all": ["?"]}}


def test_playing_on_starts_at_the_moment_and_hides_its_source(site, finished):
    source = {"from": {"table": finished.id, "moment": 9}}
    table = site.table(finished.game, seed=None, **source)
    seen, replay = table.see(table.tokens[1]), ok(finished.call("GET", "/replay", seat=1))
    assert (seen["from_record"], seen["version"]) == (True, 0)
    assert seen["view"] == ok(finished.call("GET", "/replay/9", seat=1))["view"]
    assert seen["log"]["events"] == replay["log"][: replay["moments"][9]["events"]]
    end = table.play_until()
    assert finished.id not in json.dumps([seen, end, ok(table.call("GET", "/record"))])
    for moment in (0, 9):  # the moves before it are kept, so the new game's replay is whole
        assert ok(table.call("GET", f"/replay/{moment}")) == ok(finished.call("GET", f"/replay/{moment}"))
    again = table.rematch().see()
    assert (again["from_record"], again["round"], again["options"]) == (False, 1, seen["options"])
    assert again["seats"] == seen["seats"]


def test_playing_on_with_friends_settles_only_who_sits_where(site, finished):
    seats = ["friend"] + ["human"] * (len(finished.tokens) - 1)
    table = site.table(finished.game, seats, **{"from": {"table": finished.id, "moment": 5}})
    assert table.see()["view"] is None
    refused(table.call("POST", "/seats", table.host, {"player": "adept"}), 409, "from a record")
    refused(table.call("PATCH", "", table.host, {"options": {}}), 409, "from a record")
    assert table.start().see()["view"] == ok(finished.call("GET", "/replay/5"))["view"]


def test_playing_on_must_fit_its_source(site, finished):
    last = len(ok(finished.call("GET", "/replay"))["moments"]) - 1
    for moment, fields, status, words in [
        (0, {"seats": ["human"] * 4}, 422, "must be too"),
        (0, {"options": {"max_rounds": 9}}, 422, "not both"),
        (last, {}, 422, "over at that moment"),
        (last + 1, {}, 404, "no such moment"),
    ]:
        asked = site.ask_for(finished.game, **fields, **{"from": {"table": finished.id, "moment": moment}})
        refused(asked, status, words)


def test_a_record_has_the_names_and_the_time_of_each_step(site, tmp_path):
    names = ["<b>=Ọ̀ṣun</b>", None, None]
    table = site.table("gods", ["human", "human", "novice"], names=names, options={"first": 0})
    dealt = datetime.fromisoformat(table.see()["moved"])
    ok(table.undo(ok(table.move(table.turn(), "keep"))))
    moved = [ok(table.move(table.turn(), "keep"))["moved"] for _ in range(2)]
    for token in table.tokens[:2]:
        ok(table.call("POST", "/resign", token))
    record = ok(table.call("GET", "/record"))
    assert (record["version"], record["names"], record["resigned"]) == (1, [names[0], None, "novice"], [0, 1])
    timed = [time for (seat, _), time in zip(record["steps"], record["times"], strict=True) if seat is not None]
    assert timed[:2] == moved
    assert dealt <= datetime.fromisoformat(timed[0])

    (tmp_path / "game.json").write_text(json.dumps(record))
    assert mythtable.load(tmp_path / "game.json").record()["steps"] == record["steps"]
    uploaded = site.upload(record)
    assert [seat["name"] for seat in uploaded.see()["seats"]] == record["names"]
    assert ok(uploaded.call("GET", "/record")) == record


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("names", [name, None]) for name in (7, "x" * 41, "a\0", "\ud800", "\u202eabc")),
        ("names", ["Ada"]),
        ("resigned", [2]),
        ("times", []),
        *(("times", time) for time in (7, "noon", "0001-01-01T00:00+05:00")),
    ],
)
def test_a_record_with_damaged_names_or_times_is_refused(site, field, value):
    record = mythtable.new_game("delphi", players=2, seed=1).record()
    record[field] = value if isinstance(value, list) else [value] * len(record["steps"])
    refused(site.call("POST", "/api/records", body=record), 422, f"record.{field}")
