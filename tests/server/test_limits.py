"""What one client may use. Requests name their client as a proxy on loopback would, from a range kept for examples."""

import itertools
import json
import socket
from contextlib import ExitStack
from dataclasses import replace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from mythtable.registry import WORKSHOP
from mythtable.server import limits
from mythtable.server.http import allowances
from mythtable.server.http.request_heads import RequestHeads
from mythtable.server.refusals import Busy
from tests.manual.generate import generated
from tests.server.harness import PATIENCE, eventually, ok, refused, running
from tests.server.test_sockets import close_code

_numbers = itertools.count(1)


def stranger():
    return {"x-forwarded-for": f"192.0.2.{next(_numbers)}"}


def raw_socket(site):
    return socket.create_connection(("127.0.0.1", httpx.URL(site.url).port), PATIENCE)


@pytest.mark.parametrize(
    ("allowance", "route"),
    [
        ("requests", "GET /api/server"),
        *(("tables", f"POST /api/{path}") for path in ("tables", "records", "tables/x/rematch")),
        ("chat", "POST /api/tables/x/chat"),
        ("hints", "GET /api/tables/x/hint"),
        *(("jobs", f"POST /api/{path}") for path in ("tables/x/review", "workshop/runs", "workshop/files")),
        ("decks", "POST /api/decks"),
        ("files", "POST /api/sheets"),
        ("bodies", "POST /api/qr"),
    ],
)
def test_past_an_allowance_only_that_client_is_refused(site, monkeypatch, allowance, route):
    monkeypatch.setitem(limits.ALLOWANCES, allowance, replace(limits.ALLOWANCES[allowance], most=2, seconds=10**6))
    greedy, body = stranger(), bytes(900_000) if allowance in ("files", "bodies") else None

    def call(headers):
        return site.call(*route.split(), None, body, headers)

    assert not {call(greedy).status_code for _ in range(2)} & {405, 429}
    done = call({"x-forwarded-for": f"127.0.0.1, {greedy['x-forwarded-for']}"})  # only the proxy's own word counts
    refused(done, 429, f"its 2 {limits.ALLOWANCES[allowance].what}. Try again in {done.headers['retry-after']} sec")
    assert 429 not in [call(headers).status_code for headers in (stranger(), {}, {}, {})]
    assert [site.call("GET", path, headers=greedy).status_code for path in ("/", "/api/health")] == [200, 200]


def test_an_allowance_grows_back_evenly_and_only_to_its_size():
    known, allowance, clock = allowances.Clients(proxied=False), limits.Allowance(3, 60, "cakes a minute"), [0.0]
    known._clock = lambda: clock[0]
    for clock[0], granted in [(0, 3), (19, 0), (20, 1), (1000, 3)]:
        for _ in range(granted):
            known.spend("ann", allowance)
        with pytest.raises(Busy):
            known.spend("ann", allowance)


def test_who_counts_as_one_client():
    direct, proxied = allowances.Clients(proxied=False), allowances.Clients(proxied=True)
    assert direct.at("2001:db8::1") == direct.at("2001:db8::2") != direct.at("2001:db8:0:1::1")
    assert direct.at("::ffff:192.0.2.1") == direct.at("192.0.2.1") != direct.at("::ffff:192.0.2.2")
    assert (direct.at("::1"), direct.at("::ffff:127.0.0.1"), proxied.at("127.0.0.1")) == (None, None, "127.0.0.1")
    assert direct.at("nobody")


