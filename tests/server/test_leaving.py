"""A table goes on, or ends, without its host."""

import asyncio
import threading

from mythtable.server import limits
from tests.server.harness import PATIENCE, eventually, ok, refused


def vote(table, seat, agree=True):
    return ok(table.call("POST", "/end", table.tokens[seat], {"agree": agree}))


def test_a_friend_seats_a_bot_for_a_host_who_is_away_or_keeps_them_waiting(site, monkeypatch):
    table = site.table(seats=["human", "friend"], pace=5).start()
    host, friend = table.tokens
    with table.watch(host) as feed:
        feed.until()
        refused(table.change_seat(0, friend, stand_in="adept"), 403, "is connected")
        refused(table.call("PATCH", "", friend, {"pace": 0}), 403, "Only the host")
        monkeypatch.setattr(limits, "PATIENCE_SECONDS", 0)
        ok(table.change_seat(0, friend, stand_in="adept"))
        ok(table.change_seat(0, host, stand_in=None))
        monkeypatch.undo()
    eventually(lambda: not table.see()["seats"][0]["present"])
    refused(table.change_seat(0, None, stand_in="adept"), 401)
    ok(table.change_seat(0, friend, stand_in="adept"))
    ok(table.call("PATCH", "", friend, {"pace": 0}))
    eventually(lambda: table.see()["to_move"] == 1)


def test_friends_start_without_a_host_who_stays_away(site, monkeypatch):
    table = site.table(seats=["human", "friend", "friend"])
    friend, bot = table.join(1), {"player": "novice"}
    refused(table.call("PUT", "/seats/2", friend, bot), 403, "two minutes")
    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 0)
    with table.watch(table.host) as feed:
        feed.until()
        refused(table.call("PUT", "/seats/2", friend, bot), 403, "while they are here")
    eventually(lambda: not site.manager._rooms[table.id].watched)
    for path, body in [("/seats/0", bot), ("/seats/2", {"player": "human"})]:
        refused(table.call("PUT", path, friend, body), 403, "Only the host")
    refused(table.call("PATCH", "", friend, {"hints": True}), 403, "Only the host")
    ok(table.call("PUT", "/seats/2", friend, bot))
    assert ok(table.call("POST", "/start", friend))["stage"] == "playing"


def test_a_game_ends_once_all_who_still_play_agree(site, game):
    table = site.table(game, ["human", "friend", "friend"], pace=5).start()
    seen = table.turn()
    refused(table.call("POST", "/end", table.host, {"agree": True}), 403, "no seat")
    vote(table, 0), vote(table, 1)
    assert not any(seat["wants_to_end"] for seat in vote(table, 2, agree=False)["seats"])
    assert not vote(table, 0)["over"]
    with table.watch(table.tokens[2]) as feed:
        feed.until()
        ok(table.change_seat(2, table.tokens[2], stand_in="novice"))
        assert not vote(table, 1)["over"]  # that player is still looking on
        refused(table.call("GET", "/record", table.tokens[0]), 403)
        vote(table, 2)
    for token in (None, *table.tokens):
        ended = table.see(token)
        assert (ended["stage"], ended["over"], ended["winners"], ended["to_move"]) == ("over", True, [], None)
        assert (ended["moves"], ended["question"]) == ([], None)
    refused(table.move(seen), 409, "over")
    assert ok(table.call("GET", "/replay"))["moments"]
    assert not any(seat["wants_to_end"] for seat in table.rematch().see()["seats"])


def test_a_stand_in_for_the_last_who_was_asked_ends_the_game(site):
    table = site.table(seats=["human", "friend", "friend"]).start()
    vote(table, 1), vote(table, 2)
    assert ok(table.change_seat(0, table.tokens[1], stand_in="novice"))["abandoned"]


def test_nobody_seats_a_bot_for_a_rival_and_then_ends_the_game_alone(site):
    table = site.table(seats=["human", "human", "friend"], pace=5).start()
    for level in ("novice", "adept"):
        ok(table.change_seat(2, table.host, stand_in=level))
    vote(table, 0)
    seen = vote(table, 1)  # both seats are the host's
    assert (seen["over"], [seat["must_agree"] for seat in seen["seats"]]) == (False, [False, False, True])
    refused(table.call("GET", "/replay"), 409)
    assert ok(table.change_seat(2, table.tokens[2], stand_in="novice"))["abandoned"]  # now it is their own choice


def resign(table, seat):
    return table.call("POST", "/resign", table.tokens[seat])


