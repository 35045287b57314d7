"""Several people at one screen."""

import pytest

import mythtable
from tests.web.expecting import expect
from tests.web.stories import button, play

pytestmark = pytest.mark.slow


def everything_in(page):
    return page.evaluate("document.body.outerHTML")


def test_no_hand_is_in_the_page_until_its_owner_has_the_device(visit, site):
    made = site.new_table("gods", ["human", "human", "novice"], names=["Ann", "Ben", None])
    table = visit().sit(made)
    page = table.page
    hands = [table.table(seat)["view"]["players"][seat]["hand"] for seat in (0, 1)]

    def shown_hands():
        markup = everything_in(page)
        return [any(card in markup for card in hand) for hand in hands]

    expect(page.get_by_role("heading", name="Pass the device to Ann")).to_be_visible()
    assert shown_hands() == [False, False]
    table.check_accessibility()
    for key in ("Escape", "Escape", "Enter"):
        page.keyboard.press(key)
    button(page, "I am Ann").click()
    first = table.turn(0)
    assert shown_hands() == [True, False]

    play(table, first, "keep")
    expect(page.get_by_role("heading", name="Pass the device to Ben")).to_be_visible()
    table.shows(table.table())
    assert shown_hands() == [False, False]
    button(page, "I am Ben").click()
    table.turn(1)
    assert shown_hands() == [False, True]

    page.reload()
    expect(page.get_by_role("heading", name="Pass the device to Ben")).to_be_visible()
    assert shown_hands() == [False, False]


def test_the_last_player_can_take_back_a_move_at_the_hand_over(visit, site):
    table = visit().sit(site.new_table("gods", ["human", "human", "novice"], names=["Ann", "Ben", None]))
    table.take_device(0)
    first = table.turn(0)
    play(table, first, "keep")
    button(table.page, "Take back the last move").click()
    button(table.page, "I am Ann").click()
    assert table.turn(0, after=first)["moves"] == first["moves"]


def test_delphi_hands_over_only_once_there_is_something_to_hide(visit, site):
    game = mythtable.new_game("delphi", seed=1)
    table = visit().sit(site.table_from(game, ["human", "human"], names=["Ann", "Ben"]))
    turn = table.turn(0)
    play(table, turn, "look")
    turn = table.turn(0, after=turn)
    play(table, turn, "peek")
    turn = table.turn(0, after=turn)
    secrets = [event["text"] for event in turn["log"]["events"] if "audience" in event]
    log = table.page.get_by_role("group", name="Events")
    expect(log).to_contain_text(secrets[1])

    play(table, turn, "end")
    turn = table.turn(1, after=turn)
    expect(log).not_to_contain_text(secrets[1])
    while turn["to_move"] == 1:
        turn = table.turn(1)
        play(table, turn, "pass", "end")
        turn = table.wait_for(lambda now, before=turn: now["version"] > before["version"])
    button(table.page, "I am Ann").click()
    expect(log).to_contain_text(secrets[1])


def test_a_bot_stands_in_for_somebody_who_left_without_their_hand_being_shown(visit, site):
    table = visit().sit(site.new_table("gods", ["human", "human", "novice"], names=["Ann", "Ben", None]))
    page = table.page
    table.take_device(0)
    first = table.turn(0)
    play(table, first, "keep")
    button(page.get_by_role("dialog", name="Pass the device to Ben"), "Let a bot stand in").click()
    page.get_by_label(f"Who plays for {first['seats'][1]['title']}").select_option("level1")
    button(page, "I am Ann").press("Enter")
    table.turn(0, after=first)
    expect(page.locator("main :focus")).to_have_count(1)
    expect(page.get_by_text("A bot is playing for Ben.")).to_be_visible()
    button(page, "Take the seat back").press("Enter")
    expect(page.get_by_text("A bot is playing")).to_be_hidden()
    assert table.table()["seats"][1]["stand_in"] is None
    expect(page.locator("main :focus")).to_be_visible()


def test_a_hand_leaves_the_screen_when_its_owner_leaves_it_to_a_bot(visit, site):
    made = site.new_table("gods", ["human", "human", "novice"], pace=5)
    table = visit().sit(made)
    table.take_device(0)
    for seat in (1, 0):
        site.call("PATCH", f"tables/{made['id']}/seats/{seat}", made["host"], {"stand_in": "novice"})
    expect(table.page.locator("main")).to_have_attribute("data-seat", "none")


def test_the_last_hand_on_a_device_waits_for_its_owner_when_the_other_seat_moves_away(visit, site):
    made = site.new_table("gods", ["human", "human", "novice"], names=["Ann", "Ben", None])
    table = visit().sit(made)
    table.take_device(0)
    play(table, table.turn(0), "keep")
    expect(button(table.page, "I am Ben")).to_be_visible()
    link = site.call("POST", f"tables/{made['id']}/seats/1/invitation", made["seats"][1]["token"])
    site.call("POST", f"tables/{made['id']}/join", body=link)
    hand = table.table(0)["view"]["players"][0]["hand"]
    for _ in range(2):  # Ben is still holding it, and may reload
        expect(button(table.page, "I am Ann")).to_be_visible()
        assert not any(card in everything_in(table.page) for card in hand)
        table.page.reload()
    button(table.page, "I am Ann").click()
    table.shows(table.table(0))
    table.page.reload()  # from now on it is hers alone
    table.shows(table.table(0))
    expect(table.page.get_by_role("dialog")).to_be_hidden()


def test_the_device_is_handed_over_to_a_player_with_no_cards_too(visit, site):
    game, bot, last = mythtable.new_game("gods", seed=7), mythtable.new_bot("novice", seed=1), None
    while last in (None, game.to_move) or game.view(None).to_dict()["players"][game.to_move]["hand_size"]:
        before, last = mythtable.from_position(game.position(), seed=1), game.to_move
        game.play(move := bot.choose(game.view(last)))
    table = visit().sit(site.table_from(before, ["human"] * 3, names=["Ann", "Ben", "Cy"]))
    table.take_device(last)
    site.call("POST", f"tables/{table.table_id}/moves", table.token(last), {"version": 0, "move": move.text})
    seen = table.table()
    assert seen["view"]["players"][seen["to_move"]]["hand_size"] == 0
    expect(button(table.page, f"I am {seen['seats'][seen['to_move']]['name']}")).to_be_visible()
    expect(table.page.locator("main")).to_have_attribute("data-seat", "none")
