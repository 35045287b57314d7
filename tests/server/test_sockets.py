"""Live updates, presence and chat."""

import asyncio
import json

import pytest
from websockets.exceptions import ConnectionClosed

from mythtable.server import limits
from mythtable.server.routes import answers, sockets
from tests.server.harness import FEWEST, PATIENCE, SHORT, ok, refused


def close_code(socket):
    try:
        while True:
            socket.recv(PATIENCE)
    except ConnectionClosed as closed:
        return closed.rcvd.code


def present(*wanted):
    return lambda table: [seat["present"] for seat in table["seats"]] == list(wanted)


def test_every_version_arrives_in_order_from_the_waiting_room_to_the_end(site, game):
    table = site.table(game, ["friend"] + ["novice"] * (FEWEST[game] - 1), options=SHORT[game])
    token = table.join(0)
    with table.watch(token) as own, table.watch() as onlooker:
        own.until(), onlooker.until()
        end = table.start().play_until()
        for feed, viewer in ((own, token), (onlooker, None)):
            last, whole = feed.until(lambda seen: seen["over"]), table.see(viewer)
            versions = [seen["version"] for seen in feed.tables if seen["stage"] != "waiting"]
            assert versions == list(range(end["version"] + 1))
            assert last | {"log": {"from": 0, "events": feed.log}} == whole
            assert sum(len(seen["log"]["events"]) for seen in feed.tables) < 2 * len(feed.log)


def test_a_brief_socket_is_sent_the_setup_once_and_misses_nothing(site, game):
    table = site.table(game, ["friend"] + ["human"] * (FEWEST[game] - 1), options=SHORT[game])
    token = table.join(0)
    with table.watch(token, brief=True) as brief, table.watch(token) as whole:
        brief.until(), whole.until()
        table.start().play_until(lambda seen: seen["version"] == 5)
        for feed in (brief, whole):
            feed.until(lambda seen: seen["version"] == 5)
    (first, *later), views = ([seen["view"] for seen in feed.tables if seen["view"]] for feed in (brief, whole))
    assert [first, *(first | view for view in later)] == views
    assert {frozenset(first.keys() - view.keys()) for view in later} == {
        frozenset({"options", "board" if game == "delphi" else "decks"})
    }


def test_a_socket_that_comes_back_is_sent_only_what_it_missed(site):
    table = site.table()
    table.play_until(lambda seen: seen["version"] == 6)
    with table.watch(since=4) as feed:
        assert feed.until()["log"] == table.see(since=4)["log"]
        assert feed.tables[0]["log"]["from"] > 0


def test_presence_follows_the_sockets(site):
    table = site.table(seats=["human", "friend", "human", "novice"])
    with table.watch() as feed:
        feed.until(present(False, False, False, False))
        with table.watch(table.join(1)):
            feed.until(present(False, True, False, False))
            for token in (table.host, table.tokens[2]):
                with table.watch(token):
                    feed.until(present(True, True, True, False))
                feed.until(present(False, True, False, False))
        feed.until(present(False, False, False, False))


def test_a_socket_is_closed_when_its_seat_moves_away(site):
    table = site.table()
    with table.watch(table.tokens[0]) as feed:
        feed.until()
        table.invitations[0] = ok(table.call("POST", "/seats/0/invitation", table.tokens[0]))["invitation"]
        table.join(0)
        assert close_code(feed.socket) == 4401


@pytest.mark.parametrize(
    ("greeting", "code"),
    [
        ('{"token": "guess"}', 4401),
        ('{"token": ""}', 4401),
        ("hello", 4422),
        (b"{}", 4422),
        ('{"since": -1}', 4422),
        ('{"token": "\\ud800"}', 4422),
        ("[" * 1000, 4422),
        (" " * 2000, 1009),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_greeting_closes_the_socket(site, greeting, code):
    with site.connect(site.table().id) as socket:
        socket.send(greeting)
        assert close_code(socket) == code


def test_a_socket_to_no_table_is_closed(site):
    with site.connect("0" * 24) as socket:
        socket.send("{}")
        assert close_code(socket) == 4404


def test_a_reader_that_takes_nothing_holds_nobody_up_and_is_let_go(site, monkeypatch):
    table = site.table()
    with table.watch() as quick:
        quick.until()
        monkeypatch.setattr(sockets, "_send", lambda *_: asyncio.Event().wait())  # as if its buffer is full
        monkeypatch.setattr(limits, "UNREAD", 5)
        with table.watch(table.tokens[0]) as stuck:
            quick.until(present(True, True))
            table.play_until(lambda seen: seen["version"] == 8)
            quick.until(lambda seen: seen["version"] == 8)
            assert close_code(stuck.socket) == 1013


def test_chat_reaches_everybody_and_stays_text(site):
    table, text = site.table(names=["<b>Ann</b>", None]), "<script>alert('ἄ 👩‍👩‍👧')</script>"
    first = ok(table.call("POST", "/chat", table.tokens[0], {"text": text}))
    answers.Message.model_validate(first)
    assert (first["number"], first["seat"], first["name"], first["text"]) == (1, 0, "<b>Ann</b>", text)
    with table.watch() as feed:
        assert [feed.read()["type"] for _ in range(2)] == ["table", "chat"]
        second = ok(table.call("POST", "/chat", table.host, {"text": "two\nlines"}))
        assert feed.read()["messages"] == [second]
    assert (second["seat"], second["text"]) == (None, "two lines")
    refused(table.call("POST", "/chat", None, {"text": "hello"}), 401)
    for bad, words in [("  ", "empty"), ("x" * 501, "at most 500"), ("a\0", "control"), ("\u202eevil", "control")]:
        refused(table.call("POST", "/chat", table.host, {"text": bad}), 422, words)
    assert feed.chat == ok(table.call("GET", "/chat")) == [first, second]


def test_only_a_socket_that_asks_gets_heartbeats(site, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.01)
    table = site.table()
    with site.connect(table.id) as asking, table.watch() as plain:
        asking.send(json.dumps({"heartbeat": True}))
        assert [json.loads(asking.recv(PATIENCE))["type"] for _ in range(9)] == ["table", "chat", *["heartbeat"] * 7]
        ok(table.move(table.turn()))
        assert [plain.read()["type"] for _ in range(3)] == ["table", "chat", "table"]
