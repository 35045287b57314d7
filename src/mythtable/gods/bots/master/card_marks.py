"""A card's parsed text in more detail than its traits, from which the network learns where those misjudge it.

The marks of a card are one whole number with a field for each, so that a hand's marks are a plain sum.
"""

from typing import Final

from mythtable.gods.bots.appraisal.likely import Reading, readings
from mythtable.gods.bots.master.card_traits import Traits
from mythtable.gods.cards.card import Face
from mythtable.gods.cards.statements import ACTIVE, CONSTANT, DEFEAT, ROUND_END, VICTORY
from mythtable.gods.cards.terms import Condition, Count
from mythtable.gods.cards.verbs import VERBS

_OF_A_FACE: Final = (
    "cards printed from-1 from-2 from-3 from-4 from-5 from-7 "
    "force-at-once force-constant force-active force-costly force-triggered force-lost "
    "perks-at-once perks-constant perks-active perks-costly perks-triggered perks-victory perks-defeat perks-end "
    "perks-lost if if-leading counts-accessories counts-spells counts-cards counts-players counts-followers "
    "fetches removes disables guards bans"
)
_OF_A_SUPPORT: Final = f"{_OF_A_FACE} spells wearable-entities curses restricted"
ENTITY_MARKS: Final = _OF_A_FACE
MARKS: Final = f"{_OF_A_FACE} {_OF_A_SUPPORT}"

WHOLE: Final = 1 << 16  # the weight of one card in a sum
MOST_CARDS: Final = 12  # in a sum, or its fields could overflow
_LARGEST: Final = 21  # of a mark
_FIELD: Final = 3  # bytes, of which the highest is the input
_PLACES: Final = {name: 8 * _FIELD * place for place, name in enumerate(_OF_A_SUPPORT.split())}
_ENTITY_FIELDS: Final = len(ENTITY_MARKS.split())
_FIELDS: Final = len(MARKS.split())
_PRESENT: Final = 4.0
_TIMINGS: Final = {CONSTANT: "constant", VICTORY: "victory", DEFEAT: "defeat", ROUND_END: "end"}
_COUNTS: Final = {
    "accessories": "accessories", "cards": "accessories", "spells": "spells", "hand": "cards", "discards": "cards",
    "players": "players", "reserve": "followers", "graveyard": "followers", "island": "followers",
}  # fmt: skip
_FAMILIES: Final = {"fetch": "fetches", "remove": "removes", "disable": "disables", "guard": "guards", "ban": "bans"}


def entity_marks(face: Face, abilities: list[Traits], strength: float) -> int:
    return _joined(_of_face(face, abilities, strength))


def support_marks(face: Face, abilities: list[Traits], force: float, flags: dict[str, bool]) -> int:
    marks = _of_face(face, abilities, force)
    for name, flag in flags.items():
        marks[name] = _PRESENT * flag
    marks["restricted"] = _PRESENT * bool(face.to_play)
    return _joined(marks) << 8 * _FIELD * _ENTITY_FIELDS


def as_inputs(total: int) -> bytes:
    """Of a sum of marks, each times its weight."""
    return total.to_bytes(_FIELD * _FIELDS, "little")[_FIELD - 1 :: _FIELD]


def as_entity_inputs(marks: int) -> bytes:
    return as_inputs(marks * WHOLE)[:_ENTITY_FIELDS]


def _joined(marks: dict[str, float]) -> int:
    total = 0
    for name, mark in marks.items():
        if mark > 0 and name in _PLACES:
            total += int(min(mark, float(_LARGEST)) + 0.5) << _PLACES[name]
    return total


def _of_face(face: Face, abilities: list[Traits], force: float) -> dict[str, float]:
    marks = {"cards": _PRESENT, "printed": 2.0 * abs(face.faith)}
    for least in (1, 2, 3, 4, 5, 7):
        marks[f"from-{least}"] = _PRESENT * min(1.0, force + 1 - least)
    for reading, traits in zip(readings(face), abilities, strict=True):
        timing = _timing(reading)
        for kind, amount in (("force", 2 * traits.force()), ("perks", 8 * traits.benefit())):
            name = f"{kind}-{timing if amount > 0 else 'lost'}"
            marks[name] = marks.get(name, 0.0) + abs(amount)
        for effect in reading.effects:
            marks[_FAMILIES.get(VERBS[effect.verb].family or "", "")] = _PRESENT
            for condition in effect.only_if + effect.unless:
                _mark_condition(marks, condition)
            if effect.counted is not None:
                _mark_count(marks, effect.counted.per)
    return marks


def _timing(reading: Reading) -> str:
    ability = reading.ability
    if reading.when == ACTIVE:
        return "costly" if ability.cost.discard or ability.cost.sacrifice or ability.price_at >= 0 else "active"
    return _TIMINGS.get(reading.when, "triggered" if ability.events else "at-once")


def _mark_condition(marks: dict[str, float], condition: Condition) -> None:
    marks["if-leading" if condition.kind == "lead" else "if"] = _PRESENT
    _mark_count(marks, condition.count)


def _mark_count(marks: dict[str, float], count: Count | None) -> None:
    if count is not None:
        marks[f"counts-{_COUNTS.get(count.kind, '')}"] = _PRESENT
