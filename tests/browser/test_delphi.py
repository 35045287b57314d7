"""The board of Delphi: choosing, explaining, staging, and fitting the screen."""

import pytest
from playwright.sync_api import expect

import mythtable
from tests.browser.delphi_hands import click_move, source, spot
from tests.browser.harness import DESKTOP, PHONE
from tests.delphi.scene import END, Scene


@pytest.fixture
def sit(visit, site):
    """Seats a visitor as Red in a scene, against bots."""

    def at(scene, **settings):
        game = mythtable.from_position(scene.game.position(), seed=1)
        visitor = visit(**settings).sit(site.table_from(game, ["human", *["novice"] * (game.players - 1)]))
        return visitor, visitor.page, visitor.turn()

    return at


def named(table, text):
    return next(move for move in table["moves"] if move["text"] == text)


def marked(page, mark):
    """The hexes that bear a mark, each with the mark's text."""
    pairs = page.locator(f"[data-{mark}]").evaluate_all(f"all => all.map(e => [e.dataset.{mark}, e.textContent])")
    return dict(pairs)


def crowded():
    """Four players, late in a game, with more than anybody is likely to hold."""
    rival = {"at": "K10", "looked": "K4", "favor": 12, "poseidon": 6, "ares": 6, "injuries": "red blue blue green pink"}
    return Scene(
        players=4,
        at="K10",
        ship="roomy",
        dice="red red red",
        cards="red black black pink blue yellow green green",
        equipment="salve bronze-hull water-clock pink-amulet",
        companions="achilles pan perseus",
        injuries="red red red black yellow green pink",
        statues_aboard="red black",
        offerings_aboard="blue yellow pink",
        favor=14,
        hermes=6,
        looked="K4",
        face_down={"K4": "red phi"},
        yellow=rival | {"statues_aboard": "red", "offerings_aboard": "green"},
        green=rival.copy(),
        blue=rival | {"injuries": "black"},
    )


def test_a_die_lights_its_targets_with_their_prices_and_outlives_a_reload(sit):
    visitor, page, table = sit(Scene(at="K10", dice="red blue", favor=2))
    source(page, "blue").click()
    blue = [move for move in table["moves"] if move.get("die") == "blue" and "hex" in move and move["kind"] != "look"]
    assert marked(page, "light").keys() == {move["hex"] for move in blue}
    assert marked(page, "fare") == {move["hex"]: str(move["price"]) for move in blue if move["price"]}

    page.locator('[data-recolour="green"]').click()
    green = {move["hex"] for move in blue if move.get("colour") == "green"}
    assert marked(page, "light").keys() == green
    page.reload()
    visitor.shows(table)
    expect(source(page, "blue")).to_have_attribute("aria-pressed", "true")
    assert marked(page, "light").keys() == green

    cancel = page.get_by_role("button", name="Cancel")
    for let_go in (cancel.click, lambda: page.keyboard.press("Escape"), source(page, "blue").click):
        let_go()
        expect(cancel).to_be_hidden()
        source(page, "blue").click()
    assert visitor.table()["version"] == table["version"]


def test_a_target_offers_its_cheapest_way_first_and_outlives_a_reload(sit):
    visitor, page, table = sit(Scene(at="K10", dice="yellow green", cards="red green", favor=2, ares=6))
    spot(page, "hex:K11").click()
    page.reload()
    visitor.shows(table)
    page.get_by_role("button", name="1 more").click()
    ways = page.locator(".d-offer [data-move]").evaluate_all("all => all.map(way => way.dataset.move)")
    payers = ("card:red", "green>red", "card:green>red", "yellow>red")
    assert ways == [*(f"fight {payer} K11" for payer in payers), "ares red K11"]
    visitor.check_accessibility()


def test_things_explain_themselves(sit):
    looked = {"looked": "K4", "face_down": {"K4": "red phi", "K7": "red psi"}, "yellow": {"looked": "K7"}}
    _, page, _ = sit(Scene(at="K10", dice="green", statues_aboard="pink", **looked))
    tooltip = page.get_by_role("tooltip")
    spot(page, "hex:K11").click()
    expect(tooltip).to_contain_text("The green die as red costs 1 favor, and you have 0.")
    spot(page, "hex:K4").hover()
    expect(tooltip).to_contain_text("It is Red's Φ island")
    spot(page, "hex:K7").hover()
    expect(tooltip).to_contain_text("explores it. Seen by Yellow.")
    expect(page.locator('[data-island="K4"] .d-tablet')).to_be_visible()
    expect(page.locator('[data-island="K7"] .d-tablet')).to_have_count(0)

    page.get_by_role("button", name="Blue offering").hover()
    assert marked(page, "beacon").keys() == {"F7", "G4"}
    page.get_by_role("button", name="Pink statue", exact=True).hover()
    assert marked(page, "beacon").keys() == {"D4", "F8", "O4"}

    page.locator(".d-rival").click()
    expect(page.get_by_role("region", name="Yellow's board")).to_be_visible()
    page.get_by_role("button", name="Back to your board").click()
    expect(page.get_by_role("region", name="Red's board")).to_be_visible()


