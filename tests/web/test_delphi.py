"""The board of Delphi: choosing, explaining, staging, and fitting the screen."""

import re
from itertools import pairwise

import pytest

from tests.delphi.scene import END, Scene
from tests.web.delphi_hands import click_move, sit_in, source, spot
from tests.web.expecting import expect
from tests.web.harness import DESKTOP, PHONE, SIDEWAYS

AXES = (("x", "width"), ("y", "height"))


@pytest.fixture
def sit(visit):
    """Seats a visitor as Red in a scene, against bots."""

    def at(scene, **settings):
        visitor = sit_in(visit(**settings), scene)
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
    _, page, _ = sit(Scene(at="K10", dice="green", statues_aboard="pink", companions="aias", **looked))
    tooltip = page.get_by_role("tooltip")
    spot(page, "hex:K11").click()
    expect(tooltip).to_contain_text("The green die as red costs 1 favor, and you have 0.")
    spot(page, "hex:K4").hover()
    expect(tooltip).to_contain_text("It is Red's Φ island")
    spot(page, "hex:K7").hover()
    expect(tooltip).to_contain_text("explores it. Seen by Yellow.")
    spot(page, "hex:N10").hover()
    expect(tooltip).to_contain_text("Companions left: Helena (demigod) and Pan (creature).")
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


def test_the_next_target_is_the_cheapest(sit):
    _, page, _ = sit(Scene(at="K10", dice="red", favor=3))
    source(page, "red").click()
    fares, met = marked(page, "fare"), []
    for _ in marked(page, "light"):
        page.keyboard.press("n")
        met.append(int(fares.get(page.locator(":focus").get_attribute("data-hex"), 0)))
    assert met == sorted(met)
    assert met[0] < met[-1]


def test_the_hexes_show_the_names_that_the_log_uses(sit):
    _, page, table = sit(Scene(at="K10", dice="red"))
    assert not marked(page, "name")
    page.get_by_role("button", name="Name the hexes").click()
    assert marked(page, "name") == {name: name for name in table["view"]["board"]}
    plate, space = page.locator('[data-name="E9"]').bounding_box(), spot(page, "hex:E9").bounding_box()
    assert all(0 < plate[at] + plate[side] / 2 - space[at] < space[side] for at, side in AXES)
    page.keyboard.press("h")
    page.get_by_role("button", name="Blue offering").hover()
    assert marked(page, "name").keys() == {"F7", "G4"}


def test_a_look_that_only_one_die_can_pay_for_does_not_ask_how(sit):
    visitor, page, table = sit(Scene(at="K10", dice="red", face_down={"K4": "red phi", "K7": "red psi"}))
    spot(page, "action:look").click()
    spot(page, "hex:K4").click()
    assert not visitor.turn(after=table)["view"]["players"][0]["dice"]


def test_no_tooltip_outlives_the_move_that_it_offered(sit):
    visitor, page, table = sit(Scene(at="K10", dice="red blue"))
    spot(page, "hex:J10").hover()  # a mouse that rests elsewhere may take the tooltip away
    for key in ("1", "s", "ArrowUp"):
        page.keyboard.press(key)
    expect(page.get_by_role("tooltip")).to_contain_text("Sail to J10")
    page.keyboard.press("Enter")
    visitor.turn(after=table)
    expect(page.get_by_text("Sail to J10")).to_have_count(0)


def test_a_click_redraws_only_what_it_changes(sit):
    visitor, page, table = sit(crowded())
    page.evaluate(
        """() => {
          window.redrawn = [];
          const watcher = new MutationObserver(all => redrawn.push(...all.map(one => one.target.outerHTML)));
          const still = ".d-rivals, .d-display, .d-tasks, .d-burdens h3, .d-seat h2, .d-chart > :nth-child(-n + 2)";
          for (const part of document.querySelectorAll(still)) watcher.observe(part, {childList: true, subtree: true});
        }"""
    )
    click_move(page, named(table, "favor red"))
    visitor.turn(after=table)
    assert page.evaluate("redrawn") == []


