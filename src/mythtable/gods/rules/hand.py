"""A player's secrets, and what each other seat has learned of them."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr


class Glimpse(NamedTuple):
    """What one observer knows of one player's hidden cards."""

    held: tuple[int, ...] = ()  # in the hand, or face down
    beside: tuple[int, ...] = ()  # seen in the hand since the Entity was placed, so not face down
    suspects: tuple[int, ...] = ()  # the face-down Entity is one of these, if any are named


NO_GLIMPSE: Final = Glimpse()


@mypyc_attr(serializable=True, acyclic=True)
class Hand:
    """Both lists are sorted: a deck has no order, since chance picks each card when it is drawn.

    `glimpses` has an entry for each seat and a last one for spectators, or none while nobody knows anything.
    """

    def __init__(self, cards: list[int], deck: list[int], face_down: int, glimpses: tuple[Glimpse, ...]) -> None:
        self.cards = cards
        self.deck = deck
        self.face_down = face_down
        self.glimpses = glimpses

    def copy(self) -> "Hand":
        return Hand(self.cards.copy(), self.deck.copy(), self.face_down, self.glimpses)

    def glimpse(self, observer: int | None) -> Glimpse:
        return self.glimpses[-1 if observer is None else observer] if self.glimpses else NO_GLIMPSE

    def face_down_for(self, observer: int | None) -> int:
        """The face-down Entity, which a hand of card backs has only if the observer has worked it out."""
        suspects = self.glimpse(observer).suspects
        return suspects[0] if len(suspects) == 1 else self.face_down

    def remember(self, glimpses: Iterable[Glimpse]) -> None:
        found = tuple(glimpses)
        self.glimpses = found if found.count(NO_GLIMPSE) < len(found) else ()


def distinct(cards: list[int]) -> list[int]:
    """Each card of a sorted pile, once."""
    found: list[int] = []
    last = -2  # not even HIDDEN
    for card in cards:
        if card != last:
            found.append(card)
            last = card
    return found


def without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    if card not in cards:
        return cards
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def less(cards: list[int], taken: tuple[int, ...]) -> list[int]:
    """The cards with one copy fewer for each of these that is among them."""
    if taken:
        cards = cards.copy()
        for card in taken:
            if card in cards:
                cards.remove(card)
    return cards


def union(cards: tuple[int, ...], more: Iterable[int]) -> tuple[int, ...]:
    """The fewest cards that include both."""
    return tuple(sorted([*cards, *less(list(more), cards)]))
