"""How Battle of the Gods looks: its cards, and the table at its fullest."""

import re

import pytest

import mythtable
from tests.gods.scene import DECKS, Seat, accessory, battle, built_in_decks, card, entity, spell, table
from tests.web.clipping import clipped
from tests.web.expecting import expect
from tests.web.gods_hands import area, card_in, sit_at
from tests.web.harness import DESKTOP, PHONE, SIDEWAYS

pytestmark = pytest.mark.slow

# The names of the cards, among those in the open dialog, that have words outside their boxes.
OVERFLOWING = """() => [...document.querySelectorAll("dialog .g-face")].filter((face) =>
  [...face.querySelectorAll(".g-name, .g-text")].some((box) => {
    const [outer, inner] = [box, box.firstChild].map((one) => one.getBoundingClientRect());
    const top = box.matches(".g-text") ? face.querySelector(".g-kind").getBoundingClientRect().bottom : outer.top;
    return inner.top < top - 1 || inner.bottom > outer.bottom + 1 || inner.width > outer.width + 1;
  })).map((face) => face.querySelector(".g-name").textContent)"""
EMBLEMS = """() => [...document.querySelectorAll("dialog .g-picture .g-emblem")]
  .map((use) => document.querySelector(use.getAttribute("href"))?.id)"""
# The parts of the table that leave the window or cover one another.
CLASHES = """() => {
  const parts = [...document.querySelectorAll(".g-area, .g-prize, .g-hand, .prompt")];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const outside = (box) => box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth;
  return parts.filter((_, n) => outside(boxes[n]) || boxes.some((box, m) => m !== n && meet(box, boxes[n])))
    .map((part) => part.className);
}"""


def test_every_built_in_card_fits_its_words_and_has_its_own_emblem(visit):
    page = sit_at(visit(), mythtable.new_game("gods", decks=list(DECKS), seed=1)).page
    for name, cards in built_in_decks().items():
        page.get_by_role("button", name=f"{name}'s deck").click()
        assert page.evaluate(OVERFLOWING) == []
        assert len(set(page.evaluate(EMBLEMS)) - {None}) == len(cards)
        page.keyboard.press("Escape")
    ids = page.evaluate("[...document.querySelectorAll('[id^=g-]')].map((one) => one.id)")
    assert len(ids) == len(set(ids))


def test_markup_stays_text_and_the_longest_card_fits(visit):
    markup = '<img src=x onerror="alert(1)"><b>Loud</b>'
    longest = entity("W" * 60, 99, ("On Play: each rival discards 1 card, then each rival draws 1 card. " * 8).strip())
    cards = [
        entity(markup, 3, tags="<i>") | {"flavor": markup, "copies": 9},
        longest,
        spell("constructor", "+1 Faith."),
    ]
    game = mythtable.new_game("gods", decks=[{"name": "<u>Mine</u>", "cards": cards}, "greek", "greek"], seed=1)
    ann = sit_at(visit(), game)
    expect(card_in(ann.page, "hand", markup).locator(".g-name")).to_have_text(markup)
    expect(area(ann.page, 0).locator("h2")).to_have_text("<u>Mine</u> 1")
    area(ann.page, 0).locator("[data-pile=deck]").click()
    expect(ann.page.locator("dialog .g-text i").first).to_have_text(markup)
    assert ann.page.evaluate(OVERFLOWING) == []
    assert ann.page.locator("main img, main u, dialog img, dialog u").count() == 0


def test_flavor_keeps_its_lines_on_the_card_and_beside_it(visit):
    verses = {"Short": "Sing,\nMuse", "Long": "\n".join(["Sing", "of", "the", "wrath", "of", "the", "son"] * 2)}
    cards = [entity(name, 3, "On Play: +1 Faith.") | {"flavor": verse, "copies": 5} for name, verse in verses.items()]
    cards.append(entity("Plain", 1) | {"flavor": verses["Long"]})
    game = mythtable.new_game("gods", decks=[{"name": "Mine", "cards": cards}, "greek", "norse"], seed=1)
    ann = sit_at(visit(), game)
    area(ann.page, 0).locator("[data-pile=deck]").click()
    assert ann.page.locator("dialog .g-text i").all_inner_texts() == list(verses.values())
    assert ann.page.evaluate(OVERFLOWING) == []
    ann.page.locator("dialog .g-face", has_text="Long").click()
    assert ann.page.locator(".g-study p > i").inner_text() == verses["Long"]


def fullest_table():
    """Five players, ten Accessories and five Spells on one of them, and fifteen cards in the hand."""
    trinkets = [accessory(f"Trinket {n}", "+1 Faith.") for n in range(10)]
    spells = [spell(f"Chant {n}", "+1 Faith.") for n in range(4)] + [spell("Study", "Draw 15 cards.")]
    ann = Seat([card("Odin")], deck=trinkets + spells, pebbles=20)
    position = battle(ann, [card("Ra")], [card("Ọbàtálá")], [card("Guardian Angel")], [], island=30).game.position()
    player = position["state"]["players"][0]
    for row in trinkets + spells:
        player["deck"].remove(row["name"])
        player["hand"].append(row["name"])
    game = mythtable.from_position(position, seed=0)
    for text in [f"equip {row['name']} on Ann" for row in trinkets] + [f"cast {row['name']}" for row in spells]:
        game.play(text)
    return game


@pytest.mark.parametrize("size", [DESKTOP, PHONE, SIDEWAYS])
def test_the_fullest_table_fits_and_is_accessible(visit, size):
    ann = sit_at(visit(size=size), fullest_table())
    expect(ann.page.locator(".g-hand .g-slot")).to_have_count(15)
    ann.check_accessibility()
    for window in (
        [size] if size != DESKTOP else [size, {"width": 1280, "height": 720}, {"width": 1920, "height": 1080}]
    ):
        ann.page.set_viewport_size(window)
        ann.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        ann.check_fit()
        assert ann.page.evaluate(CLASHES) == []


def test_a_name_that_does_not_fit_beside_its_deck_goes_under_it(visit, site):
    names, options = ["Maria Eduarda", "Alexander", "Anna-Lena", "Bartholomew"], {"decks": ["christian"] * 4}
    you = visit().sit(site.new_table("gods", ["human"] * 4, names=names, options=options))
    you.take_device(you.table()["to_move"])
    expect(you.page.locator(".g-who p")).to_have_text([re.compile("|".join(names))] * 4)
    assert clipped(you.page) == []


def test_a_spectator_sees_only_backs(visit):
    ann = sit_at(visit(), table([card("Odin"), card("Raid")], [3]).play("place Odin").live())
    expect(area(ann.page, 0).locator(".g-peek")).to_have_text("Odin")
    guest = visit()
    guest.page.goto(ann.page.url)
    expect(area(guest.page, 0).get_by_role("button", name="Face-down Entity")).to_be_visible()
    expect(guest.page.locator(".g-board")).not_to_contain_text("Odin")
    guest.check_fit()
    guest.check_accessibility()
