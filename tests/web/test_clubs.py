"""A club, from its founding to a league's standings."""

import re
from pathlib import Path

import pytest

from tests.web.expecting import expect
from tests.web.harness import PHONE
from tests.web.pseudo import bypassing
from tests.web.stories import button, link_in_dialog

pytestmark = pytest.mark.slow

DAYS = {"start": 86_400, "add": 3600, "cap": 86_400}
SAID_BY_THE_BROWSER = ("day", "days", "hour", "hours")


def region(visitor, name):
    return visitor.page.get_by_role("region", name=name)


def looks_right(visitor):
    visitor.check_fit()
    visitor.check_accessibility()


def test_two_people_found_a_club_play_a_rated_game_and_start_a_league(visit):
    ada, bo = visit(), visit(size=PHONE)
    ada.page.goto("/")
    ada.page.get_by_role("link", name="Clubs").click()
    ada.page.get_by_label("The club's name").fill("<b>Owls</b>")
    ada.page.get_by_label("Your name").fill("Ada")
    looks_right(ada)
    button(ada.page, "Start the club").click()
    expect(ada.page.get_by_role("heading", level=1)).to_have_text("<b>Owls</b>")
    button(ada.page, "Invite").click()
    bo.page.goto(link_in_dialog(ada.page))
    ada.page.keyboard.press("Escape")
    button(ada.page, "Open a table").click()
    button(ada.page, "Open the table").click()
    expect(region(ada, "Tables")).to_contain_text("1 open seat")
    ada.page.get_by_role("link", name="Go to the table").click()
    stranger = visit(size=PHONE)
    expect(ada.page.get_by_text("The game starts when one more member joins.")).to_be_visible()
    stranger.page.goto(ada.page.url)
    expect(stranger.page.get_by_text("This is a club's table")).to_be_visible()
    for visitor in (ada, stranger):
        expect(visitor.page.get_by_label("Seat 1: player").locator(":checked")).to_have_text("A club member")
        expect(visitor.page.locator("form.room-form")).not_to_contain_text(re.compile("host|friend"))
        visitor.check_fit()
    ada.page.get_by_role("link", name="Club").click()

    bo.page.get_by_label("Your name").fill("=Bo")
    button(bo.page, "Join the club").click()
    button(bo.page, "Join", exact=True).click()
    button(bo.page, "Table", exact=True).click()
    expect(button(bo.page, "Move seat")).to_have_count(0)
    button(bo.page, "Resign").click()
    button(bo.page.get_by_role("dialog", name="Are you sure?"), "Resign").click()
    expect(button(bo.page, "Unrated rematch")).to_be_visible()
    bo.page.get_by_role("dialog", name="Game over").get_by_role("link", name="Club").click()
    expect(region(bo, "Latest results")).to_contain_text("1. Ada +")
    looks_right(bo)
    button(region(bo, "Ratings"), "Ada").click()
    expect(bo.page.get_by_role("figure")).to_contain_text("lowest 1500")
    looks_right(bo)

    ada.page.reload()
    button(ada.page, "Void it").click()
    button(ada.page, "Void the result").click()
    expect(region(ada, "Ratings").get_by_role("row")).to_have_count(0)
    button(ada.page, "Start a league").click()
    ada.page.get_by_label("The league's name").fill("Winter")
    looks_right(ada)
    button(ada.page, "Start the first round").click()
    expect(region(ada, "Leagues")).to_contain_text("Round 1 of 4")
    with ada.page.expect_download() as saved:
        button(ada.page, "Standings as CSV").click()
    assert '"\'=Bo"' in Path(saved.value.path()).read_text(encoding="utf-8-sig")
    button(ada.page, "Chat channel").click()
    button(ada.page, "Save").click()
    button(ada.page, "Remove").click()
    button(ada.page.get_by_role("dialog"), "Remove").click()
    expect(region(ada, "Members").get_by_role("listitem")).to_have_count(1)
    looks_right(ada)


def test_the_pages_of_clubs_have_no_word_that_bypasses_the_catalogue(pseudo_visit):
    ada, bo = pseudo_visit(), pseudo_visit()

    def post(visitor, path, **body):
        return visitor.context.request.post(f"/api/{path}", data=body or None).json()

    def check(visitor, last):
        expect(visitor.page.locator(last).first).to_be_visible()
        assert not bypassing(visitor.page, "Owls", *SAID_BY_THE_BROWSER)

    club = "clubs/" + post(ada, "clubs", name="Owls", your_name="Ada")["id"]
    secret = post(ada, f"{club}/invitation")["secret"]
    for visitor, path in ((ada, "/clubs"), (bo, f"/clubs#join={secret}")):
        visitor.page.goto(path)
        check(visitor, "form")
    post(bo, "club-members", invitation=secret, your_name="Bo")
    members = [member["id"] for member in ada.context.request.get(f"/api/{club}").json()["members"]]
    post(ada, f"{club}/leagues", name="Winter", game="delphi", players=2, clock=DAYS, members=members, rounds=3)
    (table,) = bo.context.request.get("/api/profile/games").json()
    bo.context.request.delete(f"/api/profile/games/{table['id']}")
    ada.page.goto(f"/{club}")
    check(ada, ".places")
    for opener in [
        *ada.page.locator(".club-section > header button").all()[:2],
        ada.page.locator(".member-link").first,
    ]:
        opener.click()
        check(ada, "dialog")
        ada.page.keyboard.press("Escape")
