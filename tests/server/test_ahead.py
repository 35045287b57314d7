"""Answers ahead of time at a real server: they are played, kept, and noticed by nobody else."""

import json
from dataclasses import replace

import pytest

from mythtable.server.model.table import Viewer
from mythtable.server.refusals import Overtaken
from mythtable.server.routes.ahead import Ahead
from mythtable.server.tables.live_table import LiveTable
from tests.gods import scene
from tests.server.harness import ok, refused, running
from tests.server.test_clocks import CLOCK, hours


def coming(table, seat):
    """By the first word of their keys."""
    seen = ok(table.call("GET", "/ahead", table.tokens[seat]))
    Ahead.model_validate(seen)
    return {question["key"].split()[0]: question for question in seen["questions"]}


def answer(table, seat, topic, *chosen):
    body = {"key": coming(table, seat)[topic]["key"], "chosen": chosen}
    return table.call("POST", "/ahead", table.tokens[seat], body)


def play(table, *moves):
    for move in moves:
        seen = ok(table.move(table.turn(), move))
    return seen


def cards(site, **more):
    return site.table("gods", options={"first": 0}, **more)


def arranged(site, *hands):
    source = {"table": site.upload(scene.table(*hands).live().record()).id, "moment": 0}
    return site.table("gods", **{"from": source})


def test_answers_are_played_within_the_move_that_raises_their_questions(site):
    table = cards(site)
    for seat in (1, 2):
        ok(answer(table, seat, "hand", "keep"))
    seen = play(table, "keep")
    assert (seen["version"], seen["to_move"]) == (1, 0)
    ok(answer(table, 1, "enter", coming(table, 1)["enter"]["choices"][1]["value"]))
    ok(answer(table, 2, "enter", "pray"))
    seen = play(table, "pray")
    assert (seen["version"], seen["to_move"], seen["view"]["phase"]) == (2, 1, "battle")


def test_an_answer_can_be_withdrawn(site):
    table = cards(site)
    ok(answer(table, 1, "hand", "keep"))
    assert coming(table, 1)["hand"]["chosen"] == ["keep"]
    ok(answer(table, 1, "hand"))
    assert play(table, "keep")["to_move"] == 1


def test_a_mulligan_ends_the_answers_about_the_old_hand(site):
    table = cards(site)
    ok(answer(table, 1, "enter", "pray"))
    ok(answer(table, 1, "hand", "mulligan"))
    assert list(coming(table, 1)) == ["hand"]
    assert play(table, "keep", "keep", "pray")["to_move"] == 1


def test_a_move_in_person_ends_the_answers(site):
    table = cards(site)
    ok(answer(table, 1, "enter", "pray"))
    assert play(table, "keep", "keep", "keep", "pray")["to_move"] == 1


@pytest.mark.parametrize(("ask", "round_then"), [(False, 2), (True, 1)])
def test_an_answer_goes_before_the_standing_order(site, ask, round_then):
    table = arranged(site, [], [3, scene.BLESS], [4])
    ok(table.change_seat(1, table.tokens[1], order="won"))
    ok(answer(table, 1, "enter", "place Plain 3"))
    if ask:
        ok(answer(table, 1, "standing", "ask"))
    assert play(table, "pray", "pray")["round"] == round_then


def test_nobody_else_is_sent_a_byte_when_an_answer_is_given(site):
    table = cards(site)

    def seen_by_others():
        summary = site.call("POST", "/api/summaries", body={"tables": [{"id": table.id}]}).text
        others = [table.call("GET", "", token).text for token in (None, table.host, table.tokens[0], table.tokens[2])]
        return summary, others, coming(table, 2)

    with table.watch(table.tokens[0]) as feed:
        feed.until()
        assert feed.read()["type"] == "chat"
        before = seen_by_others()
        ok(answer(table, 1, "hand", "keep"))
        ok(answer(table, 1, "enter", "pray"))
        assert seen_by_others() == before
        ok(table.call("POST", "/chat", table.tokens[0], {"text": "Next"}))
        assert feed.read()["type"] == "chat"


@pytest.mark.parametrize(
    ("choice", "one", "other"),
    [("pray", [3, 4], [scene.BLESS, scene.SWORD]), ("place Plain 3", [3, scene.BLESS], [3, 4])],
)
def test_an_answer_that_is_played_does_not_tell_what_else_the_hand_holds(site, choice, one, other):
    def sent(hand):
        deck = [3, 4, scene.BLESS, scene.SWORD]
        bob = scene.Seat(hand, [card for card in deck if card not in hand])
        table = arranged(site, [2], bob, [5])
        ok(table.change_seat(1, table.tokens[1], order="lead"))
        ok(answer(table, 1, "enter", choice))
        seen = play(table, "place Plain 2", "end")
        assert seen["to_move"] == 2
        del seen["view"]["decks"]  # the scene lists a deck's rows with those of the hand first
        return json.dumps(seen | {"id": None, "moved": None})

    assert sent(one) == sent(other)


def test_an_answer_survives_a_restart(tmp_path):
    with running(tmp_path / "tables.db") as site:
        table = cards(site)
        ok(answer(table, 1, "hand", "keep"))
    with running(tmp_path / "tables.db") as site:
        assert play(table.at(site), "keep")["to_move"] == 2


def test_a_process_that_has_not_heard_of_an_answer_cannot_move_past_it(site):
    table, store = cards(site), site.manager.store
    elsewhere = LiveTable(store, store.table(table.id))
    elsewhere.refresh()
    ok(answer(table, 1, "hand", "keep"))
    with pytest.raises(Overtaken):
        elsewhere.keep(elsewhere.play(Viewer(0), 0, "keep"))
    elsewhere.refresh()
    elsewhere.keep(elsewhere.play(Viewer(0), 0, "keep"))
    assert elsewhere.table.to_move == 2
    with pytest.raises(Overtaken):
        store.update_in_secret(replace(elsewhere.table, secret_revision=0), elsewhere.table)


def test_a_turn_that_is_answered_ahead_gains_the_time_of_one_in_person(site):
    ahead, in_person = cards(site, clock=CLOCK), cards(site, clock=CLOCK)
    for seat in (1, 2):
        ok(answer(ahead, seat, "hand", "keep"))
    play(ahead, "keep")
    play(in_person, "keep", "keep", "keep")
    assert hours(ahead) == hours(in_person) == [11, 11, 11]


def test_a_bad_answer_is_refused_and_changes_nothing(site):
    table = cards(site)
    ok(answer(table, 1, "hand", "keep"))
    before, card = coming(table, 1), coming(table, 1)["discard"]["choices"][0]["value"]

    def send(token, key="hand"):
        return table.call("POST", "/ahead", token, {"key": key, "chosen": ["keep"]})

    refused(answer(table, 1, "hand", "win"), 422, "not 'win'")
    refused(answer(table, 1, "hand", "keep", "mulligan"), 422, "only one choice")
    refused(answer(table, 1, "discard", card, card), 422, "only once")
    refused(send(table.tokens[1], "enter 9 25"), 409, "is not coming")
    refused(send(table.tokens[0]), 409, "your decision now")
    refused(send(table.host), 403, "no seat")
    refused(send(None), 401, "spectator")
    assert coming(table, 1) == before
    ok(table.call("POST", "/resign", table.tokens[1]))
    refused(send(table.tokens[1]), 403, "resigned")
    waiting = site.table(seats=["human", "friend"])
    refused(waiting.call("GET", "/ahead", waiting.tokens[0]), 409, "not started")
