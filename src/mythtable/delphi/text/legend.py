"""The words and numbers that a page prints on the pieces."""

from collections.abc import Sequence

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.components import COLOURS
from mythtable.delphi.rules.setup import DelphiSetup
from mythtable.delphi.text import glossary, names

_WORDS = names.COLOUR_NAMES[: box.WHITE]
_MONSTERS = [tr("{colour} {monster}", colour=_WORDS[n], monster=names.MONSTER_NAMES[n]) for n in range(6)]
# For each kind of thing, its ids and their words.
_KINDS: dict[str, tuple[Sequence[str], Sequence[str]]] = {
    "colour": (box.TILE_COLOURS, names.COLOUR_NAMES),
    "source": (box.SOURCES, [names.source_name(source) for source in range(len(box.SOURCES))]),
    "statue": (COLOURS, [names.cargo_name(True, 1 << colour) for colour in range(6)]),
    "offering": (COLOURS, [names.cargo_name(False, 1 << colour) for colour in range(6)]),
    "injury": (COLOURS, [tr("{colour} injury", colour=colour) for colour in _WORDS]),
    "monster": (COLOURS, _MONSTERS),
    "foe": (COLOURS, names.THE_MONSTERS),
    "island": (box.ISLAND_TILES, names.ISLAND_NAMES),
    "god": (box.GODS, names.GOD_NAMES),
    "ship": (box.SHIPS, names.SHIP_NAMES),
    "equipment": (box.EQUIPMENT, names.EQUIPMENT_NAMES),
    "companion": (box.COMPANIONS, names.COMPANION_NAMES),
    "role": (box.COMPANION_KINDS, names.ROLE_NAMES),
}
_NAMES = {kind: dict(zip(ids, words, strict=True)) for kind, (ids, words) in _KINDS.items()}


def legend(setup: DelphiSetup) -> Data:
    dangers = {"titan": glossary.TITAN, "shield": glossary.SHIELD, "injuries": glossary.injuries_text(setup.rulebook)}
    return {
        "colours": list(COLOURS),
        "seats": [COLOURS[colour] for colour in box.PLAYER_COLOURS],
        "first_row": setup.first_row,
        "top_row": box.TOP_ROW,
        "names": _NAMES,
        "actions": glossary.ACTIONS | dangers,
        "gods": {god: {"colour": COLOURS[n], "text": glossary.POWERS[n]} for n, god in enumerate(box.GODS)},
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
