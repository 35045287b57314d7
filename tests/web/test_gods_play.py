"""Battle of the Gods, played through the page."""

import pytest

import mythtable
from mythtable.gods.rules import flow, moves
from tests.gods.scene import (
    BLESS,
    BOB,
    BOLT,
    CAT,
    DOOM,
    HEX,
    RING,
    SWORD,
    WARD,
    Seat,
    accessory,
    battle,
    entity,
    spell,
    table,
)
from tests.web.expecting import expect
from tests.web.gods_hands import area, card_in, click_move, sit_at
from tests.web.harness import DESKTOP, PHONE, SIDEWAYS

PRIEST = entity("Priest", 3, "Active: +1 Faith. Active: a chosen rival gets -1 Faith.")
SPELLS = [
    spell("Maybe", "You may summon 1 Follower. You may summon 2 Followers."),
    spell("Smite", "+1 Faith. A chosen rival gets -1 Faith. Destroy a chosen Accessory."),
    spell("Rust", "Destroy a chosen Accessory."),
    spell("Seek", "Fetch a Relic Accessory from your deck. Fetch a card from your discard pile. Discard 1 card."),
    spell("Heir", "Replace your Entity. Replace your Entity."),
]


def long_turn():
    ann = Seat([PRIEST, 4, SWORD, HEX, BOLT, *SPELLS], deck=[RING], discards=[BLESS, WARD])
    return battle(ann, [3], [3]).live()


TOLL = entity("Toll", 3, "Whenever a rival plays an Accessory, that player gets -1 Faith unless they discard 1 card.")
DRUM = entity("Drum", 3, "On Play: put 2 rage counters on this card.")
CURIOS = [
    spell("Fork", "Choose up to two: +3 Faith next round; flip a coin and summon 1 Follower; or draw 2 cards."),
    spell("Tithe", "Sacrifice up to 3 Followers. +2 Faith for each Follower sacrificed this way."),
    spell("Scry", "Look at the top 3 cards of your deck. Put 1 of them into your hand."),
    spell("Spy", "A chosen opponent reveals their hand. Choose a Spell from it. They discard it."),
    spell("Unearth", "Play an Accessory from your discard pile."),
    spell("Purge", "Discard up to 2 cards. Roll a d6. A chosen rival cannot draw cards this round."),
]


def curious_turn():
    ann = Seat([DRUM, *CURIOS, BLESS, WARD], discards=[SWORD, RING], reserve=3)
    return battle(ann, [TOLL, BOLT, DOOM, HEX], [3]).live()


# Each story: its game, and Ann's moves with the step that asks for each.
STORIES = {
    "redraw": (lambda: mythtable.new_game("gods", seed=1), [("mulligan", "mulligan")]),
    "keep": (lambda: mythtable.new_game("gods", seed=1), [("mulligan", "keep")]),
    "pray": (lambda: table([3]).live(), [("turn", "pray")]),
    "enter": (lambda: table([3]).live(), [("turn", "place Plain 3"), ("turn", "end")]),
    "battle": (
        long_turn,
        [
            ("turn", "equip Sword on Ann"),
            ("turn", "equip Hex on Bob"),
            ("turn", "cast Bolt on Cat"),
            ("turn", "use Priest (1)"),
            ("turn", "use Priest (2) on Bob"),
            ("turn", "cast Maybe"),
            ("may", "accept"),
            ("may", "decline"),
            ("turn", "cast Smite"),
            ("choose", "choose Cat"),
            ("choose-card", "choose Ann's Hex"),
            ("turn", "cast Rust on Ann's Sword"),
            ("turn", "cast Seek"),
            ("fetch-from-deck", "fetch Ring"),
            ("fetch-from-discards", "fetch Ward"),
            ("discard", "discard Ring"),
            ("turn", "cast Heir"),
            ("replace", "place Plain 4"),
            ("replace", "pass"),
        ],
    ),
    "curios": (
        curious_turn,
        [
            ("turn", "cast Fork"),
            ("choose-option", "option 1"),
            ("choose-option", "decline"),
            ("turn", "cast Tithe"),
            ("choose-number", "number 2"),
            ("turn", "cast Scry"),
            ("pick", "pick Pebble"),
            ("turn", "cast Spy on Bob"),
            ("pick", "pick Doom"),
            ("turn", "cast Unearth"),
            ("pick", "pick Sword"),
            ("play", "equip Sword on Ann"),
            ("may", "accept"),
            ("discard", "discard Ward"),
            ("turn", "cast Purge"),
            ("pick", "pick Bless"),
            ("pick", "pass"),
            ("choose", "choose Bob"),
        ],
    ),
}


