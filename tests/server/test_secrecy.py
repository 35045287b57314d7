"""No byte that a rival, the host or a spectator is sent depends on a friend's secrets.

Twin tables differ only in what seat 0 hides: its hand and deck, or the islands that it has looked at. Both are
played alike, with moves that disclose nothing, while the others listen on sockets and try every route.
"""

import json
import random
import re
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from functools import cache

import pytest

import mythtable
from mythtable.core.events import Event
from mythtable.core.luck import Luck
from mythtable.server import limits
from mythtable.server.app import openapi_description
from mythtable.server.model.table import Table
from mythtable.server.tables import views
from tests.checker.checker import FACTS
from tests.server.harness import Feed, ok

SEED = 7_310_586_249_118_203
SEATS = ["friend", "human", "human"]
MOVES = {"delphi": 22, "gods": 15}  # into the second round, but short of a discard, which would show a card
TABLE = "/api/tables/{id}"
TIME = r"\d{4}-\d\d-\d\dT[\d:.+]+"
# Of the kinds of move that are offered, the first here is made.
QUIET = {
    "delphi": (("look", "peek", "favor", "end", "pass"), ("favor", "end", "pass")),
    "gods": (("keep", "pray", "end", "pass"), ("keep", "place", "end", "pass")),
}


def choose(game, seat, kinds):
    """The index of the move to make."""
    return next((kinds.index(kind) for kind in QUIET[game][seat != 0] if kind in kinds), 0)


def twin_records(game):
    opened = mythtable.new_game(game, 3, seed=4)
    while game == "delphi" and len(opened.position()["state"]["players"][0]["looked"]) < 2:
        opened.play(opened.moves()[choose(game, opened.to_move, [move.kind for move in opened.moves()])])
    true, other = opened.position(), opened.position()
    FACTS[game].change_secrets(other["state"], other["setup"], 1, random.Random(1))
    other["state"]["players"][1:] = true["state"]["players"][1:]
    return [mythtable.from_position(position).record() for position in (true, other)]


@contextmanager
def watch(table, token):
    """A socket that asks for all that a socket can be sent."""
    with table.site.connect(table.id) as socket:
        socket.send(json.dumps({"token": token, "snapshots": True}))
        yield Feed(socket)


@cache
def routes_of_people():
    """They go by a profile's cookie, which no observer has. tests/server/people and clubs try them with one."""
    paths = openapi_description()["paths"]
    found = {
        (method.upper(), path)
        for path in paths
        if re.match("/api/(profile|club|notices)", path)
        for method in paths[path]
    }
    return sorted(found - {("POST", "/api/profile")})


@cache
def routes_of_students():
    """Given the table's id, they must find no study, puzzle or mistake."""
    paths = openapi_description()["paths"]
    found = [path for path in paths if re.match(r"/api/(studies|sketches|puzzles|tables/\{id}/mistakes)", path)]
    return [(method.upper(), path) for path in found for method in paths[path]]


