"""Tables to learn at. Most decks are made up, so that the network learns what cards do and not which deck it holds.

Their cards come from the built-in decks, the manual's examples, and `cards.csv`, which models wrote from the rules.
"""

import csv
import re
from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.gods.cards import dead_text
from mythtable.gods.cards.card import Card, Face
from mythtable.gods.cards.deck import Deck, built_in
from mythtable.gods.cards.language.examples import EXAMPLES
from mythtable.gods.cards.rows import Known, RowReading, known_in
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL
from mythtable.gods.rules.setup import BUILT_IN, GodsSetup

_DECKS = 6  # in a stock, of plain cards and again of any
_DICE = ((1, 1, 2, 2, 3, 3),) * 18 + ((0, 1, 1, 2), (1, 2, 3, 4, 5, 6))
# What a first deck is made of. Many copies of a few of them make it lopsided.
_BLUNT = (
    *((ENTITY, text) for text in ("", "On Play: convert {few} Followers.", "On Play: draw {some} cards.")),
    *((ENTITY, f"{when}: gain {{few}} Followers from the supply.") for when in ("Victory", "Defeat")),
    (ENTITY, "Defeat: return this card to your hand. Victory: return this card to your hand."),
    *((ACCESSORY, text) for text in ("+{many} Faith.", "+{some} Faith.", "-{many} Faith.")),
    (ACCESSORY, "+{some} Faith. Victory: return this card to your hand."),
    *((SPELL, text) for text in ("+{many} Faith.", "Each rival gets -{many} Faith.", "Draw {some} cards.")),
    (SPELL, "+{some} Faith. Draw {few} cards."),
    (SPELL, "Convert {few} Followers."),
    (SPELL, "Gain {few} Followers from the supply."),
    (SPELL, "Steal {few} Followers from a chosen opponent."),
    (SPELL, "Kill {few} Followers in each opponent's reserve."),
    (SPELL, "Each opponent discards {few} cards."),
    (SPELL, "Destroy a chosen rival's Entity."),
    (SPELL, "Look at a chosen opponent's hand."),
)


class _Row(NamedTuple):
    name: str
    type: str
    faith: str
    text: str

    def cells(self) -> dict[str, str]:
        return self._asdict() | {"copies": "1", "tags": "", "flavor": ""}


def training_setup(luck: Luck, stock: int) -> GodsSetup:
    """The tables of one `stock` share a few invented decks. Most have only plain cards, which play twice as fast."""
    players, kind = luck.pick((3, 3, 3, 3, 3, 3, 3, 4, 4, 5)), luck.below(20)
    pairs = zip(luck.shuffled(BUILT_IN), luck.shuffled(range(_DECKS)), strict=False)
    decks = [
        built_in(name) if kind < 7 or luck.below(10) < 2 else _invented_deck(stock, number, plain=kind < 13)
        for name, number in list(pairs)[:players]
    ]
    options: Data = {
        "goal": 3 + luck.below(12) if luck.below(8) == 0 else None,
        "first": None,
        "die": luck.pick(_DICE),
        "max_rounds": 2 + luck.below(8) if luck.below(16) == 0 else 20,
    }
    return GodsSetup(options, decks)


@lru_cache(maxsize=2 * _DECKS)
def _invented_deck(stock: int, number: int, plain: bool) -> Deck:
    name = f"{'plain' if plain else 'sparring'} {number}"
    luck = Luck.from_seed(stock, name)
    cards = _variant(luck) if plain and luck.below(4) == 0 else _mixture(luck, plain)
    lean = luck.pick((-2, -1, 1, 1, 2, 3, 4)) if luck.below(4) == 0 else 0
    if luck.below(4) == 0:
        kept = luck.pick((1, 2, 3, 4))
        cards = cards[:1] + [card for card in cards[1:] if luck.below(4) < kept]
        cards += [replace(_blunt(luck), copies=2 + luck.below(5)) for _ in range(2 + luck.below(4))]
    return Deck(name, tuple(_altered(card, f"Card {place}", lean, luck) for place, card in enumerate(cards)))


def _variant(luck: Luck) -> list[Card]:
    """A built-in deck with other copies, and some cards of the others. An Entity comes first."""
    own = built_in(luck.pick(BUILT_IN)).cards
    foreign = [card for name in BUILT_IN for card in built_in(name).cards if card not in own]
    cards = [own[0], *(card for card in own[1:] if luck.below(5)), *luck.shuffled(foreign)[: luck.below(12)]]
    return [replace(card, copies=max(1, card.copies + luck.pick((-1, -1, 0, 0, 1)))) for card in cards]


def _mixture(luck: Luck, plain: bool) -> list[Card]:
    """Cards from everywhere. An Entity comes first."""
    size, spells, copies = 14 + luck.below(30), 3 + luck.below(5), luck.pick(((1,), (1, 1, 2), (1, 2, 2, 3)))
    entities = size * (25 + luck.below(26)) // 100
    kinds = [ENTITY] * entities + [SPELL if luck.below(10) < spells else ACCESSORY for _ in range(size - entities)]
    return [replace(_any_card(kind, luck, plain), copies=luck.pick(copies)) for kind in kinds]


def _any_card(kind: str, luck: Luck, plain: bool) -> Card:
    while True:
        source = luck.below(10)
        if source < 2:
            card: Card | None = luck.pick(built_in(luck.pick(BUILT_IN)).cards)
        elif source < 4:
            text = luck.pick(luck.pick(list(EXAMPLES.values())))[1]
            faith = {ENTITY: 4, ACCESSORY: 1}.get(kind, "")
            card = _read(_Row("Example", kind, str(faith), text))
        else:
            card = _read(luck.pick([row for row in _written() if row.type == kind]))
        if card is not None and card.type == kind and (not plain or all(one.plain for one in card.abilities())):
            return card


def _blunt(luck: Luck) -> Card:
    while True:
        kind, text = luck.pick(_BLUNT)
        text = text.format(few=luck.pick((1, 1, 2)), some=luck.pick((1, 2, 3)), many=luck.pick((3, 4, 5, 6, 8)))
        faith = str(luck.pick((2, 4, 6, 8, 10))) if kind == ENTITY else ""
        if card := _read(_Row("Blunt", kind, faith, re.sub(r"\b1 (card|Follower)s", r"1 \1", text))):
            return card


def _altered(card: Card, name: str, lean: int, luck: Luck) -> Card:
    """Under a name that no other card of the deck has, and for an Entity with other Faith."""
    if card.type != ENTITY:
        return replace(card, name=name)
    printed = max(0, card.face.faith + lean + luck.pick((-1, 0, 0, 1)))
    return replace(card, name=name, faith=printed, face=_face(card.face, printed))


@lru_cache(maxsize=4096)
def _face(face: Face, faith: int) -> Face:
    return Face(face.abilities, faith)


@cache
def _read(row: _Row) -> Card | None:
    """None if the text is refused on such a card."""
    card = RowReading(1, row.cells(), _known()).card
    return None if card is None or dead_text.in_card(card) else card


@cache
def _written() -> list[_Row]:
    with files(__package__).joinpath("cards.csv").open(encoding="utf-8") as sheet:
        return [_Row(**row) for row in csv.DictReader(sheet)]


@cache
def _known() -> Known:
    return known_in(row.cells() for row in _written())
