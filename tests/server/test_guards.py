"""Bad input, other sites, and what the server says of itself."""

import json
import socket

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from mythtable.server import limits
from mythtable.server.http import hostnames, network
from mythtable.server.http.client_files import WEB, current_bundle
from mythtable.server.routes import answers
from tests.server.harness import ok, refused, running

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'; "
    "manifest-src 'self'; trusted-types service-worker"
)
# As JSON text, since some are more than Python's own writer would produce.
ODD = [
    *('"\\ud800"', '"a\\u0000"', '""', f'"{"x" * 5000}"', "9" * 30, "9" * 5000, "-1", "1e999", "NaN", "true", "null"),
    *("[[]]", '{"\\udfff": {}}', "[" * 900 + "]" * 900, "[" * 50_000),
]
GAME = {"game": "gods", "seats": ["human", "friend", "human"]}
# Each "?" is replaced by every odd value.
BODIES = [
    ("POST", "/api/tables", "?"),
    *(("POST", "/api/tables", GAME | {name: "?"}) for name in ("game", "seats", "options", "seed", "pace", "from")),
    ("POST", "/api/tables", GAME | {"names": ["?", None, None]}),
    ("POST", "/api/tables", GAME | {"from": {"table": "?", "moment": 0}}),
    *(("PATCH", "WAITING", {"options": {name: "?"}}) for name in ("?", "players", "decks", "goal", "first", "die")),
    *(("PATCH", "WAITING/seats/0", {name: "?"}) for name in ("?", "name", "options", "order", "stand_in")),
    ("PATCH", "WAITING/seats/0", {"options": {"decks": "?"}}),
    ("PATCH", "WAITING/seats/0", {"options": {"decks": {"name": "?", "cards": [{"name": "?"}]}}}),
    ("PUT", "WAITING/seats/2", {"player": "?"}),
    ("POST", "WAITING/join", {"invitation": "?"}),
    ("POST", "PLAYING/moves", {"version": 0, "move": "?"}),
    ("POST", "PLAYING/undo", {"version": "?"}),
    ("POST", "PLAYING/ahead", {"key": "?", "chosen": ["?"]}),
    ("POST", "PLAYING/chat", {"text": "?"}),
    ("POST", "/api/summaries", {"tables": [{"id": "?", "tokens": ["?"]}]}),
    ("POST", "/api/qr", {"text": "?"}),
    ("POST", "/api/records", {"format": "mythtable-record", "version": 1, "game": "gods", "position": "?"}),
]


def test_no_body_is_a_fault_of_the_servers(site):
    tables = {"WAITING": site.table(**GAME), "PLAYING": site.table()}
    for method, path, body in BODIES:
        table = tables.get(path[:7])
        path, token = (f"/api/tables/{table.id}{path[7:]}", table.tokens[0]) if table else (path, None)
        for odd in ODD:
            done = site.call(method, path, token, json.dumps(body).replace('"?"', odd).encode())
            assert done.status_code < 500, (path, body, odd[:20])
            if done.status_code != 200:
                refused(done, done.status_code)


@pytest.mark.parametrize("raw", [b"", b"{", b"\xff\xfe\x00", b"game=delphi", b"[]"])
@pytest.mark.parametrize("kind", ["application/json", "text/plain", "multipart/form-data"])
def test_a_body_that_is_no_json_object_is_refused(site, raw, kind):
    refused(site.call("POST", "/api/tables", body=raw, headers={"content-type": kind}), 422, "JSON")


def test_odd_addresses_and_headers_are_refused(site):
    path = f"/api/tables/{site.table().id}"
    for address in ("/api/tables/%00", "/api/tables/%ed%a0%80", "/api/nothing", "/docs", f"{path}/"):
        refused(site.call("GET", address), 404)
    for address in (f"{path}?since=-1", f"{path}?since={'9' * 5000}", f"{path}/replay/x", f"{path}/replay?seat=1.5"):
        refused(site.call("GET", address), 422, "The parameter")
    refused(site.call("PUT", path), 405)
    for header in (b"Basic abc", b"Bearer", b"Bearer \xff\xfe"):
        refused(site.call("GET", path, headers={"authorization": header}), 401)


