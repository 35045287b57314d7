"""Playing Delphi through the page, by clicking what a person would."""

import mythtable
from mythtable.delphi.rules.components import COLOURS, GODS

GOD_OF = dict(zip(COLOURS, GODS, strict=True))
AIMED_POWERS = ("ares", "hermes", "poseidon", "artemis")
_BY_PART = {"god": "god", "equipment": "display", "companion": "companion", "ship": "ship", "tile": "tile"}


def sit_in(visitor, scene):
    """Take Red's seat in a scene, against bots."""
    game = mythtable.from_position(scene.game.position(), seed=1)
    return visitor.sit(visitor.site.table_from(game, ["human", *["novice"] * (game.players - 1)]))


def spot(page, name):
    """The thing on the table with this name, such as `hex:F7`; a card over the sea comes before its small twin."""
    return page.locator(f'[data-spot="{name}"]:visible').first


def source(page, name):
    """A die (`red`), an Oracle card (`card:red`) or the water-clock (`extra`)."""
    return page.locator(f'[data-source="{name}"]:visible').first


def click_move(page, move, target_first=False, midway=lambda: None):
    """Play a move from the table's `moves`. By default what pays is picked up first, and then its target.

    `midway` is called each time that the page has opened something and waits for the next click.
    """
    kind, payer = move["kind"], _payer(move)
    button = f'[data-move="{move["text"]}"]'
    if kind == "recover":
        for colour in move["colours"]:
            page.locator(f'.d-tray [data-injury="{colour}"][aria-pressed="false"]').first.click()
    if kind in ("end", "pass", "persist", "retreat", "recover") or (kind == "favor" and not payer):
        page.locator(f".prompt {button}").click()
        if move["caution"]:
            midway()
            page.locator('dialog [value="yes"]').click()
        return
    if payer and not target_first:
        source(page, payer).click()
    elif kind in AIMED_POWERS and not target_first:
        spot(page, f"god:{kind}").click()
        page.locator(f'[data-power="{kind}"]').click()
    midway()
    _target(page, move).click()
    if page.locator(".d-offer").is_visible():
        way = page.locator(f".d-offer {button}")
        while not way.count():
            page.locator(".d-more").first.click()
        midway()
        way.click()


def _payer(move):
    return move.get("die") or (f"card:{move['card']}" if "card" in move else "extra" if "extra" in move else None)


def _target(page, move):
    kind, colour = move["kind"], move.get("colour")
    if "hex" in move:
        return spot(page, f"hex:{move['hex']}")
    if kind == "hermes":
        return page.locator(f'[data-face="city {colour}"]')
    for part, name in _BY_PART.items():
        if part in move:
            return spot(page, f"{name}:{move[part]}")
    names = {
        "advance": f"god:{GOD_OF.get(colour)}",
        "aphrodite": "god:aphrodite",
        "apollo": "god:apollo",
        "heal": f"injury:{colour}",
        "cure": f"injury:{colour}",
        "amulet": f"equipment:{colour}-amulet",
    }
    return spot(page, names.get(kind, f"action:{kind}"))
