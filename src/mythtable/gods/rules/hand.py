"""A player's secrets, and what each other seat has learned of them."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr

from mythtable.core import piles
from mythtable.gods.rules.piece import HIDDEN

Cards = tuple[int, ...]


class Clue(NamedTuple):
    """At least so many of these cards are in the hand, face down, or in certain slots of the deck."""

    cards: tuple[int, ...]
    least: int
    slots: tuple[int, ...] = ()  # their serials. Each came from the hand unseen.


@mypyc_attr(serializable=True, acyclic=True)
class Glimpse:
    """What one observer knows of one player's hidden cards. It is never changed. (A `NamedTuple` is slow to make.)"""

    def __init__(
        self, held: Cards = (), beside: Cards = (), suspects: Cards = (), clues: tuple[Clue, ...] = ()
    ) -> None:
        self.held = held  # in the hand, or face down
        self.beside = beside  # seen in the hand since the Entity was placed, so not face down
        self.suspects = suspects  # the face-down Entity is one of these, if any are named
        self.clues = clues

    def parts(self) -> tuple[Cards, Cards, Cards, tuple[Clue, ...]]:
        return self.held, self.beside, self.suspects, self.clues

    def with_held(self, held: Cards) -> "Glimpse":
        return Glimpse(held, self.beside, self.suspects, self.clues)

    def with_clues(self, clues: tuple[Clue, ...]) -> "Glimpse":
        return Glimpse(self.held, self.beside, self.suspects, clues)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Glimpse) and self.parts() == other.parts()

    def __hash__(self) -> int:
        return hash(self.parts())


class Slot(NamedTuple):
    """A card whose place in the deck is settled. All see where it goes, though not all know what it is."""

    card: int
    seen: int  # the observers who know it: a bit for each seat, and the next one for spectators
    serial: int  # by which abilities and clues refer to it


class Traced(NamedTuple):
    """The hidden cards that can be told apart from the rest of their pile. They count in that pile too."""

    top: tuple[Slot, ...] = ()  # from the top down
    bottom: tuple[Slot, ...] = ()  # from the bottom up
    marked: tuple[int, ...] = ()  # sorted: the cards in the hand that an ability calls "those cards"
    witnesses: int = 0  # the observers who know the marked cards


NO_GLIMPSE: Final = Glimpse()
UNTRACED: Final = Traced()


@mypyc_attr(serializable=True, acyclic=True)
class Hand:
    """Both lists are sorted: but for its slots a deck has no order, since chance picks each card when it is drawn.

    `glimpses` has an entry for each seat and a last one for spectators, or none while nobody knows anything.
    """

    def __init__(
        self,
        cards: list[int],
        deck: list[int],
        face_down: int,
        glimpses: tuple[Glimpse, ...],
        traced: Traced | None = None,
    ) -> None:
        self.cards = cards
        self.deck = deck
        self.face_down = face_down
        self.glimpses = glimpses
        self.traced = traced  # None, which is quick to test, while nothing is
        self.shares_deck = False

    def copy(self) -> "Hand":
        return Hand(self.cards.copy(), self.deck.copy(), self.face_down, self.glimpses, self.traced)

    def quick_copy(self) -> "Hand":
        """For a search, in which most moves touch no deck. The two share it until one asks for its `own_deck`."""
        twin = Hand(self.cards.copy(), self.deck, self.face_down, self.glimpses, self.traced)
        self.shares_deck = twin.shares_deck = True
        return twin

    def own_deck(self) -> list[int]:
        """The deck, to be changed in place."""
        if self.shares_deck:
            self.deck, self.shares_deck = self.deck.copy(), False
        return self.deck

    def remove(self, card: int) -> None:
        """Take a card out of the hand. The marks go too, since to keep the others would tell if it had one."""
        piles.take(self.cards, card)
        if self.traced is not None:
            self.mark((), 0)

    def mark(self, cards: Iterable[int], witnesses: int) -> None:
        self.trace(self.tracing()._replace(marked=tuple(sorted(cards)), witnesses=witnesses))

    def tracing(self) -> Traced:
        return UNTRACED if self.traced is None else self.traced

    def trace(self, traced: Traced) -> None:
        if not traced.marked:
            traced = Traced(traced.top, traced.bottom)
        self.traced = None if traced == UNTRACED else traced

    def slots(self) -> tuple[Slot, ...]:
        return () if self.traced is None else self.traced.top + self.traced.bottom

    def slot(self, serial: int) -> Slot | None:
        return next((slot for slot in self.slots() if slot.serial == serial), None)

    def middle(self) -> list[int]:
        """The part of the deck that has no order."""
        return less(self.deck, tuple([slot.card for slot in self.slots()]))

    def hidden(self) -> list[int]:
        """The hand, and the face-down Entity."""
        return self.cards if self.face_down == HIDDEN else [*self.cards, self.face_down]

    def glimpse(self, observer: int | None) -> Glimpse:
        return self.glimpses[-1 if observer is None else observer] if self.glimpses else NO_GLIMPSE

    def face_down_for(self, observer: int | None) -> int:
        """The face-down Entity, which a hand of card backs has only if the observer has worked it out."""
        suspects = self.glimpse(observer).suspects
        return suspects[0] if len(suspects) == 1 else self.face_down

    def remember(self, glimpses: list[Glimpse]) -> None:
        known = any(one.held or one.beside or one.suspects or one.clues for one in glimpses)
        self.glimpses = tuple(glimpses) if known else ()


def distinct(cards: list[int]) -> list[int]:
    """Each card of a sorted pile, once."""
    found: list[int] = []
    last = -2  # not even HIDDEN
    for card in cards:
        if card != last:
            found.append(card)
            last = card
    return found


def copies(cards: Cards, card: int) -> int:
    """Compiled, this is several times as fast as `count` or `in`."""
    found = 0
    for one in cards:
        if one == card:
            found += 1
    return found


def without(cards: Cards, card: int) -> Cards:
    for place, one in enumerate(cards):
        if one == card:
            return cards[1:] if place == 0 else cards[:place] + cards[place + 1 :]
    return cards


def less(cards: list[int], taken: tuple[int, ...]) -> list[int]:
    """The cards with one copy fewer for each of these that is among them."""
    if taken:
        cards = cards.copy()
        for card in taken:
            if card in cards:
                cards.remove(card)
    return cards


def common(cards: Iterable[int], others: Iterable[int]) -> list[int]:
    """The copies that are in both."""
    first = list(cards)
    return less(first, tuple(less(first, tuple(others))))


def union(cards: tuple[int, ...], more: Iterable[int]) -> tuple[int, ...]:
    """The fewest cards that include both."""
    both = less(list(more), cards)
    both.extend(cards)
    both.sort()
    return tuple(both)
