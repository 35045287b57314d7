"""Hints and reviews in the page. Delphi's on a phone are in test_small_screens.py."""

import re

import pytest

from tests.coach.positions import blundered, moments
from tests.web.expecting import expect
from tests.web.harness import DESKTOP, PHONE
from tests.web.stories import button

pytestmark = pytest.mark.slow

MARKS = "[data-pointed], [data-course]"


@pytest.mark.parametrize(("name", "size"), [("delphi", DESKTOP), ("gods", PHONE)], ids=["delphi", "gods"])
def test_a_hint_shows_its_move_and_plays_it(visit, site, name, size):
    kind = {"delphi": "sail", "gods": "equip"}[name]
    game = next(game for game in moments(name) if any(move.kind == kind for move in game.moves()))
    seat = game.to_move
    made = site.table_from(game, ["human" if other == seat else "random" for other in range(game.players)], pace=5)
    visitor = visit(size=size).sit(made)
    page, card = visitor.page, visitor.page.get_by_role("region", name="Hint")
    button(page, "Hint", exact=True).click()
    best, second, *_ = site.call("GET", f"tables/{made['id']}/hint", visitor.token(seat))["moves"]
    expect(card.get_by_role("button", pressed=True)).to_contain_text(best["deed"])
    expect(card.get_by_text(best["reason"][1:]).first).to_be_visible()
    expect(card.get_by_text(best["comparison"]["heading"]).first).to_be_visible()
    expect(page.locator(MARKS).first).to_be_in_viewport()
    visitor.check_accessibility()
    visitor.check_fit()

    page.keyboard.press("Escape")
    expect(page.locator(MARKS)).to_have_count(0)
    page.keyboard.press("i")
    card.locator("[data-advice]").nth(1).click()
    if "hex" in second["move"]:
        expect(page.locator(f"[data-course='{second['move']['hex']}']:not(.later)")).to_be_attached()
    button(card, "Play it").click()
    expect(card).to_be_hidden()
    expect(page.locator(MARKS)).to_have_count(0)
    steps = site.call("GET", f"tables/{made['id']}/record", visitor.token(seat))["steps"]
    assert steps[len(game.record()["steps"])] == [seat, second["move"]["text"]]


@pytest.mark.parametrize(
    ("name", "size"), [("delphi", DESKTOP), pytest.param("gods", PHONE, marks=pytest.mark.slow)], ids=["delphi", "gods"]
)
def test_a_review_charts_the_game_and_leads_to_the_blunder(visit, site, name, size):
    (game, _, wrong), visitor = blundered(name), visit(size=size)
    table = site.call("POST", "records", body=game.record())["id"]
    page, card = visitor.page, visitor.page.get_by_role("region", name="The coach's verdict")
    page.goto(f"/t/{table}/replay?moment=999")
    expect(page.locator("main[data-shown]")).to_be_visible()
    button(page, "Review").click()
    expect(card).to_contain_text("The end")
    review = site.call("GET", f"tables/{table}/review")["result"]
    expect(page.get_by_role("list", name="Chances to win")).to_contain_text("100%")
    expect(page.locator(".review dl").first).to_be_visible()
    figures = page.locator(".review dl").first.locator("dd").all_inner_texts()
    *parts, result = (int(figure.strip("%").replace("−", "-")) for figure in figures)
    assert (sum(parts), parts[1] < -7) == (result, True)
    if size == PHONE:
        visitor.check_accessibility()

    page.locator(".review [data-moment='0']").click()
    expect(card.get_by_role("heading")).to_contain_text("blunder")
    better = review["decisions"][0]["better"]["move"]["text"]
    assert [row.get_attribute("data-advice") for row in card.locator("[data-advice]").all()] == [better, wrong]
    claims = review["decisions"][0]["better"]["comparison"]["claims"]
    expect(card.locator(".coach-claims .gain").first).to_contain_text(claims[0]["text"])
    expect(page.locator("main[data-shown='0'][data-seat='0']").locator(MARKS).first).to_be_visible()
    if "die" in review["decisions"][0]["better"]["move"]:
        expect(page.locator("[data-die][data-pointed=better]").first).to_be_attached()
    visitor.check_accessibility()
    visitor.check_fit()

    slider, last = page.get_by_role("slider"), len(review["chances"]) - 1
    slider.click(position={"x": slider.bounding_box()["width"] - 3, "y": 30})
    expect(page.locator(f"main[data-shown='{last}']")).to_be_attached()
    slider.press("ArrowLeft")
    expect(page.locator(f"main[data-shown='{last - 1}']")).to_be_attached()
    page.keyboard.press("<")
    expect(card.get_by_role("heading")).to_contain_text(re.compile("blunder|mistake|slip"))


def test_friends_play_without_hints_unless_the_host_allows_them(visit, site):
    host = visit().sit(site.new_table("gods", ["human", "friend", "random"]))
    hints = host.page.get_by_role("radiogroup", name="Hints")
    expect(hints.get_by_label("Off")).to_be_checked()
    hints.get_by_label("Allowed").click()
    host.wait_for(lambda table: table["hints"])
    host.page.goto("/")
    expect(host.page.locator(".table-row")).to_contain_text("Hints")
    host.sit(site.new_table("gods", ["human", "random", "random"], hints=False))
    expect(button(host.page, "Keep")).to_be_visible()
    expect(button(host.page, "Hint")).to_have_count(0)