def test_a_turn_by_keyboard_alone_asks_before_wasting_a_die(sit):
    visitor, page, table = sit(Scene(at="K10", dice="red pink blue", injuries="green"))

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    press("1", "s", "ArrowUp")
    expect(page.locator(":focus")).to_have_accessible_name("J10, Red sea, a target")
    press("Enter")
    table = visitor.turn(after=table)
    assert table["view"]["players"][0]["hex"] == "J10"
    expect(spot(page, "hex:J10")).to_be_focused()

    press("2", "p")
    expect(spot(page, "action:look")).to_be_focused()
    press("p", "Enter")
    table = visitor.turn(after=table)
    assert table["view"]["players"][0]["favor"] == 2

    press("e")
    expect(page.get_by_role("dialog")).to_contain_text("You still have 1 die to use.")
    press("1", "Enter")  # the dialog keeps the keys, and its first button goes back
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(source(page, "pink")).to_have_attribute("aria-pressed", "false")
    assert visitor.table()["version"] == table["version"]
    press("e", "Tab", "Enter")
    assert visitor.turn(after=table)["round"] == 2


def test_a_standing_order_takes_the_free_step(sit):
    visitor, page, table = sit(Scene(turn="yellow", aphrodite=3, hermes=4, injuries="red").play(*END))
    page.get_by_role("button", name="Always…").click()
    page.get_by_role("button", name="Advance the god nearest the top").click()
    assert visitor.turn(after=table)["view"]["players"][0]["gods"]["hermes"] == 5
    page.get_by_role("button", name="Free steps: highest god").click()
    page.get_by_role("button", name="Ask me each time").click()
    visitor.wait_for(lambda now: now["you"]["order"] is None, seat=0)


def test_a_fight_and_the_titan_are_staged(sit):
    visitor, page, table = sit(Scene(at="K10", dice="red red", shield=1, yellow={"injuries": "red " * 4}), staged=True)
    table = opened(visitor, table)
    seen = watch(page, ".d-scene")
    click_move(page, named(table, "fight red K11"))
    table = visitor.turn(after=table)
    assert any("Red against the Cyclops" in text and "Needs8or more" in text for text in seen())
    while not any(move["text"] == "end" for move in table["moves"]):
        click_move(page, table["moves"][0])
        table = visitor.turn(after=table)
    click_move(page, named(table, "end"))
    visitor.turn(after=table)
    assert any("The Titan rolls" in text and ("Hurt" in text or "Shielded" in text) for text in seen())


def test_the_final_round_is_announced(sit):
    visitor, page, table = sit(Scene(at="H8", dice="red red", done=True), staged=True)
    table = opened(visitor, table)
    seen = watch(page, ".d-banner")
    click_move(page, named(table, "sail red H9"))
    visitor.turn(after=table)
    assert any("The final round" in text for text in seen())
    expect(page.locator(".d-ribbon")).to_be_visible()


def opened(visitor, table):
    """A scene has no log, and the shell stages nothing until there is one."""
    click_move(visitor.page, named(table, "draw red"))
    return visitor.turn(after=table)


def watch(page, selector):
    """Collects the text of each such element that shows, however briefly."""
    page.evaluate(
        """selector => {
          window.seen = new Set();
          const shown = () => [...document.querySelectorAll(selector)].filter(e => e.checkVisibility());
          const note = () => shown().forEach(e => seen.add(e.textContent));
          new MutationObserver(note).observe(document.body, {childList: true, subtree: true});
        }""",
        selector,
    )
    return lambda: page.evaluate("[...seen]")


@pytest.mark.parametrize("size", [DESKTOP, {"width": 1280, "height": 720}, PHONE], ids=lambda size: size["width"])
def test_a_crowded_table_fits(sit, size):
    visitor, page, _ = sit(crowded(), size=size)
    source(page, "card:green").click()
    visitor.check_fit()
    spilled = page.locator(".d-side, .d-seat, .d-rival").evaluate_all(
        "all => all.filter(e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1).length"
    )
    assert not spilled
    if size["width"] != 1280:
        visitor.check_accessibility()


def test_a_phone_pinches_drags_and_taps(sit):
    visitor, page, table = sit(Scene(at="K10", dice="red"), size=PHONE)
    for part in (page.locator(".d-sea"), page.locator(".prompt"), source(page, "red")):
        expect(part).to_be_in_viewport(ratio=1)
    touch, target = visitor.context.new_cdp_session(page), spot(page, "hex:J10")

    def gesture(*stages):
        for kind, points in zip(("touchStart", "touchMove", "touchMove", "touchEnd"), (*stages, []), strict=True):
            fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        page.evaluate("new Promise(requestAnimationFrame)")
        return target.bounding_box()

    whole = target.bounding_box()
    close = gesture(*([(250 - reach, 290), (250 + reach, 290)] for reach in (30, 50, 70)))
    assert close["width"] > 1.5 * whole["width"]
    assert gesture([(200, 200)], [(170, 200)], [(140, 200)])["x"] < close["x"] - 20
    source(page, "red").tap()
    target.tap()
    assert visitor.turn(after=table)["view"]["players"][0]["hex"] == "J10"
