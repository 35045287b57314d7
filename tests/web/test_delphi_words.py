"""The board of Delphi under the pseudo-language: no word that it shows bypasses the catalogue."""

import json

import pytest

import mythtable
from tests.delphi.scene import Scene
from tests.pseudo import with_plain_words
from tests.web.delphi_hands import click_move, sit_in, source, spot
from tests.web.harness import DESKTOP, PHONE
from tests.web.pseudo import bypassing
from tests.web.test_delphi import crowded, named, opened
from tests.web.test_delphi_moves import STORIES, asked, play, told

pytestmark = pytest.mark.slow

# A banner or a payment card has gone by the time that a test could look, so the page notes all that the board draws.
_NOTING = """
localStorage["mythtable:tempo"] = '"0.1"';
window.shown = new Set();
const note = (node) => {
  if (node.nodeType === Node.TEXT_NODE) shown.add(node.data);
  else if (node.translate !== false) {
    shown.add(node.ariaLabel ?? "");
    node.childNodes.forEach(note);
  }
};
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.closest?.(".delphi") && target.translate !== false) addedNodes.forEach(note);
  }
}).observe(document, { childList: true, subtree: true });
"""
SIZES = pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])


@pytest.fixture
def reader(pseudo_visit):
    """Makes visitors who see every animation, though briefly."""

    def arrive(size=DESKTOP):
        visitor = pseudo_visit(size=size, staged=True, reduced_motion="reduce")
        visitor.context.add_init_script(f"if (location.host) {{ {_NOTING} }}")
        return visitor

    return arrive


def check(page):
    """Checks the page, its tooltips, and whatever the board has shown so far, which it returns."""
    shown = json.loads(page.evaluate("JSON.stringify([...shown])"))
    assert not (plain := with_plain_words(shown) + bypassing(page, tooltips_in=".delphi")), "\n".join(plain)
    return shown


@pytest.mark.parametrize("story", STORIES)
def test_every_question_and_every_kind_of_move_with_its_target_first(reader, story):
    you, table = reader(), None
    game = mythtable.from_position(STORIES[story][0]().game.position(), seed=1)
    you.sit(you.site.table_from(game, ["human", "adept"]))
    for question, text in told(story):
        table = you.turn(after=table)
        assert asked(table) == question
        check(you.page)
        play(you, table, text, target_first=True)
    you.turn(after=table)
    check(you.page)


@SIZES
def test_every_stage_of_a_half_made_move(reader, size):
    you = sit_in(reader(size), crowded())
    page = you.page
    you.turn()
    for thing in (
        source(page, "card:green"),
        page.locator('[data-recolour="blue"]'),
        spot(page, "action:look"),
        spot(page, "god:hermes"),
        page.locator(".d-rival").first,
        page.locator(".d-seat .d-means > .button"),
        page.locator(".d-order"),
    ):
        thing.dispatch_event("click")  # the card of one stage may lie over the next thing
        check(page)


def test_a_seeded_game_with_its_animations(reader):
    you, adept = reader(), mythtable.new_bot("adept", seed=1)
    made = you.site.new_table("delphi", ["human", "adept", "adept"], seed=1440)
    table = you.sit(made).turn()
    while table["round"] < 4:
        record = you.site.call("GET", f"tables/{made['id']}/record", made["seats"][0]["token"])
        move = adept.choose(mythtable.from_position(record["position"], seed=1).view(0))
        if move.kind == "end":
            check(you.page)
        click_move(you.page, named(table, move.text))
        table = you.turn(after=table)
    assert {"Šĥîéļðéð", "Ĥûŕţ"} & set(check(you.page))  # only the Titan's scene says either


def test_the_final_round_and_the_result(reader):
    you = sit_in(reader(), Scene(at="H8", dice="red red", done=True))
    table = opened(you, you.turn())
    check(you.page)
    click_move(you.page, named(table, "sail red H9"))
    table = you.turn(after=table)
    assert "Ţĥé ƒîñåļ ŕöûñð" in check(you.page)
    click_move(you.page, named(table, "end"))
    while not (table := you.turn(after=table))["over"]:
        click_move(you.page, table["moves"][0])
    you.page.get_by_role("dialog").wait_for()
    check(you.page)


def test_the_keys_and_the_rules(reader):
    you = sit_in(reader(), Scene())
    you.turn()
    you.page.keyboard.press("?")
    chapters = you.page.locator(".reference nav button")
    chapters.first.wait_for()
    for chapter in chapters.all():
        chapter.click()
        assert bypassing(you.page) == []
    assert you.page.get_by_text("Ƒŕöɱ ĥéẋ ţö ĥéẋ").is_visible()


def test_a_bypass_in_a_tooltip_or_a_passing_banner_is_found(reader):
    you = sit_in(reader(), Scene())
    you.turn()
    you.page.locator(".d-banners").evaluate("async (all) => { all.append('Plain'); await 0; all.replaceChildren() }")
    you.page.locator(".d-sea").evaluate("""async (sea) => {
      const { tip, tipText } = await import(new URL("kit/tooltip.js", document.querySelector("script[src]").src));
      tip(sea, () => tipText("Tip"));
    }""")
    with pytest.raises(AssertionError, match=r"Plain\s+Tip"):
        check(you.page)
