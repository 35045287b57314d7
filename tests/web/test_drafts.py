"""No edit and no deck is lost: not with the browser's storage, a closed page, a dead line or a second tab."""

import json
import time

import pytest

from mythtable.gods.workshop.drafts import draft_of
from mythtable.registry import WORKSHOP
from tests.web.expecting import PATIENCE, expect
from tests.web.test_workshop import begin, delete, press

pytestmark = pytest.mark.slow

DEAF = "addEventListener('storage', event => event.stopImmediatePropagation())"  # to the other tabs' edits
NO_ROOM = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def kept(page):
    expect(page.get_by_text("Your edits are kept as a draft")).to_be_visible()


def come_back_without_storage(you):
    """As after a week in Safari. The page that wipes it runs no script of ours."""
    page = you.context.new_page()
    page.goto("/api/health")
    page.evaluate("localStorage.clear()")
    page.goto("/workshop")
    return page


def wait_for_server(you, holds):
    deadline = time.monotonic() + PATIENCE
    while not holds(you.context.request.post("/api/workshop/own", data={}).json()):
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_drafts_and_decks_outlast_the_browsers_storage(visit, site):
    you = visit()
    page = begin(you)
    press(page, "Save")
    expect(page.get_by_text("Saved on the server")).to_be_visible()
    key = page.url.split("/")[-1].split("#")[0]
    page.get_by_label("Flavor").fill("Not saved yet")
    kept(page)
    begin(you, "A blank deck").get_by_label("Abilities").fill("On Play: drw")
    kept(page)
    page.close()
    page = come_back_without_storage(you)
    expect(page.locator("a.tile")).to_contain_text(["1 card · draft", "unsaved edits"])
    page.get_by_role("link", name="My deck").click()
    expect(page.get_by_label("Abilities")).to_have_value("On Play: drw")
    page.goto(f"/workshop/{key}")
    press(page, "Save")
    expect(page.get_by_text("Saved on the server")).to_be_visible()
    assert site.call("GET", f"decks/{key}")["deck"]["cards"][0]["flavor"] == "Not saved yet"
    page.close()
    page = come_back_without_storage(you)
    page.get_by_role("link", name="Celtic").click()
    delete(page)
    expect(page.locator("a.tile")).to_contain_text(["My deck"])
    assert site.http.get(f"decks/{key}").status_code == 404
    page.close()
    expect(come_back_without_storage(you).locator("a.tile")).to_have_count(1)


def test_what_an_earlier_release_left_in_the_browser_is_adopted_on_any_page(visit, site):
    deck = site.call("POST", "decks", body={"deck": WORKSHOP.starter()})
    draft = draft_of(deck["deck"])
    left = {
        "draft-old": {"draft": draft | {"name": "Unsaved"}, "edited": 2},
        "draft-moved": deck["id"],
        deck["id"]: {"draft": draft, "edited": 1, "kept": {"token": deck["token"], "version": 1, "draft": draft}},
    }
    you = visit()
    you.page.goto("/api/health")
    you.page.evaluate(
        "all => Object.assign(localStorage, all)", {f"mythtable:deck:{key}": json.dumps(left[key]) for key in left}
    )
    with you.page.expect_response("**/workshop/drafts/draft-old"):
        you.page.goto("/new/delphi")
    page = come_back_without_storage(you)
    expect(page.locator("a.tile")).to_contain_text(["starter", "Unsaved"])
    page.get_by_role("link", name="starter").click()
    page.get_by_label("The deck's name").fill("Still mine")
    press(page, "Save")
    expect(page.get_by_text("Saved on the server")).to_be_visible()
    assert site.call("GET", f"decks/{deck['id']}")["deck"]["name"] == "Still mine"


@pytest.mark.parametrize(
    "leave", [lambda page: page.close(), lambda page: page.goto("about:blank")], ids=["closed", "left"]
)
def test_the_last_letters_reach_the_server_as_the_page_goes(visit, leave):
    you = visit()
    page = begin(you)
    kept(page)
    before = you.context.request.post("/api/workshop/own", data={}).json()
    page.evaluate("window.setTimeout = () => 1")  # so that only its going can send them
    page.get_by_label("The deck's name").fill("Last words")
    leave(page)
    wait_for_server(you, lambda own: own != before)
    expect(come_back_without_storage(you).locator("a.tile")).to_contain_text(["Last words"])


def test_edits_made_offline_follow_when_the_line_is_back_or_at_the_next_visit(visit):
    you = visit()
    page = begin(you)
    kept(page)
    for name in ("First", "Second"):
        you.context.set_offline(True)
        page.get_by_label("The deck's name").fill(name)
        expect(page.locator(".state")).to_have_text("Your edits are only in this browser")
        if name == "First":
            you.context.set_offline(False)
            kept(page)
    page.close()
    you.context.set_offline(False)
    page = you.context.new_page()
    page.goto("/workshop")
    expect(page.locator("a.tile")).to_contain_text(["Second"])
    expect(come_back_without_storage(you).locator("a.tile")).to_contain_text(["Second"])
    you.forgive("ERR_INTERNET_DISCONNECTED")


def test_an_answer_that_is_lost_makes_no_second_deck(visit):
    you = visit()
    page = begin(you)
    kept(page)
    page.route("**/workshop/drafts/*", lambda call: (call.fetch(), call.abort()), times=1)
    page.get_by_label("The deck's name").fill("Heard")
    expect(page.locator(".state")).to_have_text("Your edits are only in this browser")
    page.get_by_label("The deck's name").fill("Heard twice")
    kept(page)
    expect(come_back_without_storage(you).locator("a.tile strong")).to_have_text(["Heard twice"])
    you.forgive("ERR_FAILED")


@pytest.mark.parametrize("deaf", [DEAF, f"{DEAF}; {NO_ROOM}"], ids=["with storage", "without"])
def test_edits_that_cross_in_two_tabs_are_both_kept(visit, deaf):
    you = visit()
    page = begin(you)
    kept(page)
    tab = you.context.new_page()
    tab.add_init_script(deaf)
    tab.goto(page.url)
    kept(tab)
    page.get_by_label("The deck's name").fill("Left")
    kept(page)
    tab.get_by_label("The deck's name").fill("Right")
    expect((page if deaf == DEAF else tab).get_by_role("alert")).to_contain_text("Nothing is lost")
    kept(tab)
    expect(tab.get_by_label("The deck's name")).to_have_value("Right")
    tab.close()
    page.goto("/workshop")
    expect(page.locator("a.tile strong")).to_have_text(["Right", "Left (other version)"])
    expect(come_back_without_storage(you).locator("a.tile strong")).to_have_text(["Right", "Left (other version)"])


def test_a_browser_with_no_room_keeps_its_drafts_on_the_server(visit):
    you = visit(staged=True)
    you.context.add_init_script(NO_ROOM)
    page = begin(you)
    page.get_by_label("Flavor").fill("Only there")
    kept(page)
    page.reload()
    expect(page.get_by_label("Flavor")).to_have_value("Only there")
