"""On a small screen, upright or sideways, what is needed next is in sight and can be pressed."""

import pytest

import mythtable
from mythtable.practice.puzzle import shipped
from tests.delphi.scene import Scene
from tests.server.people.test_practice import blundered
from tests.web.delphi_hands import sit_in, source
from tests.web.expecting import expect
from tests.web.harness import DESKTOP, PHONE
from tests.web.pseudo import texts
from tests.web.stories import button

pytestmark = pytest.mark.slow

UPRIGHT, LOW, TABLET = {"width": 360, "height": 640}, {"width": 780, "height": 340}, {"width": 820, "height": 1180}
# Its middle and the middles of its edges are on the screen, and nothing lies over them.
UNCOVERED = """thing => {
    const {x, y, width, height} = thing.getBoundingClientRect();
    return [[0.5, 0.5], [0.5, 0.08], [0.5, 0.92], [0.08, 0.5], [0.92, 0.5]].every(([across, down]) =>
        thing.contains(document.elementFromPoint(x + across * width, y + down * height)));
}"""


def in_sight(visitor, selector, count=1):
    visitor.eventually(f"""() => {{
        const all = [...document.querySelectorAll({selector!r})];
        return all.length === {count} && all.every({UNCOVERED});
    }}""")


def test_a_review_offers_to_play_on_and_can_be_closed(visit, site):
    you, table = visit(size=PHONE), site.call("POST", "records", body=blundered("delphi")[0].record())["id"]
    page = you.page
    page.goto(f"/t/{table}/replay?review=1")
    expect(page.locator(".review dl").first).to_be_visible()
    button(page, "Hide this column").click()
    for size in (TABLET, UPRIGHT, LOW):
        page.set_viewport_size(size)
        for part in (".scrubber > a", "[aria-label='Close the review']", ".d-sea"):
            in_sight(you, part)
        assert page.locator(".d-sea").bounding_box()["height"] > 250
    button(page, "On a move").click()
    button(page, "Close the review").click()
    expect(button(page, "Review")).to_be_visible()
    expect(page.locator("main[data-shown='1']")).to_be_visible()
    expect(page.locator(".coach, .chart")).to_have_count(0)


def test_playing_on_from_a_rivals_error_keeps_ones_own_seat(visit, site):
    made = site.new_table("delphi", ["human", "random"], options={"max_rounds": 1}, pace=0)
    you = visit().sit(made)
    while not (now := you.wait_for(lambda table: table["moves"] or table["over"], 0))["over"]:
        move = {"version": now["version"], "move": now["moves"][-1]["text"]}
        site.call("POST", f"tables/{made['id']}/moves", you.token(0), move)
    moments = site.call("GET", f"tables/{made['id']}/replay")["moments"]
    rivals = next(number for number, moment in enumerate(moments) if moment["to_move"] == 1)
    page = you.page
    page.goto(f"/t/{made['id']}/replay?moment={rivals}")
    link, eyes = page.get_by_role("link", name="Play on from here"), page.get_by_label("Whose view")
    eyes.select_option("1")
    assert link.get_attribute("href").endswith("seat=1")
    eyes.select_option("mover")  # as the review does at each error
    expect(page.locator("main[data-seat='1']")).to_be_visible()
    link.click()
    button(page, "Start the game").click()
    page.wait_for_url("**/t/*")
    assert [seat["player"] for seat in you.table()["seats"]] == ["human", "random"]


def test_the_result_shows_every_standing_and_button(visit, site):
    game = mythtable.new_game("gods", players=5, seed=3, goal=3)
    you = visit(size=PHONE).sit(site.table_from(game, ["novice"] * 5, pace=0))
    for size in (PHONE, UPRIGHT, LOW):
        you.page.set_viewport_size(size)
        in_sight(you, ".standings tbody tr", 5)
        in_sight(you, ".result .actions > *", 4)
        in_sight(you, ".verdict h3")


def test_the_hand_over_screen_fits_sideways(visit, site):
    you = visit(size=PHONE).sit(site.new_table("gods", ["human"] * 3))
    you.page.set_viewport_size(LOW)
    in_sight(you, ".curtain > :is(h2, button, a)", 4)


@pytest.mark.parametrize("size", [UPRIGHT, LOW], ids=["upright", "sideways"])
def test_the_lessons_equipment_is_all_in_sight(visit, site, size):
    made = site.call("POST", "tables", body={"game": "delphi", "lesson": True, "pace": 0})
    you = visit(size=PHONE)
    you.page.set_viewport_size(size)
    now = you.sit(made).turn()
    while not (move := now["lesson"]["pages"][-1]["move"]["text"]).startswith("take"):
        site.call("POST", f"tables/{made['id']}/moves", you.token(0), {"version": now["version"], "move": move})
        now = you.turn(after=now)
    in_sight(you, ".d-tray .d-card", 6)
    in_sight(you, ".lesson-task")


def test_picking_up_a_die_brings_the_sea_into_sight(visit):
    you = sit_in(visit(size=PHONE), Scene(players=4, at="K10", dice="red blue"))
    for size, die in ((PHONE, "red"), (UPRIGHT, "blue")):
        you.page.set_viewport_size(size)
        you.page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
        source(you.page, die).tap()
        in_sight(you, ".d-sea")


@pytest.mark.parametrize("size", [UPRIGHT, LOW], ids=["upright", "sideways"])
def test_a_hint_covers_neither_its_target_nor_its_button(visit, size):
    you = visit(size=PHONE)
    you.page.set_viewport_size(size)
    sit_in(you, Scene(at="K10", dice="red blue", favor=2))
    button(you.page, "Hint", exact=True).click()
    you.page.locator("[data-advice^='favor'], [data-advice^='draw']").first.click()
    in_sight(you, ".d-seat [data-spot^='action'][data-pointed]")
    in_sight(you, ".coach .chosen > .button")
    assert you.page.evaluate("document.documentElement.scrollWidth") == size["width"]


def test_a_puzzle_opens_with_ones_own_entity_in_sight(visit):
    you = visit(size=PHONE)
    puzzle = next(one for one in shipped("gods").values() if one.game("gods").players > 3)
    you.page.goto(f"/puzzles/gods/{puzzle.id}")
    in_sight(you, ".g-area[data-chair='0'] .g-piles")


def test_the_workshop_speaks_of_dropping_files_only_on_a_desktop(visit):
    for size in (PHONE, DESKTOP):
        page = visit(size=size).page
        page.goto("/workshop")
        assert ("drop" in button(page, "Your spreadsheet").inner_text()) == (size == DESKTOP)


@pytest.mark.parametrize(("name", "words"), [("delphi", "(key 1)"), ("gods", "Click to look")])
def test_tooltips_speak_of_keys_and_clicks_only_on_a_desktop(visit, site, name, words):
    made = site.call("POST", "tables", body={"game": name, "lesson": True})
    for size in (PHONE, DESKTOP):
        you = visit(size=size).sit(made)
        you.turn()
        assert any(words in text for text in texts(you.page, tooltips_in="main")) == (size == DESKTOP)
