"""The waiting room, and stand-ins."""

import mythtable
from mythtable.server import limits
from tests.server.harness import eventually, ok, refused


def decks(table):
    return [seat["options"]["decks"] for seat in table.see()["seats"]]


def whole_deck(name):
    return mythtable.new_game("gods", decks=["norse"] * 3).position()["setup"]["decks"][0] | {"name": name}


def test_a_table_waits_for_its_friends_and_its_host(site):
    table = site.table(seats=["human", "friend"], seed=7)
    seen = table.see(table.tokens[0])
    assert (seen["stage"], seen["view"], seen["round"], seen["to_move"]) == ("waiting", None, 0, None)
    assert [(seat["open"], seat["title"]) for seat in seen["seats"]] == [(False, None), (True, None)]
    refused(table.move(seen, "end"), 409, "not started")
    refused(table.call("GET", "/legend"), 409, "not started")
    refused(table.call("POST", "/start", table.host), 409, "still open")
    friend = table.join(1, "Bo")
    refused(table.call("POST", "/start", friend), 403, "Only the host")
    started = ok(table.call("POST", "/start", table.tokens[0]))
    assert started["view"] == mythtable.new_game("delphi", seed=7).view(0).to_dict()
    assert [(seat["name"], seat["title"]) for seat in started["seats"]] == [(None, "Red"), ("Bo", "Yellow")]
    refused(table.call("POST", "/start", table.host), 409, "under way")


def test_a_waiting_tables_reference_has_every_deck_that_may_be_dealt(site):
    def decks(*chosen):
        table = site.table("gods", ["human", "friend", "novice"], options={"decks": list(chosen), "goal": 4})
        chapters = ok(table.call("GET", "/reference"))["chapters"]
        assert "first with 4 Followers" in chapters[0]["articles"][0]["text"]
        return sorted(one["title"].removesuffix(" deck") for one in chapters if one["title"].endswith(" deck"))

    assert decks("greek", "norse", whole_deck("Mine")) == ["Greek", "Mine", "Norse"]
    assert decks("greek", None, whole_deck("Mine")) == ["Christian", "Egyptian", "Greek", "Mine", "Norse", "Yoruba"]


def test_seats_come_and_go_with_their_decks(site):
    options = {"decks": ["greek", "norse", whole_deck("Mine")], "first": 2}
    table = site.table("gods", ["human", "friend", "human"], options=options)
    refused(table.call("DELETE", "/seats/1", table.host), 422, "3 to 5 players, not 2")
    assert ok(table.call("POST", "/seats", table.host, {"player": "adept"})) == {}
    assert list(ok(table.call("POST", "/seats", table.host, {"player": "human"}))) == ["token"]
    refused(table.call("POST", "/seats", table.host, {"player": "friend"}), 422, "not 6")
    assert decks(table) == ["greek", "norse", "Mine", "random", "random"]
    seen = ok(table.call("DELETE", "/seats/1", table.tokens[2]))
    assert (seen["you"]["seat"], seen["options"]["first"]) == (1, 1)
    assert ok(table.call("DELETE", "/seats/1", table.tokens[2]))["options"]["first"] is None
    ok(table.change_seat(1, table.host, options={"decks": whole_deck("Other")}))
    ok(table.call("POST", "/start", table.host))
    assert decks(table)[:2] == ["greek", "Other"]
    assert "random" not in decks(table)


def test_a_seat_given_away_forgets_its_holder(site):
    table = site.table(seats=["human", "friend"])
    friend = table.join(1, "Bo")
    handed = ok(table.call("PUT", "/seats/1", table.host, {"player": "human"}))
    assert table.see(handed["token"])["seats"][1]["name"] is None
    refused(table.call("GET", "", friend), 401)


def test_options_are_replaced_and_checked(site):
    table = site.table("gods", ["human", "friend", "novice"], options={"decks": ["greek", None, None], "goal": 6})
    friend = table.join(1)
    ok(table.change_seat(1, friend, options={"decks": "yoruba"}))
    seen = ok(table.call("PATCH", "", table.host, {"options": {"max_rounds": 9}, "pace": 2}))
    assert (seen["options"]["goal"], seen["options"]["max_rounds"], seen["pace"]) == (None, 9, 2)
    assert decks(table) == ["greek", "yoruba", "random"]
    assert ok(table.call("PATCH", "", table.host, {"options": seen["options"]})) == seen


