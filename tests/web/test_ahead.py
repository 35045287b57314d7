"""Standing orders and answers ahead of time, at a slow table."""

import pytest

from tests.web.expecting import expect
from tests.web.harness import DESKTOP, PHONE
from tests.web.pseudo import bypassing
from tests.web.stories import button

pytestmark = pytest.mark.slow

DAYS = {"start": 259_200, "add": 86_400, "cap": 259_200}


def waiting(visit, site, name, clock=DAYS, **settings):
    """A visitor in seat 1, who waits for seat 0, and a function that moves for the other seats."""
    seats, options = (["friend", "human", "friend"], {"first": 0} if name == "gods" else {})
    made = site.new_table(name, seats, clock=clock, seed=1, options=options, auto_start=True)
    path = f"tables/{made['id']}"
    invited = {n: {"invitation": made["seats"][n]["invitation"]} for n in (0, 2)}
    tokens = {n: site.call("POST", f"{path}/join", body=body)["token"] for n, body in invited.items()}

    def move(text):
        table = site.call("GET", path)
        return site.call("POST", f"{path}/moves", tokens[table["to_move"]], {"version": table["version"], "move": text})

    return visit(**settings).sit(made), move


@pytest.mark.parametrize(("name", "size", "order"), [("delphi", DESKTOP, "recover"), ("gods", PHONE, "won")])
def test_a_slow_table_offers_a_standing_order_that_can_be_changed(visit, site, name, size, order):
    visitor, _ = waiting(visit, site, name, size=size)
    page = visitor.page
    expect(button(page, "Use it")).to_be_visible()
    visitor.check_fit()
    visitor.check_accessibility()
    button(page, "Use it").click()
    visitor.wait_for(lambda now: now["you"]["order"] == order, seat=1)
    button(page, "Answer ahead").click()
    page.get_by_role("radio", name="Ask me each time").click()
    visitor.wait_for(lambda now: now["you"]["order"] is None, seat=1)
    page.reload()
    expect(button(page, "Answer ahead")).to_be_visible()
    expect(button(page, "Use it")).to_have_count(0)


def test_answers_are_given_withdrawn_and_played(visit, site):
    visitor, move = waiting(visit, site, "gods", size=PHONE, staged=True)
    page = visitor.page
    button(page, "No, ask me").click()
    button(page, "Answer ahead").click()
    page.get_by_role("radio", name="Keep it").check()
    page.get_by_role("radio", name="Place").first.check()
    page.get_by_role("radio", name="Give up", exact=True).check()
    cards = page.get_by_role("group", name="If you must discard").get_by_role("button")
    for card in (2, 0, 1, 0):
        cards.nth(card).click()
    expect(cards.locator("b")).to_have_text(["", "2", "1", *[""] * (cards.count() - 3)])
    visitor.check_fit()
    visitor.check_accessibility()
    page.keyboard.press("Escape")
    expect(page.get_by_text("4 answers are ready.")).to_be_visible()
    table = [move(text) for text in ("keep", "keep", "pray")][-1]
    assert table["to_move"] == 2
    expect(page.locator(f"main[data-shown='{table['version']}']")).to_be_visible()


def test_a_quick_table_offers_nothing_until_it_is_asked(visit, site):
    visitor, move = waiting(visit, site, "gods", clock=None)
    page = visitor.page
    button(page, "Table").click()
    expect(button(page, "Use it")).to_have_count(0)
    button(page, "Answer ahead").click()
    expect(page.get_by_role("radio", name="Keep it")).to_be_visible()
    move("keep")
    expect(page.get_by_role("dialog").get_by_text("It is your decision now.")).to_be_visible()


@pytest.mark.parametrize("name", ["delphi", "gods"])
def test_every_word_comes_from_the_catalogue(pseudo_visit, site, name):
    page = waiting(pseudo_visit, site, name)[0].page
    offer = page.locator(".ahead-bar .button")
    expect(offer).to_have_count(3)
    assert not bypassing(page)
    offer.nth(1).click()
    page.locator(".ahead .ranking .button").first.click()
    expect(page.locator(".ahead [aria-pressed=true]")).to_have_count(1)
    assert not bypassing(page)
