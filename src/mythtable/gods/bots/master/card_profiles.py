"""A deck's cards as traits, worked out once for each set of circumstances."""

from functools import lru_cache
from typing import Final

from mythtable.gods.bots.appraisal.likely import readings
from mythtable.gods.bots.master.card_marks import as_entity_inputs, entity_marks, support_marks
from mythtable.gods.bots.master.card_traits import Circumstances, Traits, of_ability, of_face
from mythtable.gods.cards.card import Card, Face
from mythtable.gods.cards.deck import Deck
from mythtable.gods.cards.statements import (
    AFTER_THE_BATTLE,
    CONSTANT,
    DEFEAT,
    INSTEAD,
    ON_PLAY,
    TO_PLAY,
    VICTORY,
    WHENEVER,
)
from mythtable.gods.cards.terms import ENTITY, SPELL

_MOST_BURIED: Final = 6
_MOST_RESERVED: Final = 9
# The sorts of card that players keep or spend in like ways.
SORTS: Final = "weak-entity strong-entity wearable-entity gaining drawing strong weak other"


class Role:
    """What a card still has to give once it lies on the table."""

    def __init__(self, face: Face, circumstances: Circumstances, wearer: float) -> None:
        self.abilities: Final = [of_ability(reading, circumstances, wearer) for reading in readings(face)]
        self.opening: Final = Traits()
        self.if_won: Final = Traits()  # by the Entity that it belongs to
        self.if_lost: Final = Traits()
        self.triggered: Final = Traits()  # in the rest of the dispute
        for reading, traits in zip(readings(face), self.abilities, strict=True):
            when = reading.when
            if when in (ON_PLAY, CONSTANT, TO_PLAY):
                self.opening.add(traits, 1.0)
            elif when in (WHENEVER, INSTEAD):
                self.triggered.add(traits, 0.7 if reading.provoked else 0.4)
            elif when in AFTER_THE_BATTLE:
                self.if_won.add(traits, 0.0 if when == DEFEAT else 1.0)
                self.if_lost.add(traits, 0.0 if when == VICTORY else 1.0)


class Profile:
    """One card in some circumstances."""

    def __init__(self, card: Card, circumstances: Circumstances) -> None:
        readings_before = circumstances.readings
        self.entity: Final = card.type == ENTITY
        self.spell: Final = card.type == SPELL
        self.played: Final = Role(card.face, circumstances, 1.0)
        self.worn: Final = Role(card.worn or card.face, circumstances, 1.0)
        self.inflicted: Final = Role(card.worn or card.face, circumstances, -1.0)
        entity = of_face(card.face, circumstances) if self.entity else Traits()
        self.strength: Final = max(0.0, entity.force())
        self.benefit: Final = entity.benefit()
        self.gain: Final = entity.gain
        support, curse = of_face(card.face, circumstances) if self.spell else Traits(), False
        if card.worn is not None:
            own, other = of_face(card.worn, circumstances), of_face(card.worn, circumstances, -1.0)
            curse = other.force() > own.force()
            support = other if curse else own
        self.support: Final = support  # played after an Entity
        self.curse: Final = curse
        # Roughly what it is worth to keep, in Followers.
        as_entity = 0.12 + 0.055 * self.strength + 0.3 * self.benefit if self.entity else 0.0
        self.worth: Final = max(as_entity, 0.12 + 0.09 * support.force() + 0.55 * support.benefit())
        marks = entity_marks(card.face, self.played.abilities, self.strength) if self.entity else 0
        self.entity_inputs: Final = as_entity_inputs(marks)
        if self.spell or card.worn is not None:
            role = self.played if self.spell else self.inflicted if curse else self.worn
            flags = {"spells": self.spell, "wearable-entities": self.entity, "curses": curse}
            marks += support_marks(card.worn or card.face, role.abilities, support.force(), flags)
        self.marks: Final = marks
        self.varies: Final = circumstances.readings > readings_before
        self.sort: Final = self._sort(card.worn is not None)

    def _sort(self, wearable: bool) -> int:
        """Its place in `SORTS`."""
        if self.entity:
            return 2 if wearable else 1 if self.strength + 2 * self.benefit >= 5.5 else 0
        support = self.support
        if support.gain >= 0.7 or support.cards >= 0.7:
            return 3 if support.gain >= 0.7 else 4
        return 5 if support.force() >= 2.75 else 6 if support.force() > 0 else 7


class DeckProfile:
    """A whole deck in some circumstances, and its means."""

    def __init__(self, deck: Deck, profiles: list[Profile]) -> None:
        self.profiles: Final = profiles
        self.mean: Final = Traits()
        size = sum(card.copies for card in deck.cards)
        entities, strength, benefit, gain = 0, 0.0, 0.0, 0.0
        for card, profile in zip(deck.cards, self.profiles, strict=True):
            self.mean.add(profile.support, card.copies / size)
            entities += card.copies * profile.entity
            strength += card.copies * profile.strength
            benefit += card.copies * profile.benefit
            gain += card.copies * profile.gain
        self.entity_share: Final = entities / size
        self.strength: Final = strength / entities
        self.benefit: Final = benefit / entities
        self.gain: Final = gain / entities

    def force(self) -> float:
        return self.mean.force() + self.entity_share * self.strength


class DeckProfiles:
    def __init__(self, deck: Deck) -> None:
        self._deck: Final = deck
        self._made: Final[dict[int, DeckProfile]] = {}
        self._usual: Final = [Profile(card, Circumstances(0, 3, False)) for card in deck.cards]
        usual = self.given(0, 3, False).force()
        # How much more a mean card gives with a full Graveyard, and after a Prayer.
        self.graveyard_bonus: Final = self.given(_MOST_BURIED, 3, False).force() - usual
        self.prayer_bonus: Final = self.given(0, 3, True).force() - usual

    def given(self, graveyard: int, reserve: int, prayed: bool) -> DeckProfile:
        graveyard, reserve = min(graveyard, _MOST_BURIED), min(reserve, _MOST_RESERVED)
        key = (graveyard << 4 | reserve) << 1 | int(prayed)
        deck = self._made.get(key)
        if deck is None:
            circumstances, profiles = Circumstances(graveyard, reserve, prayed), self._usual.copy()
            for number, card in enumerate(self._deck.cards):
                if profiles[number].varies:
                    profiles[number] = Profile(card, circumstances)
            deck = self._made[key] = DeckProfile(self._deck, profiles)
        return deck


@lru_cache(maxsize=1024)
def token_role(face: Face, own: bool) -> Role:
    """Of a lasting effect or a copy."""
    return Role(face, Circumstances(2, 3, False), 1.0 if own else -1.0)


@lru_cache(maxsize=64)
def deck_profiles(deck: Deck) -> DeckProfiles:
    return DeckProfiles(deck)