def test_no_request_can_name_a_file(site, tmp_path):
    deck = tmp_path / "mine.csv"
    deck.write_bytes((WEB.parent / "gods/cards/decks/greek.csv").read_bytes())
    table = site.table(**GAME)
    for decks in ([str(deck), "norse", "greek"], f"{deck},norse,greek"):
        refused(site.ask_for("gods", options={"decks": decks}), 422, "The option decks takes")
        refused(table.call("PATCH", "", table.host, {"options": {"decks": decks}}), 422, "The option decks takes")
    refused(table.change_seat(0, table.host, options={"decks": str(deck)}), 422, "The option decks takes")
    for address in (
        "/web/0/%2e%2e/api.py",
        "/web/0/..%2fapi.py",
        f"/web/0/{deck}",
        "/web/0/%00",
        "/web/0/kit",
        "/web/0/" + "x" * 999,
    ):
        refused(site.call("GET", address), 404)


def test_a_body_may_be_only_so_large(site):
    refused(site.call("POST", "/api/qr", body=b" " * (limits.BODY + 1)), 413, "1 MB")
    refused(site.http.post("/api/qr", content=iter([b" " * limits.BODY, b"  "])), 413)
    refused(site.call("POST", "/api/records", body=b" " * (limits.BODY + 1)), 422, "empty")
    refused(site.call("POST", "/api/records", body=b" " * (limits.RECORD + 1)), 413, "16 MB")


@pytest.mark.parametrize("origin", ["http://example.test", "http://127.0.0.1:1", "null"])
def test_another_site_can_neither_write_nor_listen(site, origin):
    table = site.table()
    path, body = f"/api/tables/{table.id}/chat", {"text": "hello"}
    refused(site.call("POST", path, table.host, body, {"origin": origin}), 403, "another site")
    ok(site.call("POST", path, table.host, body, {"origin": site.url}))
    with pytest.raises(InvalidStatus, match="403"), site.connect(table.id, origin=origin):
        pass
    with table.watch(origin=site.url) as feed:
        feed.until()


@pytest.mark.parametrize("relation", ["cross-site", "same-site"])  # another port of localhost is the same site
def test_another_site_can_link_to_a_table_but_not_read_it(site, relation):
    table, foreign = site.table(), {"sec-fetch-site": relation}
    for headers in (foreign | {"sec-fetch-dest": "script"}, {"origin": "http://127.0.0.1:1"}):
        for method in ("GET", "OPTIONS"):
            refused(site.call(method, f"/api/tables/{table.id}", headers=headers), 403, "another site")
    assert site.call("GET", f"/t/{table.id}", headers=foreign | {"sec-fetch-dest": "document"}).status_code == 200


def test_a_name_that_is_pointed_at_loopback_gets_no_socket(site):
    with socket.create_connection(("127.0.0.1", int(site.url.rpartition(":")[2]))) as line:
        address = f"ws://example.test/api/tables/{site.table().id}/live"
        with pytest.raises(InvalidStatus, match="403"), connect(address, sock=line, origin="http://example.test"):
            pass


def test_on_loopback_only_loopbacks_names_are_answered(site):
    for host in ("localhost:1", "LOCALHOST", "[::1]:8642", "127.0.0.1"):
        ok(site.call("GET", "/api/server", headers={"host": host}))
    for host in ("example.test", "127.0.0.1.example.test", "localhost.example.test:80", "[", ""):
        refused(site.call("GET", "/api/server", headers={"host": host}), 403, "--host")


def test_a_shared_server_answers_to_no_name_that_another_site_could_own(tmp_path):
    with running(tmp_path / "tables.db", shared=True) as site:
        for host in ("192.168.1.5:8642", "[fd00::5]", "localhost", "attic:8642", "Attic-2.local.:8642", "attic.lan"):
            ok(site.call("GET", "/api/server", headers={"host": host}))
        for host in ("example.test", "attic.example.test", "attic.local.example.test", "192.168.1.5.example.test", ""):
            refused(site.call("GET", "/api/server", headers={"host": host}), 403, "--public-url")


def test_a_shared_server_answers_to_the_machines_own_names(tmp_path, monkeypatch):
    (tmp_path / "resolv.conf").write_text("# search old.test\nsearch router.test vpn.test.\n")
    monkeypatch.setattr(hostnames, "_RESOLVER", tmp_path / "resolv.conf")
    monkeypatch.setattr(socket, "gethostname", lambda: "Attic")
    monkeypatch.setattr(socket, "getfqdn", lambda: "Attic.office.test")
    names = network.names_of("Games.club.test", "192.168.1.5")
    assert names == {"games.club.test", "attic.office.test", "attic.router.test", "attic.vpn.test"}
    assert network.Listening("192.168.1.5", 8642, "", names=names).answers_as("ATTIC.router.test:8642")
    assert network.names_of("games.test", "127.0.1.1") == {"games.test"}