def test_a_standing_order_takes_the_free_step(sit):
    visitor, page, table = sit(Scene(turn="yellow", aphrodite=3, hermes=4, injuries="red").play(*END))
    page.get_by_role("button", name="Always…").click()
    page.get_by_role("button", name="Advance the god nearest the top", exact=True).click()
    assert visitor.turn(after=table)["view"]["players"][0]["gods"]["hermes"] == 5
    page.get_by_role("button", name="Free steps: highest god").click()
    page.get_by_role("button", name="Ask me each time").click()
    visitor.wait_for(lambda now: now["you"]["order"] is None, seat=0)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_fight_and_the_titan_can_be_read_and_move_only_if_motion_is_welcome(sit, motion):
    scene = Scene(at="K10", dice="red red", shield=1, yellow={"injuries": "red " * 4})
    visitor, page, table = sit(scene, staged=True, reduced_motion=motion)
    seen, moved = watch(page, ".d-scene"), watch_motion(page)
    table = opened(visitor, table)
    click_move(page, named(table, "fight red K11"))
    table = visitor.turn(after=table)
    assert seen(r"Red against the red Cyclops.*Needs 8 or more\d(Victory|Too low)") > 250
    while not any(move["text"] == "end" for move in table["moves"]):
        click_move(page, table["moves"][0])
        table = visitor.turn(after=table)
    click_move(page, named(table, "end"))
    visitor.turn(after=table)
    assert seen(r"The Titan rolls.*(Hurt|Shielded)") > 2000
    assert bool(moved()) == (motion != "reduce"), moved()


def test_the_titans_injuries_wait_for_its_die_and_the_discard_for_its_scene(sit):
    scene = Scene(dice="red", injuries="red red blue blue green pink", yellow={"injuries": "red " * 4})
    visitor, page, table = sit(scene, staged=True)
    page.evaluate(
        """() => {
          window.counts = [];
          const count = selector => document.querySelectorAll(selector).length;
          const note = () => counts.push([count(".d-titan-die .on"), count(".d-wound")]);
          new MutationObserver(note).observe(document.body, {childList: true, subtree: true});
        }"""
    )
    seen = watch(page, ".d-titan, .d-tray")
    click_move(page, named(table, "end"))
    visitor.turn(after=table)
    counts = page.evaluate("counts")
    landed = next(place for place, (pips, _) in enumerate(counts) if pips)
    assert max(wounds for _, wounds in counts[:landed]) == 6 < counts[landed][1]
    assert seen("The Titan rolls")
    assert not seen("See the sea.*The Titan rolls")
    expect(page.locator(".d-tray")).to_be_visible()


def test_each_companion_has_a_picture_of_its_own(sit):
    _, page, _ = sit(Scene())
    pictures = page.evaluate(
        """async legend => {
          const {gear} = await import(new URL("delphi/pieces.js", document.querySelector("script[src]").src));
          const symbol = name => gear(legend, "companion", name).face().querySelector("use").getAttribute("href");
          return Object.keys(legend.companions).map(name => document.querySelector(symbol(name)).innerHTML);
        }""",
        Scene().game.view(0)._knowledge.legend(),
    )
    assert len(set(pictures)) == 18


def test_the_final_round_is_announced(sit):
    visitor, page, table = sit(Scene(at="H8", dice="red red", done=True), staged=True)
    table = opened(visitor, table)
    seen = watch(page, ".d-banner")
    click_move(page, named(table, "sail red H9"))
    visitor.turn(after=table)
    assert seen("The final round") > 2000
    expect(page.locator(".d-ribbon")).to_be_visible()


def test_a_rival_who_is_home_is_shown_so(sit):
    scene = Scene(turn="yellow", players=3, yellow={"at": "H8", "dice": "red", "done": True}).play("sail red H9")
    _, page, _ = sit(scene)
    expect(page.locator(".d-rival").first).to_contain_text("Back at Zeus.")


def opened(visitor, table):
    """A scene has no log, and the shell stages nothing until there is one."""
    click_move(visitor.page, named(table, "draw red"))
    return visitor.turn(after=table)


def watch(page, selector):
    """Gives a function from a pattern to the milliseconds for which such an element has shown words that match."""
    page.evaluate(
        """selector => {
          window.seen = [];
          const strictly = {visibilityProperty: true};
          const shown = () => [...document.querySelectorAll(selector)].filter(e => e.checkVisibility(strictly));
          window.note = () => seen.push([performance.now(), shown().map(e => e.textContent).join(" ")]);
          new MutationObserver(note).observe(document.body, {childList: true, subtree: true});
        }""",
        selector,
    )

    def time_shown(pattern):
        notes = page.evaluate("note(), seen")
        return sum(end - start for (start, text), (end, _) in pairwise(notes) if re.search(pattern, text))

    return time_shown


def watch_motion(page):
    """Collects all that is animated, by a script or by a style sheet."""
    page.evaluate(
        """() => {
          window.moved = [];
          const note = element => moved.push(element.getAttribute("class"));
          for (const type of ["animationstart", "transitionrun"]) addEventListener(type, e => note(e.target), true);
          const { animate } = Element.prototype;
          Element.prototype.animate = function (...parts) { return note(this), animate.apply(this, parts); };
        }"""
    )
    return lambda: page.evaluate("moved")