def test_a_client_has_only_so_many_sockets(site, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_SOCKETS", 2)
    table, greedy = site.table(), stranger()

    def admitted(headers):
        with site.connect(table.id, additional_headers=headers) as line:
            try:
                line.send("{}")
                return line.recv(PATIENCE)
            except ConnectionClosed as closed:
                code = closed.rcvd.code
        assert code == 4429
        return None

    with ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(table.watch(additional_headers=greedy)).until()
        assert not admitted(greedy)
        assert admitted(stranger())
    eventually(lambda: admitted(greedy))


def test_a_socket_takes_one_message(site):
    with site.table().watch() as feed:
        feed.socket.send("{}")
        assert close_code(feed.socket) == 4422


def test_unfinished_requests_are_limited(site, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_REQUESTS", 1)
    slow = stranger()
    head = f"POST /api/qr HTTP/1.1\r\nhost: localhost\r\nx-forwarded-for: {slow['x-forwarded-for']}\r\n"
    with raw_socket(site) as line:
        line.sendall(f"{head}content-length: 9\r\nexpect: 100-continue\r\n\r\n".encode())
        assert b" 100 " in line.recv(1000)
        refused(site.call("GET", "/api/server", headers=slow), 429, "too many connections open")
        ok(site.call("GET", "/api/server", headers=stranger()))
    eventually(lambda: site.call("GET", "/api/server", headers=slow).status_code == 200)


def test_a_request_that_never_ends_is_not_waited_for(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.1)
    monkeypatch.setattr(limits, "HEAD_SECONDS", 1)
    head = b"POST /api/qr HTTP/1.1\r\nhost: localhost\r\ncontent-length: 9\r\n"
    # A server of its own, since it hangs up on every idle connection.
    with running(tmp_path / "tables.db") as site, ExitStack() as stack:
        table = site.table()
        feed = stack.enter_context(table.watch())
        silent, headless, bodiless, second = (stack.enter_context(raw_socket(site)) for _ in range(4))
        second.sendall(b"GET /api/health HTTP/1.1\r\nhost: localhost\r\n\r\n")
        headless.sendall(head)
        bodiless.sendall(head + b"\r\n{")
        assert b" 408 " in bodiless.recv(1000)
        assert second.recv(1000).startswith(b"HTTP/1.1 200")
        second.sendall(head)
        assert (silent.recv(1000), headless.recv(1000)) == (b"", b"")
        eventually(lambda: second.recv(1000) == b"")
        ok(table.move(table.turn()))
        feed.until(lambda seen: seen["version"] == 1)  # a socket is no unfinished request


def test_a_client_cannot_fill_the_queue_of_long_work(site, monkeypatch):
    monkeypatch.setattr(site.manager.jobs, "_take_more", lambda: None)
    monkeypatch.setattr(limits, "JOBS_OF_A_CLIENT", 1)
    greedy = stranger()

    def start(headers):
        return site.call("POST", "/api/workshop/runs", None, {"deck": WORKSHOP.starter(), "games": 7}, headers)

    first = ok(start(greedy))
    refused(start(greedy), 429, "Your address")
    for run in [first, ok(start(stranger()))]:
        ok(site.call("DELETE", f"/api/workshop/runs/{run['id']}"))


def test_nesting_is_counted_outside_strings(site):
    table = site.table()
    ok(table.call("POST", "/chat", table.host, {"text": '\\"' + "[" * 99}))
    for depth, words in ((limits.NESTING - 1, "should be text"), (limits.NESTING, "32 levels")):
        body = f'{{"text": {"[" * depth}{json.dumps("]]" + chr(92))}{"]" * depth}, "more": []}}'.encode()
        refused(site.call("POST", "/api/qr", body=body), 422, words)


def test_a_table_keeps_only_its_latest_chat(site, monkeypatch):
    monkeypatch.setattr(limits, "CHAT_SHOWN", 2)
    table = site.table()
    for text in "abc":
        ok(table.call("POST", "/chat", table.host, {"text": text}))
    assert [(said["number"], said["text"]) for said in ok(table.call("GET", "/chat"))] == [(2, "b"), (3, "c")]


def test_the_manual_states_every_allowance():
    manual = generated("routes-reference.md")
    assert [one for one in limits.ALLOWANCES.values() if f"{one.most:,} {one.what}" not in manual] == []


@pytest.mark.parametrize(
    "start",
    [
        b"GET /api/health?",
        b"GET /api/health HTTP/1.1\r\nhost: localhost\r\nx-long: ",
        b"POST /api/tables HTTP/1.1\r\nhost: localhost\r\ntransfer-encoding: chunked\r\n\r\n0\r\nx-trailer: ",
    ],
)
def test_an_endless_head_is_cut_off(site, start):
    with raw_socket(site) as line:
        line.sendall(start + b"a" * 2 * limits.HEAD)
        answer = line.recv(1000)
    assert answer.startswith(b"HTTP/1.1 400")
    assert answer.endswith(b"the limit is 64 kB.")


def test_a_head_that_arrives_whole_may_be_no_larger(site):
    assert site.call("GET", "/api/health", headers={"x-long": "a" * limits.HEAD}).status_code == 400


def test_only_a_head_loses_its_offer_to_upgrade():
    head, body = b"POST / HTTP/1.1\r\ncontent-length: 16\r\n", b"\r\nupgrade: h2c\r\n"
    heads = RequestHeads()
    assert list(heads.checked(head + b"Upgrade: h2c\r\n\r\n" + body)) == [head + b"\r\n" + body]
    assert [list(heads.checked(data)) for data in (head + b"\r\n", body)] == [[head + b"\r\n"], [body]]


def test_the_limit_on_a_head_is_for_each_request(site):
    for _ in range(3):
        ok(site.call("GET", "/api/health", headers={"x-long": "a" * (limits.HEAD - 1000)}))


@pytest.mark.parametrize("connection", ["Upgrade, HTTP2-Settings", "Upgrade, close"])
@pytest.mark.parametrize("in_one_piece", [True, False])
def test_a_move_that_offers_http_2_keeps_its_body(site, connection, in_one_piece):
    table = site.table()
    seen = table.turn()
    body = json.dumps({"version": 0, "move": seen["moves"][0]["text"]}).encode()
    head = (
        f"POST /api/tables/{table.id}/moves?brief=true HTTP/1.1\r\nhost: localhost\r\n"
        f"connection: {connection}\r\nupgrade: h2c\r\nauthorization: Bearer {table.tokens[seen['to_move']]}\r\n"
        f"content-type: application/json\r\ncontent-length: {len(body)}\r\n"
    ).encode()
    with raw_socket(site) as line:
        if in_one_piece:
            line.sendall(head + b"\r\n" + body)
        else:
            line.sendall(head + b"expect: 100-continue\r\n\r\n")
            assert line.recv(1000).startswith(b"HTTP/1.1 100")
            line.sendall(body)
        assert line.recv(1000).startswith(b"HTTP/1.1 200")
    assert table.see()["version"] == 1
