"""Tables to learn at. Most decks are made up, so that the network learns what cards do and not which deck it holds."""

from dataclasses import replace
from functools import cache

from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.gods.cards.card import ENTITY, Card, Face
from mythtable.gods.cards.deck import Deck, built_in
from mythtable.gods.rules.setup import BUILT_IN, GodsSetup

_VARIANTS = 50
_DICE = ((1, 1, 2, 2, 3, 3),) * 18 + ((0, 1, 1, 2), (1, 2, 3, 4, 5, 6))


def training_setup(luck: Luck) -> GodsSetup:
    players = luck.pick((3, 3, 3, 3, 3, 3, 3, 4, 4, 5))
    names = luck.shuffled(range(len(BUILT_IN)))[:players]
    decks = [_variant(luck.below(_VARIANTS)) if luck.below(5) < 3 else built_in(BUILT_IN[name]) for name in names]
    options: Data = {
        "goal": 3 + luck.below(12) if luck.below(8) == 0 else None,
        "first": None,
        "die": luck.pick(_DICE),
        "max_rounds": 2 + luck.below(8) if luck.below(16) == 0 else 30,
    }
    return GodsSetup(options, decks)


@cache
def _variant(number: int) -> Deck:
    """A built-in deck with other copies and Faith, and some cards of the others."""
    luck = Luck.from_seed(number, "sparring deck")
    own = built_in(BUILT_IN[number % len(BUILT_IN)]).cards
    foreign = [card for name in BUILT_IN for card in built_in(name).cards if card not in own]
    cards = [card for card in own if luck.below(5)] + luck.shuffled(foreign)[: luck.below(12)]
    return Deck(f"sparring {number}", tuple(_altered(card, luck) for card in cards))


def _altered(card: Card, luck: Luck) -> Card:
    card = replace(card, copies=max(1, card.copies + luck.pick((-1, -1, 0, 0, 1))))
    if card.type != ENTITY:
        return card
    printed = max(0, card.face.faith + luck.pick((-1, 0, 0, 1)))
    return replace(card, faith=printed, face=Face(card.face.abilities, printed))
