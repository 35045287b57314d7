"""Coming back to a seat that the browser has lost."""

import pytest

from tests.web.expecting import expect
from tests.web.harness import PHONE
from tests.web.stories import button, join, link_in_dialog, play

pytestmark = pytest.mark.slow


def lose_storage(visitor):
    """As Safari does after seven days without a visit."""
    visitor.page.goto("/api/health")
    visitor.page.evaluate("localStorage.clear()")


def test_seats_and_the_list_of_games_outlast_the_browsers_storage(visit, site):
    made = site.new_table("gods", ["human", "friend", "novice"], auto_start=False)
    host, friend = visit().sit(made), visit()
    join(friend, f"/t/{made['id']}#join={made['seats'][1]['invitation']}", "Guest")
    button(host.page, "Start the game").click()
    expect(friend.page.locator("main[data-shown]")).to_be_visible()
    address, first = host.page.url, host.turn(0)
    for visitor in (host, friend):
        lose_storage(visitor)
    host.page.goto("/")
    host.page.get_by_role("link", name="Your turn").click()
    play(host, host.shows(first), "keep")
    friend.page.goto(address)
    expect(friend.page.locator("main[data-seat='1'][data-shown='1']")).to_be_visible()
    assert friend.page.evaluate("document.cookie") == ""
    button(host.page, "Table", exact=True).click()
    expect(host.page.get_by_role("radio", name="Brisk")).to_be_enabled()

    friend.page.goto("/")
    button(friend.page, "off the list").click()
    button(friend.page, "Resign and leave").click()
    host.wait_for(lambda table: table["seats"][1]["resigned"])
    expect(friend.page.get_by_role("region", name="Your games")).to_be_hidden()


def test_a_token_from_before_the_cookie_joins_it_on_any_visit(visit, site):
    made, you = site.new_table("delphi", ["human", "novice"]), visit()
    you.page.goto("/api/health")
    held = [made["id"], [made["seats"][0]["token"]]]
    you.page.evaluate("([id, tokens]) => localStorage['mythtable:table:' + id] = JSON.stringify(tokens)", held)
    for _ in range(2):
        you.page.goto("/")
        expect(you.page.get_by_role("link", name="Your turn")).to_be_visible()
        lose_storage(you)


def test_the_host_who_opens_a_second_invitation_sees_no_hand_and_the_friend_is_let_in_by_another(visit, site):
    made = site.new_table("gods", ["human", "friend", "friend"])
    path, host, other, friend = f"tables/{made['id']}", visit().sit(made), visit(), visit(size=PHONE)
    site.call("POST", f"{path}/join", body=made["seats"][1] | {"name": "Bo"})
    join(other, f"/t/{made['id']}#join={made['seats'][2]['invitation']}", "Cy")
    button(host.page, "Start the game").click()
    host.turn(0)

    def ask_for_the_seat(page):
        button(host.page, "Table", exact=True).click()
        button(host.page, "Invite again").click()
        page.goto(link_in_dialog(host.page))
        for _ in range(2):
            host.page.keyboard.press("Escape")
        button(page, "Take the seat").click()
        expect(page.get_by_text("Tell this code to Cy")).to_be_visible()
        return page.locator(".claim-code").inner_text()

    tab = host.context.new_page()
    ask_for_the_seat(tab)
    expect(host.page.get_by_text("Somebody is asking for Bo's seat")).to_be_visible()
    expect(button(host.page, "Let them in")).to_have_count(0)
    button(other.page, "Turn them away").click()
    expect(tab.get_by_text("You were not let in")).to_be_visible()
    tab.close()

    code = ask_for_the_seat(friend.page)
    friend.page.reload()
    expect(friend.page.get_by_text(code)).to_be_visible()
    friend.check_accessibility()
    button(other.page, "Let them in").click()
    other.page.get_by_label("Code").fill(code)
    other.check_accessibility()
    other.page.keyboard.press("Enter")
    expect(friend.page.locator("main[data-seat='1']")).to_be_visible()
    for visitor in (host, other, friend):
        expect(visitor.page.locator(".badges")).to_contain_text("Seat retaken once")