def test_a_shared_server_tells_its_addresses_only_at_home(tmp_path, monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", "169.254.1.1", "192.168.1.5"]
    monkeypatch.setattr(network, "_own_addresses", lambda: list(map(network.ipaddress.ip_address, own)))
    with running(tmp_path / "tables.db", shared=True) as site:
        home = ok(site.call("GET", "/api/server", headers={"host": "table.local"}))["sharing"]
        away = ok(site.call("GET", "/api/server", headers={"x-forwarded-for": "192.168.1.9"}))["sharing"]
    assert home["addresses"] == [site.url.replace("127.0.0.1", address) for address in ("192.168.1.5", "172.17.0.1")]
    assert away == {"shared": True, "addresses": [], "command": None}


def test_behind_a_proxy_the_public_name_is_answered_and_no_other(tmp_path):
    with running(tmp_path / "tables.db", public="https://club.test:8443") as site:
        for host in ("club.test", "club.test:8443", "127.0.0.1"):  # a proxy may or may not pass the name on
            ok(site.call("POST", "/api/qr", None, {"text": "x"}, {"host": host, "origin": "https://club.test:8443"}))
        refused(site.call("GET", "/api/server", headers={"host": "example.test"}), 403, "--public-url")
        sharing = ok(site.call("GET", "/api/server"))["sharing"]
    assert sharing == {"shared": True, "addresses": ["https://club.test:8443"], "command": None}


def test_every_answer_carries_the_policy(site):
    for path, cache in [
        ("/", "no-cache"),
        (f"/web/{current_bundle().name}/kit/dom.js", "max-age=31536000, immutable"),
        ("/api/server", "no-store"),
        ("/x", "no-store"),
    ]:
        headers = site.call("GET", path).headers
        assert (headers["content-security-policy"], headers["cache-control"]) == (POLICY, cache)
        assert (headers["x-content-type-options"], headers["referrer-policy"]) == ("nosniff", "no-referrer")


def test_a_fault_of_the_servers_own_is_still_a_sentence(site, monkeypatch, caplog):
    monkeypatch.setattr("segno.make_qr", None)
    done = site.call("POST", "/api/qr", body={"text": "x"})
    refused(done, 500, "its log")
    assert done.headers["content-security-policy"] == POLICY
    assert "A request failed" in caplog.text


def test_every_option_is_explained_and_every_choice_is_taken(site):
    about = ok(site.call("GET", "/api/server"))
    answers.ServerInfo.model_validate(about)
    assert (about["sharing"]["shared"], list(about["bots"])[:3]) == (False, ["random", "novice", "adept"])
    for game in about["games"]:
        seats = ["friend"] * game["players"][0]
        ok(site.ask_for(game["name"], seats, options=game["short_game"]["options"]))
        for option in game["options"]:
            assert option["default"] is not None or option["unset"]
            values = [choice["value"] for choice in option.get("choices", ())] or [option.get("least", 0)]
            for value in (*values, option["default"]):
                value = [value] if option["kind"] == "numbers" and isinstance(value, int) else value
                value = [value] * len(seats) if option["per_seat"] else value
                ok(site.ask_for(game["name"], seats, options={option["name"]: value}))


@pytest.mark.parametrize(("path", "answer"), [("/legend", answers.Legend), ("/reference", answers.Reference)])
def test_the_legend_and_the_reference_are_the_same_for_everybody(site, game, path, answer):
    table = site.table(game)
    words = ok(table.call("GET", path))
    assert all(answer.model_validate(words).model_dump().values())
    assert ok(table.call("GET", path, table.tokens[0])) == words


def test_a_qr_code_is_a_square_with_its_finder_in_the_corner(site):
    for text in (f"{site.url}/t/abc#invitation", "👩" * limits.QR_TEXT):
        rows = ok(site.call("POST", "/api/qr", body={"text": text}))["rows"]
        assert {len(row) for row in rows} == {len(rows)}
        assert [row[:8] for row in rows[:2]] == ["11111110", "10000010"]
