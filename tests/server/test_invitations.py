"""Coming by a seat, and coming back to one."""

import gzip
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from mythtable.server import tokens
from tests.releases.opening import HERE
from tests.server.databases import POSTGRES
from tests.server.harness import Table, eventually, ok, refused, running


def invite(table, seat, token, kind="invitation"):
    return ok(table.call("POST", f"/seats/{seat}/{kind}", token))


def join(table, link):
    return ok(table.call("POST", "/join", body=link))


def approve(table, seat, token, code):
    return table.call("POST", f"/seats/{seat}/claim", token, {"code": code})


def is_void(table, link):
    return ok(table.call("POST", "/invitation", body=link))["seat"] is None


def test_an_invitation_works_once(site):
    table = site.table(seats=["human", "friend"])
    body = {"invitation": table.invitations[1]}
    refused(table.call("GET", "", table.invitations[1]), 401)
    with ThreadPoolExecutor(4) as pool:
        tries = list(pool.map(lambda _: table.call("POST", "/join", body=body), range(4)))
    assert sorted(done.status_code for done in tries) == [200, 404, 404, 404]
    refused(table.call("POST", "/join", body={"invitation": table.tokens[0]}), 404, "used or withdrawn")


def test_joining_with_a_token_of_your_own_can_be_repeated(site):
    table = site.table(seats=["human", "friend"])
    body = {"invitation": table.invitations[1], "token": "a" * 32}
    refused(table.call("POST", "/join", body=body | {"token": "short"}), 422, "at least 32")
    assert join(table, body) == join(table, body) == {"seat": 1, "token": "a" * 32}
    assert table.see("a" * 32)["you"]["seat"] == 1
    refused(table.call("POST", "/join", body=body | {"token": "b" * 32}), 404, "used or withdrawn")


def test_a_claim_cannot_choose_its_token_and_so_its_code(site):
    table = site.table(seats=["human", "friend", "friend"]).start()
    assert join(table, invite(table, 1, table.host) | {"token": "a" * 32})["token"] != "a" * 32


def test_a_new_invitation_voids_the_last(site):
    table = site.table(seats=["human", "friend"])
    old, table.invitations[1] = (
        table.invitations[1],
        ok(table.call("POST", "/seats/1/invitation", table.host))["invitation"],
    )
    refused(table.call("POST", "/join", body={"invitation": old}), 404)
    you = table.see(table.join(1))["you"]
    assert (you["seat"], you["host"]) == (1, False)


def test_a_seat_moves_to_another_device_only_at_its_holders_wish(site):
    table = site.table(seats=["human", "friend", "novice"], names=[None, "Bo", None]).start()
    old = table.tokens[1]
    with table.watch(old) as friend:
        friend.until()
        for seat in (1, 2):
            for token in (table.host, table.tokens[0]):
                refused(table.call("POST", f"/seats/{seat}/invitation", token), 403)
    table.invitations[1] = ok(table.call("POST", "/seats/1/invitation", old))["invitation"]
    assert table.see(old)["you"]["seat"] == 1
    moved = table.see(table.join(1))["seats"][1]
    assert (moved["name"], moved["retaken"]) == ("Bo", 0)
    refused(table.call("GET", "", old), 401, "another device")


def test_an_invitation_can_be_looked_at_without_being_used(site):
    table = site.table(seats=["human", "friend"])
    link = {"invitation": table.invitations[1]}
    assert ok(table.call("POST", "/invitation", body=link)) == {"seat": 1, "needs_approval": False}
    join(table, link)
    assert is_void(table, link)


@pytest.mark.parametrize("seats", [["human", "friend", "novice"], ["human", "friend", "human"]])
def test_a_host_with_one_friend_cannot_invite_to_their_seat(site, seats):
    table = site.table("gods", seats).start()
    for token in (table.host, table.tokens[0]):
        refused(table.call("POST", "/seats/1/invitation", token), 403, "only its holder")


def test_the_hosts_second_invitation_opens_nothing_until_another_friend_approves(site):
    table = site.table(seats=["human", "friend", "friend"], options={"max_rounds": 1}).start()
    host, old, other = table.tokens
    refused(table.call("POST", "/seats/1/invitation", other), 403)
    stolen = join(table, invite(table, 1, host))
    for token in (table.host, host, old):
        refused(approve(table, 1, token, stolen["code"]), 403, "Only another friend")
    refused(approve(table, 1, stolen["token"], stolen["code"]), 401)
    refused(table.call("GET", "", stolen["token"]), 401)
    assert table.see(old)["seats"][1]["claimed"]

    # The host asks again, just after the friend has: the friend's code must not let the host in.
    honest = join(table, invite(table, 1, host))
    stolen = join(table, invite(table, 1, host))
    refused(approve(table, 1, other, honest["code"]), 422, "not the code")
    ok(table.call("DELETE", "/seats/1/claim", other))
    refused(approve(table, 1, other, stolen["code"]), 409, "Nobody")

    honest = join(table, invite(table, 1, host))
    with table.watch(old) as feed:
        feed.until()
        refused(approve(table, 1, other, honest["code"]), 403, "is connected")
    eventually(lambda: not table.see()["seats"][1]["present"])
    ok(approve(table, 1, other, " ".join(honest["code"])))
    refused(table.call("GET", "", old), 401)
    table.tokens[1] = join(table, invite(table, 1, honest["token"]))["token"]
    table.play_until()
    for one in (table, table.rematch()):
        assert [seat["retaken"] for seat in one.see()["seats"]] == [0, 2, 0]


def test_an_invitation_made_while_waiting_needs_approval_later_too(site):
    table = site.table(seats=["human", "friend", "friend"])
    table.join(1), table.join(2)
    link = invite(table, 1, table.host)
    refused(table.start().call("GET", "", join(table, link)["token"]), 401)


@pytest.mark.skipif(bool(POSTGRES), reason="it edits a stored SQLite file")
def test_a_second_invitation_from_the_first_release_needs_approval(tmp_path):
    database = tmp_path / "tables.db"
    database.write_bytes(gzip.decompress((HERE / "0.1.0/tables.db.gz").read_bytes()))
    with closing(sqlite3.connect(database)) as connection, connection:
        table_id, stored = connection.execute("SELECT id, seats FROM tables WHERE stage = 'playing'").fetchone()
        seats = json.loads(stored)
        seats[0] |= {"player": "friend", "invitation": tokens.digest("again"), "retaken": 0}
        connection.execute("UPDATE tables SET seats = ? WHERE id = ?", (json.dumps(seats), table_id))
    with running(database) as site:
        assert "code" in join(Table(site, {"id": table_id, "host": None}), {"invitation": "again"})


def test_a_seat_cannot_move_and_leave_its_rematch_behind(site):
    table = site.table(options={"max_rounds": 1})
    link = ok(table.call("POST", "/seats/0/invitation", table.tokens[0]))
    table.play_until()
    again = table.rematch()
    refused(table.call("POST", "/join", body=link), 404, "withdrawn")
    refused(table.call("POST", "/seats/0/invitation", table.tokens[0]), 409, "rematch")
    link = ok(again.call("POST", "/seats/0/invitation", table.tokens[0]))
    assert ok(again.call("POST", "/join", body=link))["seat"] == 0