def steps_of(visitor):
    record = visitor.site.call("GET", f"tables/{visitor.table_id}/record", visitor.token(0))
    return [text for seat, text in record["steps"] if seat == 0]


@pytest.mark.parametrize(
    ("story", "size"),
    [
        *((story, PHONE if story == "curios" else DESKTOP) for story in STORIES),
        pytest.param("battle", SIDEWAYS, marks=pytest.mark.slow),
    ],
)
def test_each_move_is_made_by_touching_things(visit, story, size):
    start, script = STORIES[story]
    ann, now = sit_at(visit(size=size), start()), None
    for step, text in script:
        now = ann.turn(after=now)
        assert now["aids"]["decision"]["step"] == step
        if text == "discard Ring":
            expect(ann.page.locator(".g-asker button")).to_have_accessible_name("More about Seek")
        click_move(ann.page, next(move for move in now["moves"] if move["text"] == text))
    ann.wait_for(lambda later: later["version"] > now["version"])
    assert steps_of(ann)[-len(script) :] == [text for _, text in script]
    ann.check_fit()


def test_counters_effects_known_cards_and_the_card_that_asks_can_be_read(visit):
    game = curious_turn()
    for text in ("cast Fork", "option 1", "decline", "cast Scry", "pick Pebble", "cast Unearth", "pick Sword"):
        game.play(text)
    game.play("equip Sword on Ann")
    ann = sit_at(visit(), game)
    page, own = ann.page, area(ann.page, 0)
    ann.turn()
    expect(page.locator(".prompt-text")).to_contain_text("Will you pay? Discard a card.")
    expect(own.locator(".g-entity .g-counters")).to_have_text("2")
    ann.check_accessibility()
    for opener, words in (
        (page.locator(".g-asker button"), "Whenever a rival plays an Accessory"),
        (own.locator(".g-entity .g-touch"), "It has 2 rage counters."),
        (own.locator("[data-token=next-round] .g-touch"), "It waits for the next round."),
        (own.locator(".g-ends"), "From the top down"),
    ):
        opener.click()
        expect(page.get_by_role("dialog")).to_contain_text(words)
        page.keyboard.press("Escape")
    expect(area(page, 1).locator(".g-ends")).to_be_hidden()


def test_the_stories_cover_every_kind_of_move_and_prompt():
    kinds = {move.kind for move in vars(moves).values() if isinstance(move, moves.GodsMove)}
    for seed in range(20):
        game, bot = mythtable.new_game("gods", players=5, seed=seed), mythtable.new_bot("random", seed=seed)
        while not game.over:
            kinds |= {move.kind for move in game.moves()}
            game.play(bot.choose(game.view(game.to_move)))
    told = [line for _, script in STORIES.values() for line in script]
    assert {text.split()[0] for _, text in told} == kinds | {"option", "number", "pick"}
    assert {step for step, _ in told} == {"turn", *flow.CHOICES}


@pytest.mark.slow
def test_a_whole_game_by_clicking(visit, site):
    ann = visit().sit(site.new_table("gods", ["human", "novice", "novice"], options={"goal": 6}))
    bot, now = mythtable.new_bot("adept", seed=1), ann.turn()
    while not now["over"]:
        record = site.call("GET", f"tables/{ann.table_id}/record", ann.token(0))
        chosen = bot.choose(mythtable.from_position(record["position"], seed=0).view(0))
        click_move(ann.page, next(move for move in now["moves"] if move["text"] == chosen.text))
        now = ann.turn(after=now)
    expect(ann.page.get_by_role("dialog")).to_contain_text("Rounds won")


