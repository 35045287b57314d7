"""The position editor, on a phone."""

import copy
import re

import pytest

import mythtable
from tests.web.editor_hands import Copier
from tests.web.expecting import expect
from tests.web.harness import PHONE
from tests.web.pseudo import bypassing

pytestmark = pytest.mark.slow


def test_a_map_is_laid_and_refused_and_kept_and_then_played_on(visit):
    you = visit(size=PHONE)
    hands, page = Copier(you, "delphi"), you.page
    legal = hands.sketch["tiles"]
    hands.open("Map")
    hands.tap_spot("12.0")
    hands.press("Move")
    hands.tap_spot("0.0")
    hands.is_told("Tiles may not overlap")
    hands.press("Undo")
    for step in ("Flip", "Turn right", "Flip", "Turn right"):
        hands.press(step)
    assert hands.sketch["tiles"] == legal
    hands.open("Red")
    hands.tap_spot("0.1")
    for _ in range(6):
        hands.press("Add blue", page.get_by_role("group", name="Oracle cards").first)
    page.reload()
    hands.is_told("with 5 blue Oracle cards, and the position has 6")
    hands.press("Play on")
    expect(page.get_by_role("alert")).to_contain_text("5 blue Oracle cards")
    you.forgive("422")
    hands.press("Remove blue")
    hands.is_told("This position is possible")
    you.check_fit()
    you.check_accessibility()
    hands.press("Play on")
    hands.press("Start the game")
    page.wait_for_url(re.compile("/t/"))
    view = you.turn()["view"]
    assert view["players"][0]["cards"] == ["blue"] * 5
    assert view["board"][view["players"][0]["hex"]] == "sea pink"


def test_a_battle_is_entered_studied_and_edited_again(visit):
    you = visit(size=PHONE)
    hands, page = Copier(you, "gods"), you.page
    wanted = copy.deepcopy(hands.sketch) | {"phase": "battle", "turn": 1, "seat": 1}
    wanted["players"][0]["status"] = "praying"
    wanted["players"][1] |= {"status": "battling", "entity": "Zeus", "hand": ["Aegis"], "unknown_hand": 0}
    wanted["players"][2] |= {"status": "battling", "entity": "Thor"}
    hands.copy(wanted)
    hands.is_told("Left to chance: 5 cards of Christian and 5 cards of Norse")
    hands.press("Study")
    page.wait_for_url(re.compile("/studies/"))
    expect(page.locator("main")).to_contain_text("Aegis")
    page.evaluate("localStorage.removeItem('mythtable:sketch:gods')")
    hands.press("More")
    hands.press("Edit this position")
    hands.settled()
    assert hands.sketch["players"] == wanted["players"]


@pytest.mark.parametrize("game", ["delphi", "gods"])
def test_every_word_is_in_the_catalogue(pseudo_visit, game):
    you = pseudo_visit()
    hands = Copier(you, game)
    for tab in you.page.locator(".editor-tabs button").all()[:4]:
        hands.tap(tab)
        assert not bypassing(you.page)


def test_a_friend_is_told_of_a_chosen_start_and_its_crowded_islands_are_drawn(visit, site):
    position = mythtable.new_game("delphi", seed=1).position()
    crowded = []
    for islands in (position["state"]["monsters"], position["state"]["offerings"]):
        crowded.append(first := next(iter(islands)))
        for colour in sorted({colour for colours in islands.values() for colour in colours} - set(islands[first])):
            next(colours for colours in islands.values() if colour in colours).remove(colour)
            islands[first].append(colour)
    made = site.new_table("delphi", ["human", "friend"], position=position, auto_start=True)
    page = visit().page
    page.goto(f"/t/{made['id']}#join={made['seats'][1]['invitation']}")
    expect(page.get_by_text("may know what is hidden, such as your cards")).to_be_visible()
    page.get_by_role("button", name="Take the seat").click()
    expect(page.get_by_role("button", name="Chosen start")).to_be_visible()
    for label in crowded:
        expect(page.locator(f"[data-island='{label}'] > *")).to_have_count(6)