def probes(table, version):
    """A request for every route. Those that would change the game are made in ways that cannot."""
    return [
        ("GET", TABLE, None),
        ("GET", f"{TABLE}?since={max(version - 2, 0)}", None),
        ("PATCH", TABLE, {"pace": 0}),
        ("POST", f"{TABLE}/moves", {"version": version, "move": "place nobody"}),
        ("POST", f"{TABLE}/undo", {"version": version + 1}),
        ("POST", f"{TABLE}/start", None),
        ("POST", f"{TABLE}/rematch", None),
        ("POST", f"{TABLE}/chat", {"text": "What have you got?"}),
        ("GET", f"{TABLE}/chat", None),
        ("GET", f"{TABLE}/legend", None),
        ("GET", f"{TABLE}/sample", None),
        ("GET", f"{TABLE}/reference", None),
        ("POST", f"{TABLE}/join", {"invitation": table.invitations[0]}),
        ("POST", f"{TABLE}/seats", {"player": "human"}),
        ("PUT", f"{TABLE}/seats/{{n}}", {"player": "human"}),
        ("DELETE", f"{TABLE}/seats/{{n}}", None),
        ("PATCH", f"{TABLE}/seats/{{n}}", {"stand_in": None}),
        ("POST", f"{TABLE}/seats/{{n}}/invitation", None),
        ("DELETE", TABLE, None),
        ("POST", f"{TABLE}/resign", bytes(limits.BODY + 1)),
        ("GET", f"{TABLE}/recap", None),
        ("POST", f"{TABLE}/seats/{{n}}/claim", {"code": "0000"}),
        ("DELETE", f"{TABLE}/seats/{{n}}/claim", None),
        ("POST", f"{TABLE}/invitation", {"invitation": table.invitations[0]}),
        ("POST", f"{TABLE}/end", {"agree": False}),
        ("GET", f"{TABLE}/record", None),
        ("GET", f"{TABLE}/hint", None),
        ("POST", f"{TABLE}/review", None),
        ("GET", f"{TABLE}/review", None),
        ("GET", f"{TABLE}/replay?seat=0", None),
        ("GET", f"{TABLE}/replay/{{moment}}?seat=0", None),
        ("POST", "/api/tables", {"game": "gods", "seats": ["human"] * 3, "from": {"table": table.id, "moment": 0}}),
        ("POST", "/api/summaries", {"tables": [{"id": table.id, "tokens": [table.host, table.tokens[1]]}]}),
        ("POST", "/api/records", b"{}"),
        ("POST", "/api/sheets?name=deck.csv", b"name,type"),
        ("POST", "/api/decks", {"deck": {}}),
        ("GET", "/api/decks/{id}", None),
        ("PUT", "/api/decks/{id}", {"deck": {}, "version": 1}),
        ("DELETE", "/api/decks/{id}?version=1", None),
        ("GET", "/api/workshop", None),
        ("POST", "/api/workshop/drafts", b"name,type"),
        ("POST", "/api/workshop/mistakes", {"deck": {}}),
        ("POST", "/api/workshop/completions", {"text": "Draw 1", "tags": []}),
        ("POST", "/api/workshop/files", {"deck": {}, "kind": "csv"}),
        ("POST", "/api/workshop/runs", {"deck": {}}),
        ("GET", "/api/workshop/runs/{id}", None),
        ("DELETE", "/api/workshop/runs/{id}", None),
        ("GET", "/api/workshop/runs/{id}/report", None),
        ("POST", "/api/workshop/tunings", {"deck": {}}),
        ("GET", "/api/workshop/tunings/{id}", None),
        ("DELETE", "/api/workshop/tunings/{id}", None),
        ("POST", "/api/workshop/pictures", b"no picture"),
        ("GET", "/api/workshop/pictures/{id}", None),
        ("POST", "/api/workshop/cells", {"text": "Odin\tEntity"}),
        ("POST", "/api/workshop/readings", {"deck": {}, "place": 0}),
        ("POST", "/api/workshop/faces", {"deck": {}}),
        ("POST", "/api/workshop/numbers", {"faith": ["3"], "copies": []}),
        ("POST", "/api/workshop/own", {"tokens": 0}),
        ("GET", "/api/workshop/drafts/{key}", None),
        ("PUT", "/api/workshop/drafts/{key}", {}),
        ("GET", f"{TABLE}/ahead", None),
        ("POST", f"{TABLE}/ahead", {}),
        ("POST", f"{TABLE}/looking", {}),
        ("POST", "/api/profile", bytes(limits.BODY + 1)),
        *((method, path, None if method == "GET" else {}) for method, path in routes_of_people()),
        ("POST", "/api/studies", {"from": {"table": table.id, "moment": 0}}),
        *((method, path, None if method == "GET" else {}) for method, path in routes_of_students()),
        ("POST", "/api/qr", {"text": "x"}),
        ("GET", "/api/server", None),
        ("GET", "/api/health", None),
    ]


class Session:
    """One twin, played. `heard` is all that the three observers were sent, and `own` what seat 0 was."""

    def __init__(self, site, game, record, moves):
        source = site.upload(record)
        self.table = table = site.table(game, SEATS, SEED, **{"from": {"table": source.id, "moment": 0}})
        self.observers = [table.tokens[1], table.host, None]
        self.heard, self.own, self.undone = [], [], 0
        with ExitStack() as stack:
            stack.enter_context(table.watch(table.join(0))).until()  # or the host could invite to the seat, openly
            feeds = []
            for token in self.observers:
                feeds.append(stack.enter_context(watch(table, token)))
                feeds[-1].until()
            table.start()
            self._play(game, moves)
            end = ok(table.change_seat(0, table.tokens[0], name="The end"))
            for feed in feeds:
                feed.until(lambda seen: seen["revision"] == end["revision"])
                self.heard += feed.texts
        stored, pieces = site.manager.store.whole(table.id)
        lucks = [pieces.latest.luck, *(seat.luck for seat in stored.seats)]
        assert lucks[0]["key"] == Luck.from_seed(SEED).to_dict()["key"]
        self.secrets = [str(SEED), f"{SEED:x}", source.id, table.invitations[0], table.host, *table.tokens]
        self.secrets += [stored.host, *(seat.token for seat in stored.seats), *(luck["key"] for luck in lucks)]

    def _play(self, game, moves):
        table = self.table
        for number in range(moves):
            seen = table.turn()
            kinds = [move["kind"] for move in seen["moves"]]
            text = seen["moves"][choose(game, seen["to_move"], kinds)]["text"]
            moved = ok(table.move(seen, text))
            if moved["you"]["can_undo"] and number % 3 == 0:
                self.undone += 1
                moved = ok(table.move(ok(table.undo(moved)), text))
            if number % 5 == 0:
                self._listen(probes(table, moved["version"])[:2])
        self._listen(probes(table, moved["version"]))
        self.own = table.see(table.tokens[0])

    def _listen(self, requests):
        for token in self.observers:
            for method, path, body in requests:
                address = path.format_map(defaultdict(lambda: "1", id=self.table.id, n=0, moment=0))
                done = self.table.site.call(method, address, token, body, {"accept-encoding": "identity"})
                headers = [header for header in done.headers.items() if header[0] != "date"]
                self.heard.append(f"{method} {path} {done.status_code} {headers} {done.text}")

    def bytes_heard(self):
        return [re.sub(TIME, "TIME", text.replace(self.table.id, "ID")) for text in self.heard]


