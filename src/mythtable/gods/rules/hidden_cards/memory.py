"""Keeping each seat's glimpses of the hidden cards true, so that a sample fits all it has seen.

A set of observers is a bit mask, with a bit for each seat and the next one for spectators.
"""

from collections.abc import Callable

from mythtable.core import piles
from mythtable.gods.cards.terms import ENTITY, Sort
from mythtable.gods.rules.hand import NO_GLIMPSE, Clue, Glimpse, Slot, copies, distinct, less, union, without
from mythtable.gods.rules.hidden_cards.clues import after_gain, after_loss, with_clues, without_slot
from mythtable.gods.rules.piece import HIDDEN, RETURNED
from mythtable.gods.rules.state import GodsState


def everybody(s: GodsState) -> int:
    return (2 << s.setup.players) - 1


def unaccounted(s: GodsState, seat: int) -> list[int]:
    """The player's cards that do not lie open: the deck, the hand and a face-down Entity."""
    pool = list(s.setup.full_decks[seat])
    for card in s.discards[seat]:
        piles.take(pool, card)
    for piece in s.table:
        if piece.owner == seat and piece.card != HIDDEN and piece.status != RETURNED and piece.token is None:
            piles.take(pool, piece.card)
    return pool


def _glimpses(s: GodsState, seat: int) -> list[Glimpse]:
    return list(s.hands[seat].glimpses) or [NO_GLIMPSE] * (s.setup.players + 1)


def _revise(s: GodsState, seat: int, revised: Callable[[Glimpse], Glimpse]) -> None:
    """Change what every observer knows. Most share one glimpse, which is then revised once."""
    glimpses = _glimpses(s, seat)
    before = glimpses[0]
    after = revised(before)
    for observer, glimpse in enumerate(glimpses):
        if glimpse is not before:
            before, after = glimpse, revised(glimpse)
        glimpses[observer] = after
    s.hands[seat].remember(glimpses)


def _revise_each(s: GodsState, seat: int, revised: Callable[[Glimpse, int], Glimpse]) -> None:
    """The same where observers differ, so each one's bit is given too. Nobody knows less than a spectator."""
    glimpses = [revised(glimpse, 1 << observer) for observer, glimpse in enumerate(_glimpses(s, seat))]
    s.hands[seat].remember([g.with_held(union(g.held, glimpses[-1].held)) for g in glimpses])


def gained_openly(s: GodsState, seat: int, card: int) -> None:
    placed = s.hands[seat].face_down != HIDDEN
    _revise(s, seat, lambda g: _more(g, card, s.setup.cards[card].copies, placed))
    if s.non_entities[seat] and s.setup.cards[card].type != ENTITY:
        s.non_entities[seat] += 1


def lost_openly(s: GodsState, seat: int, card: int) -> None:
    asked = NO_GLIMPSE
    for glimpse in s.hands[seat].glimpses:
        if glimpse is not asked and _concerns(glimpse, card):
            _forget(s, seat, card)
            break
        asked = glimpse
    if s.non_entities[seat] and s.setup.cards[card].type != ENTITY:
        s.non_entities[seat] -= 1


def _forget(s: GodsState, seat: int, card: int) -> None:
    """Apart, since compiled code prepares a function's closures even on the paths that need none."""
    _revise(s, seat, lambda g: _less(g, card))


def _concerns(glimpse: Glimpse, card: int) -> bool:
    return copies(glimpse.held, card) > 0 or copies(glimpse.beside, card) > 0 or len(glimpse.clues) > 0


