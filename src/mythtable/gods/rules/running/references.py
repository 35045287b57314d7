"""How an ability refers to "those cards" while it waits in the queue, which lies open.

A reference is one number. It says where the card lies, and which card it is only if all have seen it. A card's own
number refers to one that lies out of reach. A run's `cards` are the ones last dealt with. While a group is being
shared out, `APART` and what is left of the group follow them.
"""

from typing import Final

from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import EventKind
from mythtable.gods.rules.running.run import Frame

_HIDDEN: Final = -1  # as a card
APART: Final = -1
_UNSEEN: Final = 4095  # above any card
DISCARDED: Final = 1
HELD: Final = 2
MARKED: Final = 3
IN_A_SLOT: Final = 4


def reference_to(card: int, where: int, seat: int, serial: int = 0) -> int:
    return ((serial << 3 | seat) << 3 | where) << 12 | (_UNSEEN if card == _HIDDEN else card)


def discarded(seat: int, card: int) -> int:
    return reference_to(card, DISCARDED, seat)


def held(seat: int, card: int) -> int:
    """A card that all have seen in a hand."""
    return reference_to(card, HELD, seat)


def marked(seat: int) -> int:
    """Any one of the player's marked cards. To tell them apart would tell of their order."""
    return reference_to(_HIDDEN, MARKED, seat)


def of_event(kind: EventKind, seat: int, card: int) -> int:
    return discarded(seat, card) if kind == "discard" else held(seat, card) if kind == "fetch" else card


def card_of(reference: int) -> int:
    """_HIDDEN unless all have seen it."""
    card = reference & _UNSEEN
    return _HIDDEN if card == _UNSEEN else card


def holder_of(reference: int) -> int:
    return reference >> 15 & 7


def dealt_with(cards: Frame) -> Frame:
    return cards[: cards.index(APART)] if APART in cards else cards


def left(cards: Frame) -> Frame:
    return cards[cards.index(APART) + 1 :] if APART in cards else cards


def meant_by(effect: Effect, cards: Frame) -> Frame:
    """Those that it sends, if it sends any of them."""
    return left(cards) if effect.source == "those" else dealt_with(cards) if effect.source == "picked" else ()


def pile_of(reference: int) -> int:
    return reference >> 12 & 7


def serial_of(reference: int) -> int:
    return reference >> 18