def test_a_card_is_only_picked_up_and_can_be_put_back(visit):
    ann = sit_at(visit(), battle([3, BOLT, BLESS], [3], [3]).live())
    page, version = ann.page, ann.turn()["version"]
    bolt, lit = card_in(page, "hand", "Bolt"), page.locator(".g-area[data-aiming=lit]")
    for put_back in (
        bolt.click,
        page.get_by_role("button", name="Cancel").click,
        lambda: page.keyboard.press("Escape"),
    ):
        bolt.click()
        expect(lit).to_have_count(2)
        put_back()
        expect(lit).to_have_count(0)
    card_in(page, "hand", "Bless").dblclick()
    assert ann.table()["version"] == version


def test_a_double_click_on_a_confirmation_does_not_end_the_turn(visit):
    ann = sit_at(visit(), battle([1, BLESS], [9]).live())
    now = ann.turn()
    card_in(ann.page, "hand", "Bless").click()
    ann.page.get_by_role("button", name="Cast Bless").click()
    now = ann.turn(after=now)
    ann.page.mouse.down(click_count=2)
    ann.page.mouse.up(click_count=2)
    expect(ann.page.get_by_role("button", name="Give up this battle")).to_be_visible()
    assert ann.table()["version"] == now["version"]


def test_a_reload_keeps_the_card_in_the_air(visit):
    ann = sit_at(visit(), battle([3, BOLT], [3], [3]).live())
    now = ann.turn()
    card_in(ann.page, "hand", "Bolt").click()
    ann.page.reload()
    expect(card_in(ann.page, "hand", "Bolt")).to_have_attribute("aria-pressed", "true")
    area(ann.page, CAT).locator(".g-entity").click()
    ann.turn(after=now)
    assert steps_of(ann)[-1] == "cast Bolt on Cat"


def test_what_cannot_be_used_says_why(visit):
    game = battle([3, 4, HEX], [3, WARD], first=BOB).play("cast Ward", "end").live()
    page = sit_at(visit(), game).page
    card_in(page, "hand", "Plain 4").click()
    expect(page.get_by_label("Your move")).to_contain_text("already entered this battle")
    page.keyboard.press("Escape")
    card_in(page, "hand", "Hex").click()
    area(page, BOB).locator("h2").click()
    expect(page.get_by_role("tooltip")).to_have_text("Bob's Entity is shielded.")


def test_faith_is_explained_card_by_card(visit):
    game = battle([3, SWORD, BLESS], [9]).live()
    game.play("equip Sword on Ann")
    game.play("cast Bless")
    page = sit_at(visit(), game).page
    page.get_by_role("button", name="7 Faith. Needs 2 more").click()
    expect(page.get_by_role("tooltip").locator("dt, dd")).to_have_text(["Plain 3", "3", "Sword", "+2", "Bless", "+2"])


def test_picking_a_card_up_leaves_the_table_as_it_is(visit):
    page = sit_at(visit(), battle([PRIEST, SWORD, HEX, BLESS], [3], [3]).play("equip Sword on Ann").live()).page
    page.evaluate("""() => {
      window.redrawn = [];
      const note = (changes) => redrawn.push(...changes.map(({ target }) => target.className));
      for (const part of document.querySelectorAll(".g-middle, .g-header, .g-field, .g-reader")) {
        new MutationObserver(note).observe(part, { subtree: true, childList: true });
      }
    }""")
    for name in ("Hex", "Bless"):
        card_in(page, "hand", name).click()
        expect(card_in(page, "hand", name)).to_have_attribute("aria-pressed", "true")
        page.keyboard.press("Escape")
    assert page.evaluate("redrawn") == []


def test_one_tap_on_a_crowded_row_reads_all_of_it(visit):
    wand = accessory("Wand", "Active: +1 Faith.")
    scene = battle([3, SWORD, SWORD, SWORD, RING, wand, BLESS], [3])
    scene.play(*(f"equip {name} on Ann" for name in ("Sword", "Sword", "Sword", "Ring", "Wand")), "cast Bless")
    ann = sit_at(visit(size=PHONE), scene.live())
    page, now = ann.page, ann.turn()
    area(page, 0).locator(".g-worn .g-touch").nth(1).tap()
    entries = page.get_by_role("dialog").get_by_role("listitem")
    expect(entries.get_by_role("heading")).to_have_text(["Sword", "Sword", "Sword", "Ring", "Wand", "Bless"])
    expect(entries.nth(4)).to_contain_text("Active: +1 Faith.")
    ann.check_accessibility()
    entries.get_by_role("button", name="Use").tap()
    page.get_by_label("Your move").get_by_role("button", name="Use Wand").tap()
    ann.turn(after=now)
    assert steps_of(ann)[-1] == "use Wand"


