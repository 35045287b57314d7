import json

import sqlalchemy as sa

from mythtable.server.notices.channels import channels_from
from mythtable.server.storage.schema import clubs
from tests.server.clubs.members import Club, at
from tests.server.harness import Table, ok, refused, running


def test_to_a_stranger_every_route_of_a_club_is_as_if_there_were_none(site, club, browser):
    stranger, nobody = browser(), browser()
    ok(stranger.call("POST", "/api/profile"))
    paths = ok(site.call("GET", "/api/openapi.json"))["paths"]
    routes = [(method, path) for path in paths if "{club}" in path for method in paths[path]]
    assert len(routes) > 12
    parts = {"id": club.table(*club.people), "member": club.id_of(club.organiser), "league": "x", "round": 1}
    for method, path in routes:
        for person in (stranger, nobody):
            real, unreal = (person.call(method, path.format(club=id_, **parts), body={}) for id_ in (club.id, "0" * 24))
            refused(real, 404, "no such club")
            assert real.json() == unreal.json()
    assert ok(stranger.call("GET", "/api/clubs")) == []
    watched = stranger.call("GET", f"/api/tables/{parts['id']}").text
    assert club.id not in watched
    assert "Owls" not in watched


def test_an_invitation_is_stored_as_a_digest_and_can_be_replaced_or_withdrawn(site, club, browser):
    with site.engine.connect() as connection:
        assert club.invitation not in str(connection.execute(clubs.select()).all())
    ok(club.join(club.people[1], "Bo"))
    assert len(club.see()["members"]) == 3
    newer, late = ok(club.call("POST", "/invitation"))["secret"], browser()
    refused(club.join(late, "Di"), 404, "withdrawn")
    assert late.profile() is None
    club.invitation = newer
    refused(club.join(late, "  "), 422)
    ok(club.join(late, "Di"))
    ok(club.call("DELETE", "/invitation"))
    refused(club.join(browser(), "Ed"), 404, "withdrawn")


def test_a_member_cannot_do_what_an_organiser_does(club):
    ada, bo, _ = club.people
    result, league = club.beat(ada, bo), ok(club.league())["id"]
    before = club.see()
    for method, path, body in [
        ("PATCH", "", {"name": "Mine"}),
        ("PUT", "/chat", {"chat": "owls"}),
        ("POST", "/invitation", None),
        ("DELETE", "/invitation", None),
        ("PATCH", f"/members/{club.id_of(bo)}", {"organiser": True}),
        ("DELETE", f"/members/{club.id_of(ada)}", None),
        ("PATCH", f"/results/{result}", {"void": True}),
        ("PUT", f"/leagues/{league}/rounds/2", None),
        ("POST", f"/leagues/{league}/end", None),
    ]:
        refused(club.call(method, path, body, by=bo), 403, "organiser")
    assert club.see() == before


def test_a_removed_member_loses_the_club_its_link_and_their_waiting_seat_but_not_their_results(club):
    ada, bo, _ = club.people
    club.beat(ada, bo)
    club.table(bo, players=2)
    ratings = club.ratings()
    ok(club.call("DELETE", f"/members/{club.id_of(bo)}"))
    refused(club.call("GET", by=bo), 404)
    refused(club.join(bo, "Bo"), 404)
    assert [table["open_seats"] for table in club.see()["tables"]] == [2]
    assert club.ratings() == {"Ada": ratings["Ada"]}
    club.invitation = ok(club.call("POST", "/invitation"))["secret"]
    ok(club.join(bo, "Bo"))
    assert club.ratings() == ratings


def test_a_club_outlives_its_organiser_and_goes_with_its_last_member(site, club):
    ada, bo, cy = club.people
    club.beat(bo, ada)
    won = club.ratings()["Bo"]
    refused(club.call("PATCH", f"/members/{club.id_of(ada)}", {"organiser": False}), 409, "needs an organiser")
    (exported,) = ok(ada.call("GET", "/api/profile/export"))["clubs"]
    assert [one["place"] for one in exported["results"][0]["placings"]] == [2]
    ok(ada.call("DELETE", "/api/profile"))
    club.organiser = bo
    assert "Ada" not in json.dumps(club.see())
    assert [member["name"] for member in club.see()["members"] if member["organiser"]] == ["Bo"]
    assert club.ratings() == {"Bo": won}
    for person in (bo, cy):
        ok(club.call("DELETE", f"/members/{club.id_of(person)}", by=person))
    with site.engine.connect() as connection:
        assert not connection.scalar(sa.select(clubs.c.id).where(clubs.c.id == club.id))


def test_two_members_who_merge_their_profiles_become_one_with_the_games_and_rights_of_both(club):
    ada, bo, cy = club.people
    club.beat(cy, ada), club.beat(cy, bo), club.beat(ada, bo)
    bo.link(ada)
    seen = club.see(bo)
    assert [(member["name"], member["organiser"]) for member in seen["members"]] == [("Bo", True), ("Cy", False)]
    assert [rating["games"] for rating in seen["ratings"]] == [2, 2]


def test_an_organiser_names_one_of_the_hosts_chat_channels_and_members_are_not_told_it(tmp_path, browser):
    with running(tmp_path / "tables.db", channels=channels_from(None, ["owls-7=json://127.0.0.1/"], [])) as site:
        club = Club(lambda: browser(site), "Ada", "Bo")  # it has no table, so nothing is sent
        refused(club.call("PUT", "/chat", {"chat": "owls"}), 422, "no chat channel")
        ok(club.call("PUT", "/chat", {"chat": "owls-7"}))
        assert [club.see(person)["chat"] for person in club.people] == ["owls-7", None]
        ok(club.call("PUT", "/chat", {"chat": None}))
        assert club.see()["chat"] is None


def test_somebody_with_a_tables_link_can_watch_but_learns_nothing_of_its_league(site, club):
    ok(club.league(players=3))
    [game] = club.organiser.games()
    table = Table(site, {"id": game["id"], "host": None})
    [summary] = ok(site.call("POST", "/api/summaries", body={"tables": [{"id": table.id}]}))
    with table.watch() as feed:
        shown = str([table.see(), summary, feed.until()])
    assert not any(word in shown for word in ("Winter", "Owls", club.id))
    assert game["name"] == ok(at(table.id, club.organiser, "GET"))["name"] == "Winter"
