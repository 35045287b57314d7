"""Playing Battle of the Gods as a person does: pick a thing up, then point at its target or confirm."""

import json

from tests.web.harness import PHONE, SIDEWAYS

CARD_KINDS = ("place", "equip", "cast", "discard", "fetch", "pick")


def quoted(text):
    return json.dumps(text, ensure_ascii=False)


def card_in(page, fan, name):
    """The button of a card in the "hand" or the "offer"."""
    return page.locator(f".g-{fan} [data-card={quoted(name)}] .g-pick").first


def pick_up(page, move):
    if move["kind"] == "use":
        page.locator(f".g-piece[data-place='{move['source']}'] .g-use[data-ability='{move['ability']}']").click()
    elif move["kind"] in CARD_KINDS:
        card = card_in(page, "offer" if page.locator(".g-offer .g-pick").count() else "hand", move["card"])
        if card.get_attribute("aria-pressed") != "true":  # a card that an effect plays is held already
            card.click()


def click_move(page, move, midway=lambda: None):
    """Play any legal move, given as one of the table's `moves`. `midway` is called before each further click."""
    pick_up(page, move)
    midway()
    made = f"[data-move={quoted(move['text'])}]"
    page.locator(f".g-board {made}").click()
    if "target" in move and page.viewport_size in (PHONE, SIDEWAYS):  # a phone shows the Accessory first
        midway()
        page.locator(f"dialog {made}").click()


def area(page, seat):
    return page.locator(f".g-area[data-seat='{seat}']")


def sit_at(visitor, game):
    """Take the first seat of an arranged game, against bots."""
    return visitor.sit(visitor.site.table_from(game, ["human", *["adept"] * (game.players - 1)]))