def test_the_last_who_has_not_resigned_wins(site, game):
    table = site.table(game, ["human", "friend", "friend"], names=["Ada", None, None], pace=5).start()
    seen = table.turn()
    first, second, last = ((seen["to_move"] + step) % 3 for step in range(3))
    for token, status in [(None, 401), (table.host, 403)]:
        refused(table.call("POST", "/resign", token), status)
    vote(table, second)
    after = ok(resign(table, first))
    seat = after["seats"][first]
    assert (after["over"], after["moves"], seat["resigned"], seat["stand_in"]) == (False, [], True, "adept")
    assert not after["seats"][second]["wants_to_end"]
    token = table.tokens[first]
    for response in (table.move(seen), resign(table, first), table.call("POST", "/end", token, {"agree": False})):
        refused(response, 403, "have resigned")
    refused(table.change_seat(first, token, order=None), 403, "have resigned")
    for asker in (token, table.tokens[second]):
        refused(table.change_seat(first, asker, stand_in=None), 409, "has resigned")
    ended = ok(resign(table, second))
    assert (ended["stage"], ended["winners"], ended["abandoned"]) == ("over", [last], False)
    assert ended["result"].endswith(" have resigned.")
    refused(resign(table, last), 409, "over")
    assert ok(table.call("GET", "/record"))["resigned"] == sorted([first, second])
    assert not any(seat["resigned"] or seat["stand_in"] for seat in table.rematch().see()["seats"])


def test_a_bot_plays_on_for_whoever_resigns_only_while_a_person_needs_it(site):
    table = site.table(seats=["human", "friend", "novice"], options={"max_rounds": 1})
    refused(resign(table, 0), 409, "not started")
    ok(resign(table.start(), 0))
    table.tokens[0] = None
    assert table.play_until()["seats"][0]["stand_in_moves"] > 0
    for bots, winners in [(["novice"], [1]), (["novice", "novice"], [])]:
        ended = ok(resign(site.table(seats=["human", *bots]), 0))
        assert (ended["over"], ended["winners"], ended["result"]) == (True, winners, "Red has resigned.")


def test_whoever_has_resigned_is_not_asked_to_end_the_game(site):
    table = site.table(seats=["human", "friend", "friend"], pace=5).start()
    with table.watch(table.tokens[0]) as feed:
        feed.until()
        ok(resign(table, 0))
        vote(table, 1)
        assert vote(table, 2)["abandoned"]


def test_an_old_vote_does_not_change_the_result_of_a_finished_game(site):
    table = site.table(seats=["human", "friend"], options={"max_rounds": 1}, pace=0).start()
    with table.watch(table.tokens[1]) as feed:
        feed.until()
        vote(table, 0)
        for seat in (0, 1):
            ok(table.change_seat(seat, table.tokens[seat], stand_in="novice"))
        result = eventually(lambda: table.see()["result"])
    eventually(lambda: not table.see()["seats"][1]["present"])
    assert ok(table.change_seat(0, table.tokens[0], stand_in="novice"))["result"] == result


def test_a_bot_that_was_thinking_does_not_reopen_an_ended_game(site, monkeypatch):
    thinking, ended, choose = threading.Event(), threading.Event(), site.bot_workers.choose

    async def slowly(*arguments):
        thinking.set()
        await asyncio.to_thread(ended.wait, PATIENCE)
        return await choose(*arguments)

    monkeypatch.setattr(site.bot_workers, "choose", slowly)
    table = site.table(seats=["novice", "human"])
    assert thinking.wait(PATIENCE)
    vote(table, 1)
    ended.set()
    eventually(lambda: not site.manager._bots.at_work(site.manager._rooms[table.id]))
    assert (table.see()["stage"], table.see()["version"]) == ("over", 0)


def test_a_stand_ins_moves_stay_on_show(site):
    table = site.table(options={"max_rounds": 1})
    ok(table.change_seat(0, table.host, stand_in="novice"))
    moves = eventually(lambda: (seen := table.see())["to_move"] == 1 and seen["version"])
    assert [seat["stand_in_moves"] for seat in ok(table.change_seat(0, table.host, stand_in=None))["seats"]] == [
        moves,
        0,
    ]
    for seat in (0, 1):
        ok(table.change_seat(seat, table.host, stand_in="novice"))
    eventually(lambda: table.see()["over"])
    for token in (table.host, table.tokens[1]):
        refused(table.change_seat(1, token, stand_in=None), 409, "over")
    assert [seat["stand_in_moves"] for seat in table.rematch().see()["seats"]] == [0, 0]
