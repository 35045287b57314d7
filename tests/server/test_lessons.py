"""A guided first game at a table."""

from mythtable.core.words import quote
from tests.server.harness import Table, ok, refused, running


def lesson_table(site, game="delphi"):
    return Table(site, ok(site.call("POST", "/api/tables", body={"game": game, "lesson": True})))


def asked(seen):
    return seen["lesson"]["pages"][-1]["move"]


def follow(table, until=lambda move: False):
    """Do as the lesson says, to its last pages or to a move."""
    seen = table.turn()
    while (move := asked(seen)) and not until(move):
        ok(table.move(seen, move["text"]))
        seen = table.turn()
    return seen


def test_the_last_pages_outlast_a_free_move_and_a_rematch_has_none(site):
    table = lesson_table(site, "gods")
    seen = follow(table)
    assert seen["lesson"]["pages"][-1]["number"] == seen["lesson"]["length"]
    assert {seat["player"] for seat in seen["seats"][1:]} == {"level1"}
    assert (seen["hints"], seen["chosen_seed"], seen["from_record"]) == (True, False, False)
    assert ok(table.move(seen))["lesson"] == seen["lesson"]
    table.play_until()
    assert table.see(table.tokens[0])["lesson"] is None
    table.id = ok(table.call("POST", "/rematch", table.host))["id"]
    assert table.turn()["lesson"] is None


def test_only_the_learner_is_sent_the_pages(site):
    table = lesson_table(site, "gods")
    assert [table.see(token)["lesson"] is None for token in (table.tokens[0], table.host, None)] == [False, True, True]


def test_another_move_is_refused_and_undo_turns_back_a_page(site):
    table = lesson_table(site)
    seen = table.turn()
    refused(table.move(seen, "favor red"), 422, quote(asked(seen)["text"]))
    moved = ok(table.move(seen, asked(seen)["text"]))
    assert moved["lesson"] != seen["lesson"]
    assert ok(table.undo(moved))["lesson"] == seen["lesson"]


def test_a_standing_order_waits_for_the_lessons_end(site):
    table = lesson_table(site)
    for order in ok(site.call("GET", "/api/server"))["games"][0]["orders"]:
        ok(table.change_seat(0, table.tokens[0], order=order))
    seen = follow(table, until=lambda move: move["text"] == "sail blue>green J11")
    assert seen["round"] == 2
    assert seen["you"]["order"]


def test_only_the_learner_can_skip_and_then_any_move_will_do(site):
    table = lesson_table(site)
    refused(table.change_seat(0, table.host, skip_lesson=True), 403, "holder")
    seen = ok(table.change_seat(0, table.tokens[0], skip_lesson=True))
    assert seen["lesson"] is None
    assert ok(table.move(seen, "favor red"))["version"] == 1


def test_a_lesson_that_was_skipped_at_another_server_refuses_no_move(site):
    table = lesson_table(site)
    seen = table.turn()
    with running(site.database) as second:
        ok(table.at(second).change_seat(0, table.tokens[0], skip_lesson=True))
    assert ok(table.move(seen, "favor red"))["version"] == 1


def test_a_lesson_takes_no_seats_or_options(site):
    for more in ({"seats": ["human", "adept"]}, {"options": {"tasks": 9}}):
        refused(site.call("POST", "/api/tables", body={"game": "delphi", "lesson": True, **more}), 422, "its own")
