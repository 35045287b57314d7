"""What an observer knows of a hand short of naming its cards: that so many of certain cards are in it."""

from typing import Final

from mythtable.gods.rules.hand import Clue, Glimpse, Hand, common, less, union, without

MOST_CLUES: Final = 6  # beyond them the oldest is forgotten


def is_true(clue: Clue, hand: Hand) -> bool:
    slots = [slot.card for slot in hand.slots() if slot.serial in clue.slots]
    return len(slots) == len(clue.slots) and len(common(clue.cards, [*hand.hidden(), *slots])) >= clue.least


def with_clues(glimpse: Glimpse, clues: list[Clue]) -> Glimpse:
    """The glimpse with the cards that these clues make certain, and with those clues that still add something."""
    held = glimpse.held
    for clue in clues:
        doubt = len(clue.cards) - clue.least + len(clue.slots)
        held = union(held, [card for n, card in enumerate(clue.cards) if clue.cards[:n].count(card) >= doubt])
    kept: list[Clue] = []
    for clue in clues:
        if len(common(clue.cards, held)) < clue.least and not any(_implies(one, clue) for one in kept):
            kept = [*(one for one in kept if not _implies(clue, one)), clue]
    return Glimpse(held, glimpse.beside, glimpse.suspects, tuple(kept[-MOST_CLUES:]))


def _implies(clue: Clue, other: Clue) -> bool:
    beyond = len(less(list(clue.cards), other.cards)) + len(less(list(clue.slots), other.slots))
    return clue.least - beyond >= other.least


def after_gain(clue: Clue, card: int, copies: int) -> Clue:
    """`copies` is how many of the card the whole deck has."""
    cards = clue.cards if clue.cards.count(card) >= copies else tuple(sorted([*clue.cards, card]))
    return Clue(cards, clue.least + 1, clue.slots)


def after_loss(clue: Clue, card: int) -> Clue:
    return Clue(without(clue.cards, card), clue.least - 1, clue.slots) if card in clue.cards else clue


def without_slot(clue: Clue, serial: int) -> Clue:
    return Clue(clue.cards, clue.least, without(clue.slots, serial))
