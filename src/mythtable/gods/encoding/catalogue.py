"""Numbers for all the cards that a set of options can deal, so that a number means one card in every game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

from mythtable.core.errors import BadDeck
from mythtable.gods.cards.card import Ability, Card, Face
from mythtable.gods.cards.deck import Deck
from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import TYPES
from mythtable.gods.cards.verbs import CopyingVerb
from mythtable.gods.rules.piece import PASSING, Piece


class Catalogue:
    """A deck that may be at two seats is listed twice. Seats take the entries clockwise from the observer."""

    def __init__(self, decks: Sequence[Deck]) -> None:
        self.contents = [_content(deck) for deck in decks]
        self.deck_names: list[str] = []
        self.firsts: list[int] = []  # the number of each deck's first card
        self.cards: list[Card] = []
        self.card_names: list[str] = []
        self.own: list[int] = []  # the cards that can be the observer's
        for entry, deck in enumerate(decks):
            namesakes = sum(earlier.title == deck.title for earlier in decks[:entry])
            self.deck_names.append(f"{deck.title} {namesakes + 1}" if namesakes else deck.title)
            self.firsts.append(len(self.cards))
            if self.contents.index(self.contents[entry]) == entry:
                self.own += range(len(self.cards), len(self.cards) + len(deck.cards))
            self.cards += deck.cards
            self.card_names += [f"{self.deck_names[entry]}: {card.name}" for card in deck.cards]
        self.copies = [card.copies for card in self.cards]
        self.types = [TYPES.index(card.type) for card in self.cards]
        self.largest = max([sum([card.copies for card in deck.cards]) for deck in decks])  # deck
        # Each copy, by its card and its number on the table. No copy is played twice in a round.
        pieces = [(n, copy + 1) for n, card in enumerate(self.cards) for copy in range(card.copies)]
        worn = [(n, copy) for n, copy in pieces if self.cards[n].worn]
        self.accessories = {key: number for number, key in enumerate(worn)}
        self.accessory_names = [self.copy_name(card, copy) for card, copy in worn]
        self.pieces = {key: number for number, key in enumerate(pieces)}
        self.piece_names = [self.copy_name(card, copy) for card, copy in pieces]
        self.abilities: list[Ability] = [ability for card in self.cards for ability in card.abilities()]
        self.effects: list[Effect] = [effect for ability in self.abilities for effect in ability.program]
        self.verbs: set[str] = {effect.verb for effect in self.effects}
        self.eventful = not all(ability.plain for ability in self.abilities)  # as a setup with all these decks is
        self.counters = sorted({effect.name for effect in self.effects if effect.verb == "add-counters"})
        self.events: list[str] = sorted({kind for ability in self.abilities for kind in ability.counted})
        # The faces with Active abilities that a token can have.
        copied = not self.verbs.isdisjoint(get_args(CopyingVerb))
        faces = [face for card in self.cards for face in card.all_faces()]
        self.usable_faces: list[Face] = [face for face in faces if face.actives and (copied or len(face.path) > 1)]

    def copy_name(self, card: int, copy: int) -> str:
        return self.card_names[card] + (f" #{copy}" if copy > 1 else "")


class Seating:
    """One game's decks, as one observer finds them in the catalogue."""

    def __init__(self, catalogue: Catalogue, decks: tuple[Deck, ...], observer: int) -> None:
        self.catalogue, free = catalogue, list(catalogue.contents)
        self.rows = [(seat - observer) % len(decks) for seat in range(len(decks))]  # clockwise from the observer
        self.clockwise = [*range(observer, len(decks)), *range(observer)]  # the seat of each row
        self.entries = [0] * len(decks)  # by seat
        for seat in self.clockwise:
            content = _content(decks[seat])
            if content not in free:
                raise BadDeck(f"The deck {decks[seat].title} of this game is not among those that were encoded.")
            self.entries[seat] = free.index(content)
            free[self.entries[seat]] = ""
        # By the game's own number for the card.
        self.cards = [
            catalogue.firsts[self.entries[seat]] + n for seat, deck in enumerate(decks) for n in range(len(deck.cards))
        ]

    def accessory(self, piece: Piece) -> int:
        return self.catalogue.accessories[self.cards[piece.card], piece.copy]

    def piece(self, piece: Piece) -> int:
        return self.catalogue.pieces[self.cards[piece.card], piece.copy]


def usable_tokens(table: list[Piece]) -> list[int]:
    """The places of the copies and lasting effects that have Active abilities. Actions count them in this order."""
    return [
        place
        for place, piece in enumerate(table)
        if piece.token is not None and piece.face.actives and piece.status != PASSING
    ]


seating = lru_cache(maxsize=1024)(Seating)


@lru_cache(maxsize=256)
def _content(deck: Deck) -> str:
    """A user's deck is read anew for each game, and so is known by what it says."""
    return repr(deck.to_dict())
