"""No table depends on its host, or on anybody else, staying."""

import pytest

from tests.web.expecting import expect
from tests.web.stories import button, join, played_out, two_friends

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("name", "seats"),
    [pytest.param("gods", ["human", "friend", "novice"], marks=pytest.mark.slow), ("delphi", ["human", "friend"])],
)
def test_a_friend_seats_a_bot_for_a_host_who_has_gone_and_resigns(visit, site, name, seats):
    host, friend = two_friends(visit, site, name, seats)
    page, title = friend.page, friend.table()["seats"][0]["title"]
    host.page.goto("about:blank")
    button(page, "Table", exact=True).click()
    expect(page.get_by_role("dialog").get_by_text("away")).to_be_visible()
    page.get_by_label(f"Who plays for {title}").select_option("level5")
    friend.turn(1)
    button(page, "End the game").click()
    button(page, "Ask them").click()
    expect(page.get_by_text("Waiting for Host to agree")).to_be_visible()
    button(page, "Table", exact=True).click()
    button(page, "Resign", exact=True).click()
    button(page.get_by_role("dialog", name="Are you sure?"), "Resign").click()
    if "novice" in seats:  # the host still has a rival, so the bots play to the end
        expect(page.get_by_text("You have resigned")).to_be_visible()
        expect(page.locator("[data-move]")).to_have_count(0)
        return
    result = page.get_by_role("dialog", name="Game over")
    expect(result).to_contain_text("has resigned")
    expect(result.get_by_role("row").last).to_contain_text("Guest resigned")
    expect(result).to_contain_text("A bot made")
    expect(page.locator("[data-move]")).to_have_count(0)
    result.get_by_role("link", name="Replay").click()
    expect(page.locator("main[data-shown='0']")).to_be_visible()


def test_everybody_who_still_plays_is_asked_before_a_game_ends(visit, site):
    host, friend = two_friends(visit, site, "delphi", ["human", "friend"])
    for answer in ("Play on", "Agree"):
        button(host.page, "Table", exact=True).click()
        button(host.page, "End the game").click()
        button(host.page, "Ask them").click()
        expect(host.page.get_by_text("Waiting for Guest to agree")).to_be_visible()
        expect(friend.page.get_by_text("Host would like to end the game")).to_be_visible()
        button(friend.page, answer).click()
        if answer == "Agree":
            button(friend.page, "End the game").click()
        expect(host.page.get_by_text("Waiting for Guest to agree")).to_be_hidden()
    expect(host.page.get_by_role("dialog", name="Game over")).to_contain_text("agreed to end")


def test_a_game_that_is_taken_off_the_list_goes_on_with_a_bot(visit, site):
    host, friend = two_friends(visit, site, "gods", ["human", "friend", "novice"])
    host.page.goto("/")
    button(host.page, "off the list").click()
    button(host.page, "Resign and leave").click()
    assert friend.turn(1)["seats"][0]["stand_in"] == "adept"


def test_a_stand_ins_win_is_not_shown_as_the_persons_own(visit, site):
    winner = played_out("gods").winners[0]
    short_by = next(n for n in range(1, 99) if played_out("gods", n).to_move == winner)
    seats = ["human" if seat == winner else "adept" for seat in range(3)]
    made = site.table_from(played_out("gods", short_by), seats)
    site.call("PATCH", f"tables/{made['id']}/seats/{winner}", made["host"], {"stand_in": "adept"})
    page = visit().sit(made).page
    expect(page.get_by_role("heading", name="You win, with a bot's help")).to_be_visible()
    page.goto("/")
    expect(page.get_by_text("You won, with a bot's help")).to_be_visible()


def test_a_friend_who_is_replaced_in_the_waiting_room_is_told(visit, site):
    made, friend = site.new_table("delphi", ["human", "friend"]), visit()
    join(friend, f"/t/{made['id']}#join={made['seats'][1]['invitation']}", "Guest")
    expect(friend.page.get_by_role("status")).to_have_text("The host is away.")
    expect(button(friend.page, "Start the game")).to_be_enabled()
    site.call("PUT", f"tables/{made['id']}/seats/1", made["host"], {"player": "novice"})
    expect(friend.page.get_by_role("status")).to_contain_text("You have no seat at this table")
    expect(button(friend.page, "Start the game")).to_have_count(0)
