"""A deck's cards as traits, worked out once for each climate."""

from functools import lru_cache
from typing import Final

from mythtable.gods.bots.master.card_traits import Climate, Traits, of_ability, of_face
from mythtable.gods.cards.card import CONSTANT, DEFEAT, ENTITY, ON_PLAY, SPELL, VICTORY, Card, Face
from mythtable.gods.cards.deck import Deck

_MOST_BURIED: Final = 6
_MOST_RESERVED: Final = 9


class Role:
    """What a card still has to give once it lies on the table."""

    def __init__(self, face: Face, climate: Climate, wearer: float) -> None:
        self.abilities: Final = [of_ability(ability, climate, wearer) for ability in face.abilities]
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
    """One card in one climate."""

    def __init__(self, card: Card, climate: Climate) -> None:
        self.entity: Final = card.type == ENTITY
        self.spell: Final = card.type == SPELL
        self.played: Final = Role(card.face, climate, 1.0)
        self.worn: Final = Role(card.worn or card.face, climate, 1.0)
        self.inflicted: Final = Role(card.worn or card.face, climate, -1.0)
        champion = of_face(card.face, climate) if self.entity else Traits()
        self.might: Final = max(0.0, champion.force())
        self.perks: Final = champion.perks()
        support, curse = of_face(card.face, climate) if self.spell else Traits(), False
        if card.worn is not None:
            own, other = of_face(card.worn, climate), of_face(card.worn, climate, -1.0)
            curse = other.force() > own.force()
            support = other if curse else own
        self.support: Final = support  # played after an Entity
        self.curse: Final = curse
        # Roughly what it is worth to keep, in Followers.
        as_entity = 0.12 + 0.055 * self.might + 0.3 * self.perks if self.entity else 0.0
        self.worth: Final = max(as_entity, 0.12 + 0.09 * support.force() + 0.55 * support.perks())


class Page:
    """A whole deck in one climate, and its means."""

    def __init__(self, deck: Deck, climate: Climate) -> None:
        self.profiles: Final = [Profile(card, climate) for card in deck.cards]
        self.mean: Final = Traits()
        size = sum(card.copies for card in deck.cards)
        entities, might, perks = 0, 0.0, 0.0
        for card, profile in zip(deck.cards, self.profiles, strict=True):
            self.mean.add(profile.support, card.copies / size)
            entities += card.copies * profile.entity
            might += card.copies * profile.might
            perks += card.copies * profile.perks
        self.entity_share: Final = entities / size
        self.might: Final = might / entities
        self.perks: Final = perks / entities

    def force(self) -> float:
        return self.mean.force() + self.entity_share * self.might


class Almanac:
    def __init__(self, deck: Deck) -> None:
        self._deck: Final = deck
        self._pages: Final[dict[int, Page]] = {}
        usual = self.page(0, 3, False).force()
        # How much more a mean card gives with a full Graveyard, and after a Prayer.
        self.mourning: Final = self.page(_MOST_BURIED, 3, False).force() - usual
        self.piety: Final = self.page(0, 3, True).force() - usual

    def page(self, graveyard: int, reserve: int, prayed: bool) -> Page:
        graveyard, reserve = min(graveyard, _MOST_BURIED), min(reserve, _MOST_RESERVED)
        key = (graveyard << 4 | reserve) << 1 | int(prayed)
        page = self._pages.get(key)
        if page is None:
            page = self._pages[key] = Page(self._deck, Climate(graveyard, reserve, prayed))
        return page


@lru_cache(maxsize=64)
def almanac(deck: Deck) -> Almanac:
    return Almanac(deck)
