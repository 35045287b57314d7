"""The words and numbers that a page prints on the pieces."""

from mythtable.core.io.json_fields import Data
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.components import COLOURS
from mythtable.delphi.rules.setup import DelphiSetup
from mythtable.delphi.text import glossary


def legend(setup: DelphiSetup) -> Data:
    return {
        "colours": list(COLOURS),
        "seats": [COLOURS[colour] for colour in box.PLAYER_COLOURS],
        "first_row": setup.first_row,
        "top_row": box.TOP_ROW,
        "actions": {**glossary.ACTIONS, "injuries": glossary.injuries_text(setup.rulebook)},
        "gods": {god: {"colour": COLOURS[n], "text": glossary.POWERS[n]} for n, god in enumerate(box.GODS)},
        "monsters": dict(zip(COLOURS, box.MONSTERS, strict=True)),
        "ships": dict(zip(box.SHIPS, glossary.SHIP_TEXTS, strict=True)),
        "letters": {
            letter: {"sign": box.GREEK_LETTERS[n], "reward": glossary.LETTER_REWARDS[n]}
            for n, letter in enumerate(box.LETTERS)
        },
        "equipment": {
            name: {"text": glossary.equipment_text(card, setup.rulebook), "lasting": card < box.HYMN}
            for card, name in enumerate(box.EQUIPMENT)
        },
        "companions": {
            name: {"colour": COLOURS[n // 3], "kind": box.COMPANION_KINDS[n % 3], "text": glossary.companion_text(n)}
            for n, name in enumerate(box.COMPANIONS)
        },
    }
