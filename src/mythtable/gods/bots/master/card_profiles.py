"""A deck's cards as traits, worked out once for each set of circumstances."""

from functools import lru_cache
from typing import Final

from mythtable.gods.bots.master.card_traits import Circumstances, Traits, of_ability, of_face
from mythtable.gods.cards.card import CONSTANT, DEFEAT, ENTITY, ON_PLAY, SPELL, VICTORY, Card, Face
from mythtable.gods.cards.deck import Deck

_MOST_BURIED: Final = 6
_MOST_RESERVED: Final = 9


class Role:
    """What a card still has to give once it lies on the table."""

    def __init__(self, face: Face, circumstances: Circumstances, wearer: float) -> None:
        self.abilities: Final = [of_ability(ability, circumstances, wearer) for ability in face.abilities]
        self.opening: Final = Traits()
        self.if_won: Final = Traits()  # by the Entity that it belongs to
        self.if_lost: Final = Traits()
        for ability, traits in zip(face.abilities, self.abilities, strict=True):
            if ability.when in (ON_PLAY, CONSTANT):
                self.opening.add(traits, 1.0)
        for _, when, index in face.final:
            self.if_won.add(self.abilities[index], 0.0 if when == DEFEAT else 1.0)
            self.if_lost.add(self.abilities[index], 0.0 if when == VICTORY else 1.0)


class Profile:
    """One card in some circumstances."""

    def __init__(self, card: Card, circumstances: Circumstances) -> None:
        self.entity: Final = card.type == ENTITY
        self.spell: Final = card.type == SPELL
        self.played: Final = Role(card.face, circumstances, 1.0)
        self.worn: Final = Role(card.worn or card.face, circumstances, 1.0)
        self.inflicted: Final = Role(card.worn or card.face, circumstances, -1.0)
        entity = of_face(card.face, circumstances) if self.entity else Traits()
        self.strength: Final = max(0.0, entity.force())
        self.benefit: Final = entity.benefit()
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


class DeckProfile:
    """A whole deck in some circumstances, and its means."""

    def __init__(self, deck: Deck, circumstances: Circumstances) -> None:
        self.profiles: Final = [Profile(card, circumstances) for card in deck.cards]
        self.mean: Final = Traits()
        size = sum(card.copies for card in deck.cards)
        entities, strength, benefit = 0, 0.0, 0.0
        for card, profile in zip(deck.cards, self.profiles, strict=True):
            self.mean.add(profile.support, card.copies / size)
            entities += card.copies * profile.entity
            strength += card.copies * profile.strength
            benefit += card.copies * profile.benefit
        self.entity_share: Final = entities / size
        self.strength: Final = strength / entities
        self.benefit: Final = benefit / entities

    def force(self) -> float:
        return self.mean.force() + self.entity_share * self.strength


class DeckProfiles:
    def __init__(self, deck: Deck) -> None:
        self._deck: Final = deck
        self._made: Final[dict[int, DeckProfile]] = {}
        usual = self.given(0, 3, False).force()
        # How much more a mean card gives with a full Graveyard, and after a Prayer.
        self.graveyard_bonus: Final = self.given(_MOST_BURIED, 3, False).force() - usual
        self.prayer_bonus: Final = self.given(0, 3, True).force() - usual

    def given(self, graveyard: int, reserve: int, prayed: bool) -> DeckProfile:
        graveyard, reserve = min(graveyard, _MOST_BURIED), min(reserve, _MOST_RESERVED)
        key = (graveyard << 4 | reserve) << 1 | int(prayed)
        deck = self._made.get(key)
        if deck is None:
            deck = self._made[key] = DeckProfile(self._deck, Circumstances(graveyard, reserve, prayed))
        return deck


@lru_cache(maxsize=64)
def deck_profiles(deck: Deck) -> DeckProfiles:
    return DeckProfiles(deck)
