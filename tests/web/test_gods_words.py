"""Every word of Battle of the Gods and of the workshop comes from the catalogue."""

import json
import re
from functools import cache

import pytest

import mythtable
from mythtable.core.messages import capitalised
from mythtable.gods.rules.setup import open_deck
from mythtable.gods.workshop.printing.wording import paragraphs
from mythtable.registry import WORKSHOP
from tests.cli.test_deck_commands import FAULTY
from tests.gods.scene import DECKS, RING, SWORD, accessory, battle
from tests.pseudo import with_plain_words
from tests.web.expecting import expect
from tests.web.gods_hands import area, card_in, click_move, pick_up, sit_at
from tests.web.harness import DESKTOP, PHONE
from tests.web.pseudo import bypassing
from tests.web.test_gods_play import STORIES, steps_of

pytestmark = pytest.mark.slow

# Notes each text that passes over the table or through the prompt.
WATCH = """() => {
  window.passing = new Set();
  new MutationObserver(() => {
    for (const one of document.querySelectorAll(":is(.g-stage, .prompt-text) :not([translate=no], [translate=no] *)")) {
      for (const node of one.childNodes) if (node.data) passing.add(node.data);
    }
  }).observe(document.querySelector(".g-board"), { subtree: true, childList: true });
}"""


def card_language(*decks):
    """The names and texts of these decks, as they are written and as they are printed."""
    return _card_language(json.dumps(decks))


@cache
def _card_language(decks):
    found = set()
    for deck in map(open_deck, json.loads(decks)):
        found |= {deck.name, deck.title}
        for card in deck.cards:
            printed = ("".join(words for words, _ in runs) for runs in paragraphs(card))
            quoted = re.findall(r"[^.: ][^.:]*\.", card.text)  # a prompt may quote one sentence
            found |= set(re.findall(r"\d (\w+) counter", card.text))  # their names are the designer's
            found |= {card.name, card.text, *card.tags, *printed, *quoted, *map(capitalised, quoted)}
    return found


def check_board(page, table):
    assert bypassing(page, *card_language(*table["view"]["decks"]), tooltips_in=".g-board") == []


def check_dialog(page, opener, table):
    opener.click()
    expect(page.get_by_role("dialog").last).to_be_visible()
    assert bypassing(page, *card_language(*table["view"]["decks"])) == []
    page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("story", "size"), [("redraw", DESKTOP), pytest.param("battle", PHONE, marks=pytest.mark.slow), ("curios", DESKTOP)]
)
def test_each_prompt_and_each_held_card(pseudo_visit, story, size):
    start, script = STORIES[story]
    ann, now = sit_at(pseudo_visit(size=size), start()), None
    for _, text in script:
        now = ann.turn(after=now)
        move = next(move for move in now["moves"] if move["text"] == text)
        pick_up(ann.page, move)
        check_board(ann.page, now)
        ann.page.keyboard.press("Escape")
        click_move(ann.page, move)
    ann.wait_for(lambda later: later["version"] > now["version"])
    assert steps_of(ann)[-len(script) :] == [text for _, text in script]
    ann.check_fit()


def test_a_seeded_game_and_its_piles(pseudo_visit, site):
    ann = pseudo_visit().sit(site.new_table("gods", ["human", "novice", "novice"], options={"goal": 3}))
    page, bot, now = ann.page, mythtable.new_bot("adept", seed=1), ann.turn()
    for pile in page.locator(".g-area:not([data-seat='2']) [data-pile]").all():
        check_dialog(page, pile, now)
    while not now["over"]:
        check_board(page, now)
        record = site.call("GET", f"tables/{ann.table_id}/record", ann.token(0))
        chosen = bot.choose(mythtable.from_position(record["position"], seed=0).view(0))
        click_move(page, next(move for move in now["moves"] if move["text"] == chosen.text))
        now = ann.turn(after=now)
    expect(page.get_by_role("dialog")).to_be_visible()
    check_board(page, now)


