"""A bot as a member of a club."""

from tests.remote.guests import Thinker, joining
from tests.server.clubs.members import Club, at
from tests.server.harness import PATIENCE, eventually, ok, refused


def admit_bot(club, games):
    body = {"invitation": club.invitation, "your_name": "Robot", "bot": games}
    ok((bot := club.browser()).call("POST", "/api/club-members", body=body))
    return bot, club.id_of(bot)


def test_a_bot_joins_by_the_link_and_earns_a_rating_of_its_own(site, browser, monkeypatch):
    monkeypatch.setattr("mythtable.remote.club._SECONDS_BETWEEN_LOOKS", 0.1)
    club = Club(browser, "Ada")
    joined = joining(f"{site.url.rstrip('/')}/clubs#join={club.invitation}", Thinker(("delphi",)))
    (bot,) = eventually(lambda: club.see()["members"][1:])
    assert (bot["name"], bot["bot_games"]) == ("Mine", ["delphi"])
    table = ok(club.offer())["id"]
    refused(club.call("PUT", f"/tables/{table}/bots/{bot['id']}"), 403, "does not let bots play rated games")
    ok(club.call("PUT", "/bots", {"rated": True}))
    ok(club.call("PUT", f"/tables/{table}/bots/{bot['id']}"))

    def step():
        seen = ok(at(table, club.organiser, "GET"))
        if seen["moves"]:
            ok(
                at(
                    table,
                    club.organiser,
                    "POST",
                    "/moves",
                    {"version": seen["version"], "move": seen["moves"][0]["text"]},
                )
            )
        return seen["over"] and seen

    assert sorted(seat["remote_bot"] for seat in eventually(step)["seats"]) == [False, True]
    assert set(club.ratings()) == {"Ada", "Mine"}
    ok(club.call("DELETE", f"/members/{bot['id']}"))
    assert "no longer a member" in str(joined.exception(PATIENCE))


def test_a_club_seats_a_bot_only_where_it_may_play(browser):
    club = Club(browser, "Ada", "Bo")
    robot, bot = admit_bot(club, ["delphi"])
    refused(club.call("PUT", "/bots", {"rated": True}, robot), 403, "organiser")
    refused(club.offer(robot), 403, "rated games")
    refused(club.league(), 403, "rated games")
    cards, friendly = (ok(club.offer(game=game, players=3, rated=False))["id"] for game in ("gods", "delphi"))
    refused(club.call("PUT", f"/tables/{cards}/bots/{bot}"), 403, "does not play this game")
    refused(club.call("PUT", f"/tables/{friendly}/bots/{club.id_of(club.people[1])}"), 403, "Only a bot")
    ok(club.call("PUT", f"/tables/{friendly}/bots/{bot}"))
    ok(club.call("PUT", "/bots", {"rated": True}))
    ok(club.league())
    assert len(robot.games()) == 2


def test_a_bot_never_runs_a_club(browser):
    club = Club(browser, "Ada")
    robot, bot = admit_bot(club, ["gods"])
    bo = club.admit("Bo")
    refused(club.call("PATCH", f"/members/{bot}", {"organiser": True}), 409, "cannot be an organiser")
    ok(club.call("DELETE", f"/members/{club.id_of(club.organiser)}"))
    assert [one["name"] for one in club.see(bo)["members"] if one["organiser"]] == ["Bo"]
    ok(club.call("DELETE", f"/members/{club.id_of(bo)}", by=bo))
    assert ok(robot.call("GET", "/api/clubs")) == []
