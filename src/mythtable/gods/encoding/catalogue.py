"""Numbers for all the cards that a set of options can deal, so that a number means one card in every game."""

from collections.abc import Sequence
from functools import lru_cache

from mythtable.core.errors import BadDeck
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.deck import Deck
from mythtable.gods.rules.piece import Piece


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
        # Each copy that can be worn, by its card and its number on the table. No copy is played twice in a round.
        worn = [(n, copy + 1) for n, card in enumerate(self.cards) if card.worn for copy in range(card.copies)]
        self.accessories = {key: number for number, key in enumerate(worn)}
        self.accessory_names = [self.copy_name(card, copy) for card, copy in worn]

    def copy_name(self, card: int, copy: int) -> str:
        return self.card_names[card] + (f" #{copy}" if copy > 1 else "")


class Seating:
    """One game's decks, as one observer finds them in the catalogue."""

    def __init__(self, catalogue: Catalogue, decks: tuple[Deck, ...], observer: int) -> None:
        self.catalogue, free = catalogue, list(catalogue.contents)
        self.rows = [(seat - observer) % len(decks) for seat in range(len(decks))]  # clockwise from the observer
        self.entries = [0] * len(decks)  # by seat
        for seat in (*range(observer, len(decks)), *range(observer)):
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


seating = lru_cache(maxsize=1024)(Seating)


@lru_cache(maxsize=256)
def _content(deck: Deck) -> str:
    """A user's deck is read anew for each game, and so is known by what it says."""
    return repr(deck.to_dict())
