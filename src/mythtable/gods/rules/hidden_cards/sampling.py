"""Dealing a hidden hand that fits what one observer has seen of it."""

from collections import Counter

from mythtable.core.luck import Luck
from mythtable.gods.cards.card import ENTITY
from mythtable.gods.rules.hand import Glimpse, union, without
from mythtable.gods.rules.piece import HIDDEN, RETURNED
from mythtable.gods.rules.state import INITIAL, GodsState


def unaccounted(s: GodsState, seat: int) -> list[int]:
    """The player's cards that do not lie open: the deck, the hand and a face-down Entity."""
    pool = list(s.setup.full_decks[seat])
    for card in s.discards[seat]:
        pool.remove(card)
    for piece in s.table:
        if piece.owner == seat and piece.card != HIDDEN and piece.status != RETURNED:
            pool.remove(piece.card)
    return pool


def possible_face_downs(s: GodsState, seat: int, glimpse: Glimpse) -> list[int]:
    """Each copy that could be the player's face-down Entity."""
    cards, size = s.setup.cards, len(s.hands[seat].cards)
    pool = Counter(unaccounted(s, seat)) - Counter(glimpse.beside)

    def leaves_room(card: int) -> bool:
        known = union(without(glimpse.held, card), glimpse.beside)
        others = sum(cards[held].type != ENTITY for held in known)
        return len(known) + max(0, s.non_entities[seat] - others) <= size

    plain = not (glimpse.held or glimpse.beside)
    return [
        card
        for card in pool.elements()
        if cards[card].type == ENTITY and card in (glimpse.suspects or (card,)) and (plain or leaves_room(card))
    ]


def deal_hand(s: GodsState, seat: int, glimpse: Glimpse, luck: Luck) -> None:
    """Fill in a hand that is so far only a number of hidden cards."""
    hand, cards = s.hands[seat], s.setup.cards
    if returned := [card for card in s.returned if s.setup.owners[card] == seat]:
        # A glimpse forgets such a card when its twin is played, but it cannot be played again, so it is still there.
        beside = union(glimpse.beside, returned) if s.phase == INITIAL else ()
        glimpse = glimpse._replace(held=union(glimpse.held, returned), beside=beside)
    pool, known = unaccounted(s, seat), glimpse.held
    if s.entities[seat] >= 0 and s.table[s.entities[seat]].card == HIDDEN:
        hand.face_down = luck.pick(possible_face_downs(s, seat, glimpse))
        pool.remove(hand.face_down)
        known = union(without(known, hand.face_down), glimpse.beside)
    dealt = list(known)
    for card in dealt:
        pool.remove(card)
    for _ in range(s.non_entities[seat] - sum(cards[card].type != ENTITY for card in dealt)):
        dealt.append(luck.pick([card for card in pool if cards[card].type != ENTITY]))
        pool.remove(dealt[-1])
    while len(dealt) < len(hand.cards):
        dealt.append(pool.pop(luck.below(len(pool))))
    hand.cards, hand.deck = sorted(dealt), pool
