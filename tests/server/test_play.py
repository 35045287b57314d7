"""Making a table, moving, undoing and standing orders."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import mythtable
from tests.server.harness import FEWEST, SHORT, ok, refused


def offers(kind):
    return lambda seen: any(move["kind"] == kind for move in seen["moves"])


def text_of(seen, kind):
    return next(move["text"] for move in seen["moves"] if move["kind"] == kind)


def test_a_seeded_table_is_the_game_that_python_plays(site, game):
    table, mirror = site.table(game, seed=7), mythtable.new_game(game, FEWEST[game], seed=7)
    for version in range(15):
        seen, view = table.turn(), mirror.view(mirror.to_move)
        assert (seen["version"], seen["view"], seen["round"]) == (version, view.to_dict(), mirror.round)
        assert [move["text"] for move in seen["moves"]] == [move.text for move in view.moves]
        assert seen["log"] == {"from": 0, "events": [event.to_dict() for event in view.history]}
        assert seen["question"] == view._knowledge.question()
        ok(table.move(seen))
        mirror.play(view.moves[0])


def test_a_table_says_how_it_was_made(site):
    table = site.table("gods", ["human", "adept", "human"], names=[" Ann  Lee ", None, ""], pace=5, options={"goal": 6})
    seen = table.see(table.tokens[0])
    assert (seen["stage"], seen["pace"], seen["chosen_seed"], seen["from_record"]) == ("playing", 5, True, False)
    assert [(seat["player"], seat["name"]) for seat in seen["seats"]] == [
        ("human", "Ann Lee"),
        ("adept", None),
        ("human", None),
    ]
    assert all(seat["title"] == seat["options"]["decks"].title() for seat in seen["seats"])
    assert seen["options"] == {"goal": 6, "first": None, "die": [1, 1, 2, 2, 3, 3], "max_rounds": 100}
    assert [(you["seat"], you["host"]) for you in (seen["you"], table.see(table.host)["you"], table.see()["you"])] == [
        (0, True),
        (None, True),
        (None, False),
    ]


def test_the_seed_may_stand_among_the_options(site):
    assert site.table(seed=None, options={"seed": 7}).see()["view"] == site.table(seed=7).see()["view"]
    refused(site.ask_for(options={"seed": "7"}), 422, "seed")
    refused(site.ask_for(seed=1, options={"seed": 7}), 422, "seed")


def test_without_a_seed_no_two_games_are_alike(site):
    one, other = (site.table(seed=None).see() for _ in range(2))
    assert not one["chosen_seed"]
    assert one["view"] != other["view"]


def test_only_the_seat_to_move_is_offered_moves(site, game):
    table = site.table(game)
    mover = table.see()["to_move"]
    for token in (None, table.host, *table.tokens):
        seen = table.see(token)
        assert bool(seen["moves"]) == bool(seen["question"]) == (token == table.tokens[mover])


def test_a_refused_move_says_why_and_changes_nothing(site, game):
    table, stranger = site.table(game), site.table(game).tokens[0]
    first = table.turn()
    ok(table.move(first))
    seen, before = table.turn(), table.everything()
    mover, rival = table.tokens[seen["to_move"]], table.tokens[seen["to_move"] - 1]
    good = {"version": 1, "move": seen["moves"][0]["text"]}
    refused(table.move(first), 409, "moved on")
    for token, body, status, words in [
        (mover, good | {"version": 2}, 409, "at version 1"),
        (rival, good, 403, "not your decision"),
        (table.host, good, 403, "no seat"),
        (None, good, 401, "spectator"),
        (stranger, good, 401, "not of this table"),
        (mover, good | {"move": "fly away"}, 422, "Cannot play 'fly away'"),
        (mover, good | {"version": "1"}, 422, "'version' should be a whole number"),
        (mover, good | {"seat": 0}, 422, "'seat' is not known"),
        (mover, {"version": 1}, 422, "'move' is missing"),
    ]:
        refused(table.call("POST", "/moves", token, body), status, words)
    assert table.everything() == before


def test_of_many_requests_for_one_version_exactly_one_wins(site, game):
    table = site.table(game)
    with ThreadPoolExecutor(6) as pool:
        for version in range(1, 4):
            seen = table.turn()
            assert sorted(done.status_code for done in pool.map(table.move, [seen] * 6)) == [200] + [409] * 5
            assert table.see()["version"] == version


def test_undo_is_a_new_version_with_the_old_position_and_log(site):
    table = site.table()
    before = table.play_until(offers("sail"))
    moved = ok(table.move(before, text_of(before, "sail")))
    seat, body = before["to_move"], {"version": moved["version"]}
    assert moved["you"]["can_undo"]
    assert not table.see(table.tokens[1 - seat])["you"]["can_undo"]
    refused(table.call("POST", "/undo", table.tokens[1 - seat], body), 403, "not yours")
    refused(table.call("POST", "/undo", None, body), 401)
    refused(table.undo(before), 409)
    undone = ok(table.undo(moved))
    assert (undone["version"], undone["view"], undone["log"]) == (before["version"] + 2, before["view"], before["log"])
    assert table.see(table.tokens[seat], since=moved["version"])["log"] == {
        "from": len(before["log"]["events"]),
        "events": [],
    }


def test_a_brief_answer_has_only_the_version_and_revision(site):
    table = site.table("delphi")
    seen = table.play_until(lambda seen: any(move["kind"] == "favor" and "die" in move for move in seen["moves"]))
    token, move = table.tokens[seen["to_move"]], next(move for move in seen["moves"] if move["kind"] == "favor")
    for later, route, body in ((1, "/moves", {"move": move["text"]}), (2, "/undo", {})):
        receipt = ok(table.call("POST", route, token, body | {"version": seen["version"] + later - 1}, brief=True))
        assert receipt == {"version": seen["version"] + later, "revision": table.see()["revision"]}


def test_undo_stops_at_chance(site):
    table = site.table()
    seen = table.play_until(offers("draw"))
    drawn = ok(table.move(seen, text_of(seen, "draw")))
    assert not drawn["you"]["can_undo"]
    refused(table.undo(drawn), 422, "nothing to take back")


def test_a_finished_game_takes_no_move_and_no_undo(finished):
    for token in finished.tokens:
        seen = finished.see(token)
        assert (seen["stage"], seen["to_move"], seen["moves"], seen["you"]["can_undo"]) == ("over", None, [], False)
        assert seen["result"]
        refused(finished.move(seen, "end"), 409, "the game is over")
        refused(finished.undo(seen), 409, "the game is over")


def test_the_log_since_any_version_completes_the_one_held_then(site, game):
    table = site.table(game)
    token, held, undone = table.tokens[1], [], 0
    while len(held) < 25:
        held.append(table.see(token)["log"]["events"])
        seen = table.turn()
        moved = ok(table.move(seen, seen["moves"][len(held) * 7 % len(seen["moves"])]["text"]))
        if moved["you"]["can_undo"] and len(held) % 2:
            held.append(table.see(token)["log"]["events"])
            undone += bool(ok(table.undo(moved)))
    whole = table.see(token)
    logs = [table.see(token, since=version)["log"] for version in range(len(held))]
    assert undone
    assert all(
        old[: log["from"]] + log["events"] == whole["log"]["events"] for old, log in zip(held, logs, strict=True)
    )
    assert table.see(token, since=whole["version"])["log"] == {"from": len(whole["log"]["events"]), "events": []}
    assert table.see(token, since=10_000)["log"] == whole["log"]


def at_a_free_step(seen):
    return offers("pass")(seen) and offers("step")(seen)


def test_an_order_answers_the_open_question_and_does_not_fight_an_undo(site):
    table = site.table(seats=["human"] * 3)
    asked = table.play_until(at_a_free_step)
    while True:
        seat = asked["to_move"]
        answered = ok(table.change_seat(seat, table.tokens[seat], order="highest"))
        assert (answered["version"], answered["you"]["order"]) == (asked["version"] + 1, "highest")
        if answered["you"]["can_undo"]:
            break
        ok(table.change_seat(seat, table.tokens[seat], order=None))
        asked = table.play_until(at_a_free_step)
    ok(table.undo(answered))
    ok(table.change_seat(seat, table.tokens[seat], name="Ann"))
    again = table.see(table.tokens[seat])
    assert (again["version"], again["moves"]) == (asked["version"] + 2, asked["moves"])


def test_a_seat_with_an_order_is_never_asked(site):
    plain, ordered = (site.table(options={"max_rounds": 3}) for _ in range(2))
    for seat, token in enumerate(ordered.tokens):
        ok(ordered.change_seat(seat, token, order="lowest"))
    assert not plain.play_until(at_a_free_step)["over"]
    assert ordered.play_until(at_a_free_step)["over"]


def test_nobody_is_asked_for_a_free_step_after_their_last_turn(site):
    table, asked = site.table(seed=1, options={"max_rounds": 1}), []
    mirror = mythtable.new_game("delphi", seed=1, max_rounds=1)

    def choice(texts):
        return next((text for text in texts if text.startswith("advance")), texts[-1])

    while not (seen := table.turn())["over"]:
        asked.append(choice([move["text"] for move in seen["moves"]]))
        mirror.play(asked[-1])
        ok(table.move(seen, asked[-1]))
    assert (asked[-1], mirror.to_move, str(mirror.moves()[-1])) == ("end", 0, "pass")


def test_an_order_is_known_and_the_holders_own(site):
    table = site.table()
    refused(table.change_seat(0, table.tokens[0], order="win"), 422, "no standing order 'win'")
    refused(table.change_seat(0, table.tokens[1], order="highest"), 403)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"game": "chess", "seats": ["human"]}, "There is no game 'chess'"),
        ({"seats": ["human"]}, "for 2 to 4 players, not 1"),
        ({"seats": ["human", "genius"]}, "not 'genius'"),
        ({"options": {"tasks": 3}}, "from 8 to 12"),
        ({"options": {"goal": 3}}, "no option 'goal'"),
        ({"options": {"players": 3}}, "the table has 2 seats"),
        ({"names": ["Ann"]}, "for each of the 2 seats"),
        ({"pace": 6}, "'pace' should be at most 5"),
        ({"game": "gods", "options": {"first": 3}}, "from 0 to 2"),
        ({"game": "gods", "options": {"decks": ["greek"]}}, "each of the 3 seats"),
        ({"game": "gods", "options": {"decks": ["greek", "norse", {"name": "x", "cards": []}]}}, "cannot be played"),
    ],
)
def test_a_table_that_cannot_be_is_refused(site, fields, words):
    refused(site.ask_for(**fields), 422, words)


def test_a_rematch_has_the_same_people_and_new_luck(finished):
    refused(finished.call("POST", "/rematch"), 401)
    with ThreadPoolExecutor(3) as pool:
        ids = {ok(done)["id"] for done in pool.map(lambda t: finished.call("POST", "/rematch", t), finished.tokens)}
    again = finished.rematch()
    assert ids == {again.id} == {finished.see()["rematch"]}
    seen = again.see(finished.tokens[1])
    assert (seen["version"], seen["chosen_seed"], seen["you"]["seat"]) == (0, False, 1)
    assert seen["options"] == finished.see()["options"]
    same_seed = finished.site.table(finished.game, options=SHORT[finished.game], seed=3)
    assert seen["view"] != same_seed.see(same_seed.tokens[1])["view"]
    refused(again.call("POST", "/rematch", again.host), 409, "under way")


def test_summaries_say_how_tables_stand_and_what_tokens_hold(site, finished):
    waiting = site.table(seats=["friend", "human"])
    asked = [
        {"id": waiting.id, "tokens": [waiting.tokens[1], waiting.host, finished.host]},
        {"id": "0" * 24, "tokens": []},
        {"id": finished.id, "tokens": [finished.tokens[0]]},
    ]
    first, second = ok(site.call("POST", "/api/summaries", body={"tables": asked}))
    assert (first["stage"], first["holds"], second["holds"]) == ("waiting", [1, "host", None], [0])
    seen = finished.see()
    assert {key: seen.get(key) for key in second} == second | {"updated": None, "holds": None}


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"version": 7}, 409),
        ({"version": "0"}, 422),
        ({"version": 0.0}, 422),
        ({"move": "dance"}, 422),
        ({"move": "\ud800"}, 422),
        ({"more": 1}, 422),
        ({"token": "other"}, 403),
        ({"token": "unknown"}, 401),
        ({"token": "two words"}, 401),
        ({"token": None}, 401),
        ({"id": "0" * 24}, 404),
        ({"type": "text/plain"}, 422),
    ],
)
def test_a_brief_move_is_refused_as_any_other_is(site, change, status):
    table = site.table()
    seen = table.turn()
    asked = {"version": 0, "move": seen["moves"][0]["text"], "token": "own", "id": table.id} | change
    token = asked.pop("token")
    token = {"own": table.tokens[seen["to_move"]], "other": table.tokens[1 - seen["to_move"]]}.get(token, token)
    path, headers = f"/api/tables/{asked.pop('id')}/moves", {"content-type": asked.pop("type", "application/json")}
    usual, brief = (site.call("POST", path + query, token, asked, headers) for query in ("", "?brief=true"))
    assert (brief.status_code, brief.text) == (usual.status_code, usual.text)
    assert (brief.status_code, brief.headers.keys(), table.see()["version"]) == (status, usual.headers.keys(), 0)