def test_the_close_ups_of_a_phone(pseudo_visit):
    wand = accessory("Wand", "Active: +1 Faith. Active: +2 Faith.")
    scene = battle([3, 4, SWORD, SWORD, SWORD, SWORD, RING, wand], [3])
    scene.play(*(f"equip {name} on Ann" for name in ("Sword", "Sword", "Sword", "Sword", "Ring", "Wand")))
    ann = sit_at(pseudo_visit(size=PHONE), scene.live())
    page, now = ann.page, ann.turn()
    for opener in (".g-worn .g-touch", ".g-entity .g-touch"):
        check_dialog(page, area(page, 0).locator(opener).first, now)
    card_in(page, "hand", "Plain 4").tap()
    expect(page.locator(".g-refusal")).to_be_visible()
    check_board(page, now)


def test_what_is_acted_out(pseudo_visit):
    ann = sit_at(pseudo_visit(staged=True), battle([3, SWORD], [5], [2], island=2).live())
    now = ann.turn()
    ann.page.evaluate(WATCH)
    while now["round"] == 1:
        click_move(
            ann.page, min(now["moves"], key=lambda move: move["text"] != "equip Sword on Ann" and move["kind"] != "end")
        )
        now = ann.turn(after=now)
    passing = ann.page.evaluate("[...passing]")
    assert len(passing) > 5
    assert with_plain_words(passing, *card_language(*now["view"]["decks"])) == []


def press(page, symbol):
    """The button with this icon, since its words are in no language that the test knows."""
    page.locator(f".button:has(use[href='#{symbol}']):visible").last.click()


def test_the_workshop_from_its_start_to_a_saved_deck(pseudo_visit):
    page = pseudo_visit().page
    data = {"Celtic", *card_language(*DECKS, WORKSHOP.starter())}
    page.goto("/workshop")
    expect(page.locator(".tile").first).to_be_visible()
    assert bypassing(page, *data) == []
    page.locator(".tile").first.click()
    expect(page.locator(".sound")).to_be_visible()
    page.get_by_role("combobox").fill("On Play: ")
    expect(page.get_by_role("option").first).to_be_visible()
    assert bypassing(page, *data) == []
    press(page, "undo")
    for symbol in ("download", "more", "link"):
        press(page, symbol)
        expect(page.get_by_role("dialog")).to_be_visible()
        assert bypassing(page, *data, "http") == []  # the advice on sharing names an address
        page.keyboard.press("Escape")
    for symbol in ("fit", "plus"):  # the cards' back, and pasting cells
        press(page, "more")
        page.locator(f"dialog .deck-action:has([href='#{symbol}'])").click()
        expect(page.locator(".cropping, .pasted-text")).to_be_visible()
        assert bypassing(page, *data) == []
        page.keyboard.press("Escape")
    guest = pseudo_visit(size=PHONE).page
    guest.goto(page.url)
    expect(guest.locator(".face").first).to_be_visible()
    assert bypassing(guest, *data) == []
    page.goto("/workshop")
    edited = page.locator("a.tile .meaning").last.inner_text()  # the browser words a date
    assert bypassing(page, *data, edited) == []


def test_the_mistakes_of_a_sheet(pseudo_visit):
    page = pseudo_visit().page
    page.goto("/workshop")
    page.locator("input[type=file]").set_input_files(
        {"name": "x.csv", "mimeType": "text/csv", "buffer": FAULTY.encode()}
    )
    news = page.get_by_role("alert").inner_text()  # first, since it soon goes
    expect(page.locator(".mistakes .button").first).to_be_visible()
    # A mistake quotes the sheet, and the words of the card language that would mend it.
    data = {*re.findall("[A-Za-z]+", FAULTY), "draw", "Follower", "Accessory", "Spell"}
    assert bypassing(page, *data) == []
    press(page, "play")
    expect(page.get_by_role("alert")).not_to_have_text(news)
    assert bypassing(page, *data) == []


def test_a_balance_run(pseudo_visit):
    page = pseudo_visit().page
    page.goto("/workshop")
    page.locator(".tile").last.click()
    page.route("**/workshop/runs", lambda call: call.continue_(post_data=call.request.post_data_json | {"games": 2}))
    press(page, "scales")
    expect(page.locator(".run-controls")).to_be_visible()
    assert bypassing(page, "Yoruba") == []
    press(page, "scales")
    expect(page.locator(".seed")).to_be_visible()
    assert bypassing(page, "Yoruba") == []
