"""A person's games: the list, names, starting by itself, leaving, deleting, and catching up."""

import sqlalchemy as sa

from mythtable.server.routes.people import answers
from tests.server.harness import SHORT, ok, refused
from tests.server.people.test_profiles import closed_with

FRIENDS = ["human", "friend", "friend"]


def clock(seconds):
    return {"start": seconds, "add": 1, "cap": seconds}


def test_the_list_leads_with_the_turn_that_has_the_least_time(site, browser):
    you = browser()
    hurried, calm, untimed = (site.table(**more) for more in ({"clock": clock(500)}, {"clock": clock(900)}, {}))
    for table in (hurried, calm, untimed):
        you.sit(table, table.tokens[table.see()["to_move"]])
    theirs, waiting, over = site.table(), site.table("gods", FRIENDS), site.table(options=SHORT["delphi"])
    over.play_until()
    you.sit(theirs, theirs.tokens[1 - theirs.see()["to_move"]]).sit(waiting, waiting.host).sit(over, over.tokens[0])
    assert you.ids() == [table.id for table in (hurried, calm, untimed, waiting, theirs, over)]
    assert [game["your_turn"] for game in you.games()] == [True] * 3 + [False] * 3
    assert [game["your_turn"] for game in you.games(most=3)] == [True] * 3
    assert [game["id"] for game in you.games(most=1)] == [hurried.id]
    refused(you.call("GET", "/api/profile/games?most=0"), 422)


def test_the_list_is_one_query(site, browser):
    you, queries = browser(), []
    for table in [site.table() for _ in range(3)]:
        you.sit(table, *table.tokens)
    profile = site.manager.store.table(table.id).seats[0].profile

    def note(connection, cursor, statement, values, *_):
        if profile in str(values):
            queries.append(statement)

    sa.event.listen(site.engine, "before_cursor_execute", note)
    assert len(you.games()) == 3
    sa.event.remove(site.engine, "before_cursor_execute", note)
    assert len(queries) == 1


def test_a_rematch_joins_the_profile_even_if_it_was_made_before(site, browser):
    table = site.table(options=SHORT["delphi"], name="Friday")
    table.play_until()
    early = browser().sit(table, table.tokens[0])
    again = table.rematch()
    for you in (early, browser().sit(table, table.tokens[1])):
        assert [(game["id"], game["name"]) for game in you.games()] == [(again.id, "Friday"), (table.id, "Friday")]


def test_only_the_host_names_a_table(site):
    table = site.table("gods", FRIENDS, name=" <i>Friday</i> ").start()
    refused(table.call("PATCH", "", table.tokens[1], {"name": "Mine"}), 403)
    refused(table.call("PATCH", "", table.host, {"name": "x" * 41}), 422)
    assert ok(table.call("PATCH", "", table.host, {"pace": 1}))["name"] == "<i>Friday</i>"
    assert ok(table.call("PATCH", "", table.host, {"name": None}))["name"] is None


def test_the_last_friend_starts_the_game_with_their_own_deck(site):
    table = site.table("gods", FRIENDS, auto_start=True)
    table.join(1)
    before, join = table.everything(), {"invitation": table.invitations[2], "token": "t" * 32}
    assert before[0][0]["stage"] == "waiting"
    refused(table.call("POST", "/join", body=join | {"options": {"decks": "martian"}}), 422)
    assert table.everything() == before
    for _ in range(2):  # as when the first answer is lost
        ok(table.call("POST", "/join", body=join | {"options": {"decks": "norse"}}))
    seen = table.see(table.host)
    assert (seen["stage"], seen["seats"][2]["options"]) == ("playing", {"decks": "norse"})
    assert ok(table.call("POST", "/start", table.host)) == seen
    refused(table.call("POST", "/start"), 401)


def test_a_table_starts_by_itself_only_if_asked_or_timed(site):
    asked = [{}, {"clock": clock(900)}, {"clock": clock(900), "auto_start": False}, {}]
    tables = [site.table(seats=["human", "friend"], **more) for more in asked]
    ok(tables[3].call("PATCH", "", tables[3].host, {"auto_start": True}))
    for table in tables:
        table.join(1)
    assert [table.see()["stage"] for table in tables] == ["waiting", "playing", "waiting", "playing"]


def test_leaving_opens_a_waiting_seat_and_resigns_a_playing_one(site, browser):
    waiting, going = site.table("gods", FRIENDS), site.table("gods", FRIENDS).start()
    you, other = browser().sit(waiting, waiting.join(1, "Bo")).sit(going, going.tokens[1]), browser()
    ok(other.call("POST", "/api/profile"))
    before = going.everything()
    ok(other.call("DELETE", f"/api/profile/games/{going.id}"))
    assert going.everything() == before
    for table in (waiting, going, going):
        ok(you.call("DELETE", f"/api/profile/games/{table.id}"))
    assert you.sit(going, going.tokens[1]).games() == []
    assert [waiting.see()["seats"][1][key] for key in ("open", "name")] == [True, None]
    assert [seat["resigned"] for seat in going.see()["seats"]] == [False, True, False]


def test_the_host_deletes_only_a_table_at_which_nobody_else_has_played(site, browser):
    alone, waiting, going, moved = (
        site.table(),
        site.table("gods", FRIENDS),
        site.table("gods", FRIENDS).start(),
        site.table(),
    )
    you = browser()
    for table in (alone, waiting, going, moved):
        you.sit(table, table.host, table.tokens[0])
    browser().sit(moved, moved.tokens[1])
    assert {game["id"] for game in you.games() if game["can_delete"]} == {alone.id, waiting.id}
    refused(waiting.call("DELETE", "", waiting.join(1)), 403)
    refused(alone.call("DELETE"), 401)
    for table in (going, moved):
        refused(table.call("DELETE", "", table.host), 403, "not delete")
    for table in (alone, waiting):
        with table.watch() as feed:
            feed.until()
            ok(table.call("DELETE", "", table.host))
            assert closed_with(feed) == 4404
        refused(table.call("GET"), 404)
    assert set(you.ids()) == {going.id, moved.id}


def test_a_game_whose_rematch_is_deleted_can_have_another(site):
    table = site.table(options=SHORT["delphi"])
    table.play_until()
    ok(table.rematch().call("DELETE", "", table.host))
    assert table.rematch().see()["stage"] == "playing"


def test_the_recap_shows_what_the_seat_would_have_seen_since_its_last_move(site, game):
    table = site.table(game)
    table.play_until(lambda seen: seen["round"] > 1 and seen["to_move"] == 0)
    token, shown = table.tokens[0], {}

    def look(seen):
        own = table.see(token)
        if own["you"]["missed"] == 0:
            shown.clear()
        shown.setdefault(len(own["log"]["events"]), own)
        if len(shown) == 1:  # a pass leaves no event
            shown[min(shown)] = own
        return len(shown) > 3 and seen["to_move"] != 0

    table.play_until(look)
    now, recap = table.see(token), ok(table.call("GET", "/recap", token))
    answers.Recap.model_validate(recap)
    assert now["you"]["missed"] == max(shown) - min(shown) > 0
    assert {scene["events"]: scene["view"] for scene in recap["scenes"]} == {
        count: own["view"] for count, own in shown.items()
    }
    refused(table.call("GET", "/recap"), 401)
    refused(table.call("GET", "/recap", table.host), 403)