def test_a_tap_that_reads_a_card_makes_no_move(visit):
    ann = sit_at(visit(size=PHONE), long_turn())
    page, now = ann.page, ann.turn()
    click_move(page, next(move for move in now["moves"] if move["text"] == "equip Sword on Ann"))
    now = ann.turn(after=now)
    for held in ("Hex", "Rust"):  # one points at players, the other at Accessories
        card_in(page, "hand", held).tap()
        expect(page.locator(".g-reader .g-name")).to_have_text(held)
        area(page, 0).locator(".g-worn .g-touch").dispatch_event("click")  # the held card may lie over it
        expect(page.get_by_role("dialog")).to_contain_text("It gives +2 Faith.")
        page.get_by_role("button", name="Close").tap()
    assert ann.table()["version"] == now["version"]


def test_a_round_with_the_keyboard_alone(visit):
    ann = sit_at(visit(), table([PRIEST, SWORD], [1], [], island=2).live())
    page, now = ann.page, ann.turn()
    for keys in ("ArrowRight Enter Enter", "e", "ArrowLeft Enter Enter", "a Enter Enter"):
        for key in keys.split():
            page.keyboard.press(key)
        now = ann.turn(after=now)
        assert page.evaluate("document.activeElement.closest('.g-board') !== null")
    assert steps_of(ann) == ["place Priest", "end", "equip Sword on Ann", "use Priest (1)"]
    while now["round"] == 1:
        page.keyboard.press("e")
        now = ann.turn(after=now)
    assert now["view"]["players"][0]["reserve"] == 2


def test_shortcuts_rest_while_a_dialog_is_open(visit):
    ann = sit_at(visit(), battle(Seat([3], discards=[SWORD, SWORD, DOOM]), [3]).live())
    version = ann.turn()["version"]
    ann.page.get_by_role("button", name="Ann's discard pile").click()
    expect(ann.page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["2 copies", "Doom"])
    ann.page.keyboard.press("e")
    ann.check_accessibility()
    assert ann.table()["version"] == version


# Notes how many Entities lie face up, and what else shows, whenever the board changes.
WATCH = """() => {
  const board = document.querySelector(".g-board");
  const count = (selector) => board.querySelectorAll(selector).length;
  window.sights = [];
  new MutationObserver(() => sights.push({
    up: count(".g-entity .g-face"), defeated: count("[data-state=defeated]"),
    walkers: count(".g-stage .g-follower"), die: count(".g-die"),
  })).observe(board, { subtree: true, childList: true });
}"""


def test_the_reveal_and_the_end_of_a_round_are_staged(visit):
    scene = table([5], [1], [2], island=2, first=BOB)
    ann = sit_at(visit(staged=True), scene.play("place Plain 1", "end", "place Plain 2", "end", "place Plain 5").live())
    now = ann.turn()
    ann.page.evaluate(WATCH)
    for words in ("Wait for the reveal", "Collect the Followers"):
        ann.page.get_by_role("button", name=words).click()
        now = ann.turn(after=now)
    sights = ann.page.evaluate("sights")
    assert {sight["up"] for sight in sights} == {0, 3}
    assert {"up": 3, "defeated": 2, "walkers": 2, "die": 0} in sights
    assert any(sight["die"] for sight in sights)


def test_faith_falls_as_the_accessory_leaves(visit):
    snatch = spell("Snatch", "Destroy a chosen Accessory. Summon 1 Follower.")
    ann = sit_at(visit(staged=True), battle([3, SWORD, snatch], [3]).play("equip Sword on Ann").live())
    now = ann.turn()
    ann.page.evaluate("""() => {
      const area = document.querySelector(".g-area[data-seat='0']");
      window.sights = [];
      new MutationObserver(() => sights.push(
        [area.querySelectorAll(".g-worn > *").length, area.querySelector(".g-faith").textContent],
      )).observe(area, { subtree: true, childList: true });
    }""")
    click_move(ann.page, next(move for move in now["moves"] if move["kind"] == "cast"))
    ann.turn(after=now)
    assert {tuple(sight) for sight in ann.page.evaluate("sights")} == {(1, "5"), (0, "3")}