def test_the_waiting_room_refuses_and_changes_nothing(site):
    table = site.table("gods", ["human", "friend", "novice", "friend"])
    friend, host, bot = table.join(1), table.host, {"player": "adept"}
    before = table.everything()
    for method, path, token, body, status in [
        ("PATCH", "", friend, {"pace": 1}, 403),
        ("PATCH", "", None, {}, 401),
        ("PATCH", "", host, {"pace": 1, "options": {"goal": 0}}, 422),
        ("PATCH", "", host, {"options": {"decks": ["greek"] * 4}}, 403),
        ("POST", "/seats", friend, bot, 403),
        ("POST", "/seats", host, {"player": "cat"}, 422),
        ("PUT", "/seats/0", friend, bot, 403),
        ("PUT", "/seats/4", host, bot, 404),
        ("DELETE", "/seats/0", friend, None, 403),
        ("DELETE", "/seats/-1", host, None, 404),
        ("PATCH", "/seats/1", host, {"name": "Fool"}, 403),
        ("PATCH", "/seats/1", host, {"options": {"decks": "greek"}}, 403),
        ("PATCH", "/seats/2", friend, {"options": {"decks": "greek"}}, 403),
        ("PATCH", "/seats/1", None, {"name": "Fool"}, 401),
        ("PATCH", "/seats/1", friend, {"name": "Bo", "options": {"goal": 1}}, 422),
        ("PATCH", "/seats/1", friend, {"name": "Bo", "stand_in": "adept"}, 409),
        ("POST", "/seats/3/invitation", friend, None, 403),
        ("POST", "/rematch", host, None, 409),
        ("GET", "/record", host, None, 409),
    ]:
        refused(table.call(method, path, token, body), status)
    assert table.everything() == before


def test_a_game_under_way_keeps_its_seats_and_options(site):
    table = site.table("gods", ["human", "friend", "human", "human"]).start()
    before = table.everything()
    for method, path, body in [
        ("PATCH", "", {"options": {}}),
        ("POST", "/seats", {"player": "human"}),
        ("PUT", "/seats/1", {"player": "human"}),
        ("DELETE", "/seats/1", None),
        ("PATCH", "/seats/0", {"options": {"decks": "greek"}}),
    ]:
        refused(table.call(method, path, table.host, body), 409, "under way")
    assert table.everything() == before


def test_a_bot_stands_in_for_an_absent_friend_until_they_return(site):
    table = site.table(seats=["friend", "human", "friend"]).start()
    table.play_until(lambda seen: seen["to_move"] == 0)
    friend = table.tokens[0]
    refused(table.change_seat(0, table.host, stand_in="genius"), 422)
    handed = ok(table.change_seat(0, table.host, stand_in="novice"))
    assert (handed["seats"][0]["stand_in"], handed["you"]["seat"], handed["moves"]) == ("novice", None, [])
    eventually(lambda: table.see()["to_move"] != 0)
    assert ok(table.change_seat(0, friend, stand_in=None))["seats"][0]["stand_in"] is None


def test_a_connected_friend_keeps_the_seat_unless_they_dawdle(site, monkeypatch):
    table = site.table(seats=["friend", "friend", "human"], pace=5).start()
    table.play_until(lambda seen: seen["to_move"] == 0)
    with table.watch(table.tokens[0]) as mover, table.watch(table.tokens[1]) as other:
        mover.until(), other.until()
        refused(table.change_seat(0, table.host, stand_in="novice"), 403, "is connected")
        monkeypatch.setattr(limits, "PATIENCE_SECONDS", 0)
        refused(table.change_seat(1, table.host, stand_in="novice"), 403, "is connected")
        ok(table.change_seat(0, table.host, stand_in="novice"))
        ok(table.change_seat(0, table.tokens[0], stand_in=None))
