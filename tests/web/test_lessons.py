"""A newcomer learns each game, and looks things up."""

import pytest

from tests.web.expecting import expect
from tests.web.harness import PHONE
from tests.web.stories import HANDS, button, play

# Whether a click in the middle of each ringed thing would reach it. On a phone, the card might be in the way.
IN_SIGHT = """() => [...document.querySelectorAll('[data-pointed=better], [data-course]')].some((ring) => {
  const hex = ring.dataset.course && document.querySelector(`[data-hex=${ring.dataset.course}]`);
  const thing = hex || ring.closest('button') || ring;
  const { x, y, width, height } = thing.getBoundingClientRect();
  return thing.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""


def card(page):
    return page.get_by_role("region", name="Lesson")


def begin(visitor, title):
    visitor.page.goto("/")
    button(visitor.page.get_by_role("region", name=title), "Learn to play").click()
    expect(card(visitor.page)).to_be_visible()
    visitor.site.call("PATCH", f"tables/{visitor.table_id}", visitor.token(0), {"pace": 0})


def follow(visitor, until=0):
    """Read each page and click what it asks for, to the end or to the page with this number."""
    page, table = visitor.page, None
    while True:
        table = visitor.turn(0, table)
        for step in table["lesson"]["pages"]:
            expect(card(page).get_by_role("heading")).to_have_text(step["title"])
            if step["number"] == until:
                return table
            if not step["move"]:
                expect(page.locator("[data-pointed=shown]")).to_have_count(len(step["things"]))
                card(page).locator(".primary").click()
                continue
            visitor.eventually(IN_SIGHT)
            move = next(move for move in table["moves"] if move["text"] == step["move"]["text"])
            HANDS[table["game"]].click_move(page, move)
        if not step["move"]:
            return table


def finish(visitor, *kinds):
    """Close the lesson and make one free move."""
    page, table = visitor.page, follow(visitor)
    expect(card(page)).to_be_hidden()
    expect(page.locator("[data-pointed]")).to_have_count(0)
    play(visitor, table, *kinds)
    visitor.wait_for(lambda now: now["version"] > table["version"])
    page.goto("/")
    expect(page.get_by_text("New to it?")).to_have_count(1)


def test_delphi_is_learnt_on_a_phone(visit):
    you = visit(size=PHONE)
    begin(you, "The Oracle of Delphi")
    you.check_accessibility()
    you.check_fit()
    finish(you, "heal")


def test_the_card_game_is_learnt_despite_a_wrong_click_a_reload_and_a_restart(visit, site):
    you = visit()
    page = you.page
    begin(you, "Battle of the Gods")
    button(page, "Next").click()
    page.reload()
    expect(card(page)).to_contain_text("2 of")
    button(page, "Draw a new hand").click()
    expect(page.get_by_role("alert")).to_contain_text("Press “Keep this hand”")
    assert you.table()["version"] == 0
    you.check_accessibility()
    you.check_fit()
    button(page, "Do it for me").click()
    you.wait_for(lambda table: table["version"] > 0)
    table = follow(you, until=3)
    assert not page.locator(".notice").count()  # it goes as the page turns, and not later by itself
    HANDS["gods"].click_move(page, next(move for move in table["moves"] if move["text"] == "place Pegasus"))
    expect(page.get_by_role("alert")).to_contain_text("Pick Herakles")
    expect(page.locator(".g-hand [aria-pressed=true]")).to_have_count(0)
    follow(you, until=4)
    site.kill()
    site.start()
    page.reload()
    you.forgive_outage()
    finish(you, "pray")


def test_a_lesson_is_followed_by_keyboard_and_skipped(visit):
    you = visit()
    page, keys = you.page, you.page.keyboard
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    begin(you, "The Oracle of Delphi")
    expect(button(page, "Next")).to_be_focused()
    keys.press("Enter")
    expect(page.locator("[data-course=I10]")).to_be_attached()
    for key in ("2", "f"):  # a wrong move, after which the die is put back
        keys.press(key)
    expect(page.get_by_role("alert")).to_contain_text("Pick the red die")
    expect(page.locator("[data-source][aria-pressed=true]")).to_have_count(0)
    for key in ("1", "n", "Enter"):
        keys.press(key)
    expect(card(page)).to_contain_text("Load an offering")
    keys.press("u")
    expect(card(page)).to_contain_text("2 of")

    for key in ("g", "Tab", "Enter", "Tab", "Enter"):  # to the card, Skip, and yes
        keys.press(key)
    expect(card(page)).to_be_hidden()
    for key in ("1", "f"):
        keys.press(key)
    expect(page.get_by_role("group", name="Events")).to_contain_text("Red takes 2 favor")
    assert not [url for url in asked if "reference" in url]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("title", "free_move"), [("The Oracle of Delphi", "heal black"), ("Battle of the Gods", "place Zeus")]
)
def test_undo_and_free_moves_keep_the_page_and_the_end_is_announced(visit, title, free_move):
    you = visit()
    page, heading, undone = you.page, card(you.page).get_by_role("heading"), []
    begin(you, title)
    path, token = f"tables/{you.table_id}", you.token(0)

    def send(table, move):
        return you.site.call("POST", f"{path}/moves", token, {"version": table["version"], "move": move})

    table = you.turn()
    while (asked := table["lesson"]["pages"][-1])["move"]:
        for step in table["lesson"]["pages"][:-1]:
            expect(heading).to_have_text(step["title"])
            button(card(page), "Next").click()
        expect(heading).to_have_text(asked["title"])
        moved = send(table, asked["move"]["text"])
        if moved["you"]["can_undo"] and moved["moves"]:
            you.shows(moved)
            page.keyboard.press("u")
            table = you.turn(0, moved)
            expect(heading).to_have_text(asked["title"])
            undone.append(asked["number"])
            send(table, asked["move"]["text"])
        table = you.turn(0, table)
    assert len(undone) > 2

    reading = table["lesson"]["pages"][0]["title"]
    expect(heading).to_have_text(reading)
    table = you.shows(send(table, free_move))
    expect(heading).to_have_text(reading)
    while table["lesson"]:
        send(table, table["moves"][-1]["text"])
        table = you.turn(0, table)
    expect(card(page)).to_be_hidden()
    expect(page.get_by_role("alert")).to_contain_text("The lesson is over")


def test_a_users_own_cards_are_found_and_stay_text(visit, site):
    name = "<i>Étaín</i>"
    deck = {"name": "celtic", "cards": [{"name": name, "type": "Entity", "faith": 4, "copies": 10, "text": ""}]}
    you = visit(size=PHONE).sit(
        site.new_table("gods", ["human"] + ["novice"] * 2, options={"decks": [deck, None, None]})
    )
    button(you.page, "Rules").click()
    rules = you.page.get_by_role("dialog")
    rules.get_by_role("searchbox").fill("etain")
    expect(rules.get_by_role("listitem")).to_contain_text([f"{name} Entity · 4 Faith · 10 copies · Celtic deck"])
    button(rules, "Words on cards").click()
    expect(rules.get_by_role("heading", name="Words on cards")).to_be_visible()
    rules.get_by_role("searchbox").fill("etainx")
    expect(rules).to_contain_text("Nothing matches")
    you.check_fit()