def _with(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    return tuple(sorted([*cards, card])) if cards else (card,)


def _more(glimpse: Glimpse, card: int, in_all: int, placed: bool) -> Glimpse:
    clues = tuple([after_gain(clue, card, in_all) for clue in glimpse.clues]) if glimpse.clues else ()
    return Glimpse(_with(glimpse.held, card), _with(glimpse.beside, card) if placed else (), glimpse.suspects, clues)


def _less(glimpse: Glimpse, card: int) -> Glimpse:
    if not _concerns(glimpse, card):
        return glimpse
    return _lost_from(
        Glimpse(without(glimpse.held, card), without(glimpse.beside, card), glimpse.suspects), glimpse, card
    )


def _lost_from(now: Glimpse, before: Glimpse, card: int) -> Glimpse:
    return with_clues(now, [after_loss(clue, card) for clue in before.clues]) if before.clues else now


def gained_from(s: GodsState, seat: int, slot: Slot) -> None:
    """A slot's card has come into the hand."""
    if slot.seen == everybody(s):
        gained_openly(s, seat, slot.card)
        return
    placed = s.hands[seat].face_down != HIDDEN

    def revised(glimpse: Glimpse, observer: int) -> Glimpse:
        if slot.seen & observer:
            return _more(glimpse, slot.card, s.setup.cards[slot.card].copies, placed)
        return with_clues(glimpse, [without_slot(clue, slot.serial) for clue in glimpse.clues])

    _revise_each(s, seat, revised)


def lost_secretly(s: GodsState, seat: int, card: int, seen: int, serial: int) -> None:
    """A card that only some have seen has left the hand for a slot."""

    def revised(glimpse: Glimpse, observer: int) -> Glimpse:
        if seen & observer:
            return _less(glimpse, card)
        held, beside = glimpse.held, glimpse.beside
        clues = [
            Clue(cards, least, (*slots, serial)) for cards, least, slots in (*glimpse.clues, Clue(held, len(held)))
        ]
        return with_clues(Glimpse(_spares(held), _spares(beside), glimpse.suspects), clues)

    _revise_each(s, seat, revised)
    s.non_entities[seat] = max(0, s.non_entities[seat] - 1)


def _spares(cards: tuple[int, ...]) -> tuple[int, ...]:
    """What is certain to be left when any one has gone."""
    return tuple(less(list(cards), tuple(distinct(list(cards)))))


def saw_slot(s: GodsState, observers: int, seat: int, slot: Slot) -> None:
    def revised(glimpse: Glimpse, observer: int) -> Glimpse:
        if not observers & observer:
            return glimpse
        serial, card = slot.serial, slot.card
        clues = [after_loss(without_slot(c, serial), card) if serial in c.slots else c for c in glimpse.clues]
        return with_clues(glimpse, clues)

    if s.hands[seat].glimpses:
        _revise_each(s, seat, revised)


def shuffled(s: GodsState, seat: int, slots: tuple[Slot, ...]) -> None:
    """The deck has lost its order. Whoever knew a card in it still knows that the hand is made of the others."""
    hand = s.hands[seat]
    pool = sorted([*hand.hidden(), *hand.deck])

    def revised(glimpse: Glimpse, observer: int) -> Glimpse:
        clues = [Clue(clue.cards, clue.least - len(clue.slots)) for clue in glimpse.clues]
        if known := [slot.card for slot in slots if slot.seen & observer]:
            clues.append(Clue(tuple(less(pool, tuple(known))), len(hand.hidden())))
        return with_clues(glimpse, clues)

    _revise_each(s, seat, revised)


def lacks(s: GodsState, seat: int, sort: Sort) -> None:
    """Everybody has learned that no card in the hand fits."""
    hand, cards = s.hands[seat], s.setup.cards
    pool = sorted([*hand.hidden(), *hand.deck])
    beside = hand.face_down != HIDDEN and not any(cards[c].type == ENTITY and cards[c].fits(sort) for c in pool)
    clue = Clue(tuple([card for card in pool if not cards[card].fits(sort)]), len(hand.cards) + beside)
    _revise_each(s, seat, lambda g, _: with_clues(g, [*g.clues, clue]))


def revealed(s: GodsState, seat: int, card: int) -> None:
    if s.hands[seat].glimpses:
        _revise(s, seat, lambda g: _lost_from(Glimpse(union(without(g.held, card), g.beside)), g, card))


def deduced(s: GodsState, seat: int, cards: list[int]) -> None:
    """Everybody can work out that the player holds these, since the deck has none of them left."""
    _revise(s, seat, lambda g: Glimpse(union(g.held, cards), g.beside, g.suspects, g.clues))
    narrow_suspects(s, seat)


def narrow_suspects(s: GodsState, seat: int) -> None:
    hand = s.hands[seat]
    if hand.face_down != HIDDEN and any(len(glimpse.held) > len(hand.cards) for glimpse in hand.glimpses):
        _revise(s, seat, lambda g: _narrowed(s, g, len(hand.cards)))


def _narrowed(s: GodsState, glimpse: Glimpse, hand_size: int) -> Glimpse:
    """Whoever knows every hidden card of the player knows that the face-down Entity is among them."""
    if glimpse.suspects or len(glimpse.held) <= hand_size:
        return glimpse
    entities = [card for card in distinct(list(glimpse.held)) if s.setup.cards[card].type == ENTITY]
    return Glimpse(glimpse.held, glimpse.beside, tuple(entities), glimpse.clues)


def _tell(s: GodsState, observers: int, seat: int, revised: Callable[[Glimpse], Glimpse]) -> None:
    glimpses = _glimpses(s, seat)
    s.hands[seat].remember([revised(g) if observers >> observer & 1 else g for observer, g in enumerate(glimpses)])


def saw_in_hand(s: GodsState, observers: int, seat: int, cards: list[int]) -> None:
    beside = cards if s.hands[seat].face_down != HIDDEN else []
    _tell(s, observers, seat, lambda g: Glimpse(union(g.held, cards), union(g.beside, beside), g.suspects, g.clues))
    narrow_suspects(s, seat)


def saw_hand(s: GodsState, observer: int, seat: int) -> None:
    saw_in_hand(s, 1 << observer, seat, s.hands[seat].cards)


def saw_deck(s: GodsState, observer: int, seat: int) -> None:
    """The deck lists lie open, so this tells what is not in it."""
    hidden = tuple(sorted(s.hands[seat].hidden()))
    _tell(s, 1 << observer, seat, lambda g: g.with_held(hidden))
    narrow_suspects(s, seat)


def saw_face_down(s: GodsState, observer: int, seat: int) -> None:
    showed_face_down(s, 1 << observer, seat)


def showed_face_down(s: GodsState, observers: int, seat: int) -> None:
    suspects = (s.hands[seat].face_down,)
    _tell(s, observers, seat, lambda g: Glimpse(g.held, g.beside, suspects, g.clues))