def check_secrecy(site, game, moves):
    one, other = (Session(site, game, record, moves) for record in twin_records(game))
    for session in (one, other):
        heard = "\n".join(session.heard)
        assert not [secret for secret in session.secrets if secret in heard], "a key was sent"
    for text, twin in zip(one.bytes_heard(), other.bytes_heard(), strict=True):
        alike = text == twin  # apart from the assertion, or pytest would take minutes to draw the difference
        assert alike, f"a secret was sent: {text[:80]}"
    return one, other


def test_observers_of_twin_tables_are_sent_the_same_bytes(site, game):
    one, other = check_secrecy(site, game, MOVES[game])
    assert one.own["view"] != other.own["view"]
    assert one.own["log"] != other.own["log"], "seat 0 learnt nothing new in secret"
    assert one.undone
    assert any('"snapshots"' in text for text in one.heard) == (game == "gods")
    assert one.own["round"] > 1


def test_face_down_entities_look_alike(site):
    """The moves themselves differ here: each twin's seat 0 lays down another card."""
    heard, laid = [], []
    for place in (0, -1):
        table = site.table("gods", SEATS, options={"first": 0}).start()
        with watch(table, table.tokens[1]) as rival:
            rival.until()
            with watch(table, None) as spectator:
                spectator.until()
                seen = table.play_until(lambda seen: any(move["kind"] == "place" for move in seen["moves"]))
                laid.append([move["text"] for move in seen["moves"] if move["kind"] == "place"][place])
                end = ok(table.undo(ok(table.move(seen, laid[-1]))))
                for feed in (rival, spectator):
                    feed.until(lambda seen, end=end: seen["version"] == end["version"])
        assert seen["to_move"] == 0
        heard.append(re.sub(TIME, "", json.dumps(rival.texts + spectator.texts).replace(table.id, "")))
    assert laid[0] != laid[1]
    assert heard[0] == heard[1]


def test_the_observers_try_every_route(site):
    paths = ok(site.call("GET", "/api/openapi.json"))["paths"]
    tried = {(method, path.partition("?")[0]) for method, path, _ in probes(site.table(seats=SEATS), 0)}
    assert tried == {(method.upper(), path) for path, methods in paths.items() for method in methods}


def seat_0s_view(showing, *asked, true=views.Showing._game_for):
    return true(showing, *asked) | {"view": showing._live.game.view(0).to_dict()}


def the_luck(showing, *asked, true=views.Showing._game_for):
    return true(showing, *asked) | {"aids": showing._live.journal.latest().luck}


def seat_0s_snapshots(snapshots, seat, true=views.snapshots_for):
    return true(snapshots, 0)


@pytest.mark.parametrize(
    ("game", "owner", "name", "leak"),
    [
        ("gods", Event, "_seen_by", lambda event, seat: True),
        ("gods", Table, "may_download", lambda table, viewer: viewer.host),
        ("gods", views, "snapshots_for", seat_0s_snapshots),
        ("delphi", views.Showing, "_game_for", seat_0s_view),
        ("delphi", views.Showing, "_game_for", the_luck),
    ],
    ids=["private events", "the record", "another's snapshots", "another's view", "the luck"],
)
@pytest.mark.slow
def test_a_planted_leak_is_found(site, monkeypatch, game, owner, name, leak):
    monkeypatch.setattr(owner, name, leak)
    with pytest.raises(AssertionError, match=r"a (secret|key) was sent"):
        check_secrecy(site, game, 5)