@pytest.mark.parametrize("sizes", [[DESKTOP, {"width": 1280, "height": 720}], [PHONE]], ids=["desktop", "phone"])
def test_a_crowded_table_fits(sit, sizes):
    visitor, page, _ = sit(crowded(), size=sizes[0])
    source(page, "card:green").click()
    visitor.check_accessibility()
    for size in sizes:
        page.set_viewport_size(size)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        visitor.check_fit()
        spilled = page.locator(".d-side, .d-seat, .d-rival").evaluate_all(
            "all => all.filter(e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1).length"
        )
        assert not spilled


def test_a_phone_pinches_drags_and_taps(sit):
    visitor, page, table = sit(Scene(at="K10", dice="red"), size=PHONE)
    for part in (page.locator(".d-sea"), page.locator(".prompt"), source(page, "red")):
        expect(part).to_be_in_viewport(ratio=1)
    touch, target = visitor.context.new_cdp_session(page), spot(page, "hex:J10")

    def gesture(*stages):
        for kind, points in zip(("touchStart", "touchMove", "touchMove", "touchEnd"), (*stages, []), strict=True):
            fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
            if not fingers:
                page.wait_for_timeout(150)  # lifted in mid-stroke it is a fling, and Chromium swallows the next tap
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


def test_a_phone_turned_sideways_has_the_sea_beside_the_dice(sit):
    visitor, page, table = sit(Scene(at="K10", dice="red"), size=SIDEWAYS)
    visitor.check_fit()
    for part in (page.locator(".d-sea"), page.locator(".prompt"), source(page, "red")):
        expect(part).to_be_in_viewport(ratio=1)
    assert page.locator(".d-sea").bounding_box()["height"] > 0.8 * SIDEWAYS["height"]
    source(page, "red").tap()
    spot(page, "hex:J10").tap()
    assert visitor.turn(after=table)["view"]["players"][0]["hex"] == "J10"


def test_a_phone_comes_close_while_a_die_is_in_hand(sit):
    visitor, page, table = sit(Scene(at="K10", dice="red blue", favor=2), size=PHONE)
    target = spot(page, "hex:J10")
    whole = target.bounding_box()
    laid_out = page.locator(".d-chart").evaluate("chart => chart.offsetWidth")
    source(page, "red").tap()
    assert page.locator(".d-chart").evaluate("chart => chart.offsetWidth") == laid_out  # or the tap would be slow
    assert whole["width"] < 35 < 43.5 < target.bounding_box()["width"]
    for name in {"K10", *marked(page, "light")} - marked(page, "fare").keys():
        expect(spot(page, f"hex:{name}")).to_be_in_viewport(ratio=0.99)
    target.tap()
    visitor.turn(after=table)
    assert target.bounding_box() == whole

    page.get_by_role("button", name="Zoom in").tap()
    chosen = target.bounding_box()["width"]
    for _ in ("pick up", "put down"):
        source(page, "blue").tap()
        assert target.bounding_box()["width"] == pytest.approx(chosen, abs=0.1)


def test_a_close_view_counts_the_targets_that_it_leaves_out(sit):
    _, page, _ = sit(Scene(at="K10", dice="red", favor=9), size=PHONE)
    source(page, "red").tap()
    window = page.locator(".d-window").bounding_box()
    lit = page.locator("[data-light]").evaluate_all("all => all.map((one) => one.getBoundingClientRect().toJSON())")
    sides = (("x", "width"), ("y", "height"))
    seen = [box for box in lit if all(0 <= box[at] + box[side] / 2 - window[at] <= window[side] for at, side in sides)]
    whole = page.get_by_role("button", name="Show the whole sea")
    expect(whole).to_have_attribute("data-unseen", str(len(lit) - len(seen)))
    whole.tap()
    expect(page.locator("[data-unseen]")).to_have_count(0)
    expect(page.locator("[data-light]")).to_have_count(len(lit))


def test_a_phone_that_is_scrolled_down_still_shows_a_fight(sit):
    scene = Scene(at="K10", dice="red", favor=2).play("fight red K11", "battle 3")
    _, page, _ = sit(scene, size=PHONE)
    page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
    expect(page.locator(".d-sea")).not_to_be_in_viewport(ratio=0.5)
    expect(page.locator(".d-fight")).to_be_in_viewport(ratio=1)


def test_used_dice_lie_in_the_hub_until_they_are_rolled(sit):
    you, page, table = sit(Scene(dice="red blue blue", cards="green"))
    used = page.locator(".d-wheel .d-used-die")
    for text in ("favor blue", "favor card:green", "favor red"):
        click_move(page, named(table, text))
        table = you.turn(after=table)
    assert [die.get_attribute("aria-label") for die in used.all()] == ["Used blue die", "Used red die"]
    page.keyboard.press("u")
    expect(used).to_have_count(1)
    click_move(page, named(you.turn(after=table), "end"))
    expect(used).to_have_count(0)
