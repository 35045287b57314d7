"""A card is said back in plain words, and no part of its meaning is left out."""

from dataclasses import MISSING, fields, is_dataclass, replace

from mythtable.gods.cards.card import Face
from mythtable.gods.cards.language import examples
from mythtable.gods.cards.rows import RowReading, known_in
from mythtable.gods.cards.terms import TYPES, WEARER
from mythtable.gods.text.reading.outline import reading
from mythtable.registry import WORKSHOP
from tests.gods.scene import accessory, entity

# Without these a tree has no meaning at all.
NEEDED = (
    "Count.event",
    "Count.parts",
    "Count.which",
    "Effect.event",
    "Effect.source",
    "Effect.destination",
    "Event.timing",
)
SYNONYMS = (WEARER, "player")  # of their defaults, on an Entity


def said(row):
    (lines,) = WORKSHOP.readings({"name": "Mine", "cards": [row]}, [0])
    return ["  " * line["depth"] + line["text"] for line in lines]


def test_indentation_shows_how_far_a_condition_reaches():
    text = "Whenever a rival plays an Accessory, if you trail, draw a card. Victory: each opponent discards a card."
    assert said(entity("Watcher", 2, text)) == [
        "Whenever a rival plays an Accessory:",
        "  If your Entity has less Faith than another in the battle:",
        "    Draw a card.",
        "After the battle, if you won it:",
        "  Each opponent discards a card.",
    ]


def test_faith_in_both_the_column_and_the_text_is_pointed_out():
    assert said(accessory("Spear", "+3 Faith.", faith=3)) == [
        "Its Faith column gives the wearer +3 Faith, on top of what its text does.",
        "While it is in play:",
        "  The wearer gets +3 Faith.",
    ]


def test_a_card_with_a_mistake_has_no_reading():
    assert said(entity("Watcher", 2, "On Play: drw a card.")) == []


def card_for(text):
    cells = {"name": "Example", "copies": "1", "tags": "", "flavor": "", "text": text}
    rows = (cells | {"type": kind, "faith": "1" if kind == "Entity" else ""} for kind in TYPES)
    return next(filter(None, (RowReading(1, row, known_in([row])).card for row in rows)))


def with_one_detail_less(node):
    """Each copy of a tree in which one field is back at its default, and the field's name."""
    if isinstance(node, tuple):
        for place, part in enumerate(node):
            for name, plainer in with_one_detail_less(part):
                yield name, (*node[:place], plainer, *node[place + 1 :])
    elif is_dataclass(node):
        for field in fields(node):
            name, value = f"{type(node).__name__}.{field.name}", getattr(node, field.name)
            needed = field.default is MISSING or name in NEEDED
            if field.compare and not needed and value not in (field.default, *SYNONYMS):
                yield name, replace(node, **{field.name: field.default})
            for name, plainer in with_one_detail_less(value):
                yield name, replace(node, **{field.name: plainer})


def test_every_detail_of_a_meaning_changes_its_reading():
    told, untold = set(), {}
    for text in examples.texts():
        card = card_for(text)
        for ability in card.face.abilities:
            whole = reading(replace(card, face=Face((ability,))))
            for name, plainer in with_one_detail_less(ability.written):
                if reading(replace(card, face=Face((replace(ability, written=plainer),)))) == whole:
                    untold.setdefault(name, []).append(text)
                else:
                    told.add(name)
    assert not untold, untold
    assert len(told) > 40
