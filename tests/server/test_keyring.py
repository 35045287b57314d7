"""The cookie that stands for the tokens which a page has lost."""

import json

import pytest
import sqlalchemy as sa

from mythtable.server.storage.schema import holdings, tables
from tests.server.harness import Feed, Site, ok, refused, running


@pytest.fixture
def browser(site):
    """Makes clients, each with cookies of its own."""
    made = []

    def make():
        made.append(Site(site.url))
        return made[-1]

    yield make
    for one in made:
        one.http.close()


def tell(browser, table, *tokens, **more):
    return browser.call("POST", "/api/keyring", body={"tables": [{"id": table.id, "tokens": tokens}]}, **more)


def test_the_cookie_brings_a_seat_back_and_only_to_its_own_browser(site, browser):
    table, own, other = site.table("gods"), browser(), browser()
    assert ok(tell(own, table, table.tokens[0], "nonsense")) == {}
    assert ok(tell(other, table)) == {}
    assert [ok(one.call("GET", "/api/keyring")) for one in (own, other)] == [[table.id], []]
    [substitute] = ok(tell(own, table))[table.id]
    assert ok(tell(own, table, substitute)) == {}
    seen = table.at(own).see(substitute)
    assert seen == table.see(table.tokens[0])
    ok(table.at(own).call("POST", "/moves", substitute, {"version": 0, "move": "keep"}, brief="true"))
    with site.connect(table.id, additional_headers={"cookie": f"mythtable={own.http.cookies['mythtable']}"}) as socket:
        socket.send(json.dumps({"token": substitute}))
        assert Feed(socket).until()["you"]["seat"] == 0
    for stranger in (other, browser()):
        refused(table.at(stranger).call("GET", "", substitute), 401)
        assert ok(tell(stranger, table, substitute)) == {}
        refused(table.at(stranger).call("GET", "", substitute), 401)
    assert table.at(own).see()["you"]["seat"] is None  # the cookie alone acts for nobody


def test_a_seat_that_has_moved_or_is_forgotten_does_not_come_back(site, browser):
    table, own = site.table(), browser()
    tell(own, table, *table.tokens)
    first, second = sorted(ok(tell(own, table))[table.id], key=lambda token: table.at(own).see(token)["you"]["seat"])
    ok(table.call("POST", "/join", body=ok(table.call("POST", "/seats/1/invitation", table.tokens[1]))))
    assert ok(tell(own, table)) == {table.id: [first]}
    refused(table.at(own).call("GET", "", second), 401)
    ok(own.call("DELETE", f"/api/keyring/{table.id}"))
    assert ok(own.call("GET", "/api/keyring")) == []
    refused(table.at(own).call("GET", "", first), 401)


def test_no_other_site_can_use_or_replace_the_cookie(site, browser):
    table, own = site.table(), browser()
    attributes = tell(own, table, table.tokens[0]).headers["set-cookie"].lower().split("; ")
    assert {"httponly", "samesite=strict", "max-age=34560000"} <= set(attributes)
    answer = tell(own, table, headers={"origin": "http://127.0.0.1:1"})  # a browser sends cookies to any port
    refused(answer, 403, "another site")
    for response in (answer, *(browser().call("GET", path) for path in ("/", "/api/keyring", "/api/server"))):
        assert "set-cookie" not in response.headers


def test_behind_tls_the_cookie_is_for_that_host_alone(tmp_path):
    with running(tmp_path / "tables.db", public="https://games.example.org") as site:
        table = site.table()
        cookie = tell(site, table, headers={"host": "games.example.org"}).headers["set-cookie"]
        assert cookie.startswith("__Host-")
        assert "Secure" in cookie.split("; ")
        assert "Secure" not in tell(site, table).headers["set-cookie"]  # its host, at the machine itself


def test_only_digests_are_stored_and_they_go_with_their_table(site, browser):
    table, own = site.table(), browser()
    tell(own, table, table.tokens[0])
    with site.engine.begin() as connection:
        query = sa.select(holdings).where(holdings.c.table_id == table.id)
        [row] = connection.execute(query)
        assert {table.tokens[0], own.http.cookies["mythtable"]}.isdisjoint(row)
        connection.execute(tables.delete().where(tables.c.id == table.id))
        assert not connection.execute(query).all()
