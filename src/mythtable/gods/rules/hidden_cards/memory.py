"""Keeping each seat's glimpses of the hidden cards true, so that a sample fits all it has seen."""

from collections.abc import Callable

from mythtable.gods.cards.card import ENTITY
from mythtable.gods.rules.hand import NO_GLIMPSE, Glimpse, distinct, union, without
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.state import GodsState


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


def gained_openly(s: GodsState, seat: int, card: int) -> None:
    placed = s.hands[seat].face_down != HIDDEN
    _revise(s, seat, lambda g: Glimpse(_with(g.held, card), _with(g.beside, card) if placed else (), g.suspects))
    if s.non_entities[seat] and s.setup.cards[card].type != ENTITY:
        s.non_entities[seat] += 1


def lost_openly(s: GodsState, seat: int, card: int) -> None:
    if s.hands[seat].glimpses:
        _revise(s, seat, lambda g: _less(g, card))
    if s.non_entities[seat] and s.setup.cards[card].type != ENTITY:
        s.non_entities[seat] -= 1


def _with(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    return tuple(sorted([*cards, card]))


def _less(glimpse: Glimpse, card: int) -> Glimpse:
    if card not in glimpse.held and card not in glimpse.beside:
        return glimpse
    return Glimpse(without(glimpse.held, card), without(glimpse.beside, card), glimpse.suspects)


def revealed(s: GodsState, seat: int, card: int) -> None:
    if s.hands[seat].glimpses:
        _revise(s, seat, lambda g: Glimpse(union(without(g.held, card), g.beside)))


def deduced(s: GodsState, seat: int, cards: list[int]) -> None:
    """Everybody can work out that the player holds these, since the deck has none of them left."""
    _revise(s, seat, lambda g: Glimpse(union(g.held, cards), g.beside, g.suspects))
    narrow_suspects(s, seat)


def narrow_suspects(s: GodsState, seat: int) -> None:
    hand = s.hands[seat]
    if hand.glimpses and hand.face_down != HIDDEN:
        _revise(s, seat, lambda g: _narrowed(s, g, len(hand.cards)))


def _narrowed(s: GodsState, glimpse: Glimpse, hand_size: int) -> Glimpse:
    """Whoever knows every hidden card of the player knows that the face-down Entity is among them."""
    if glimpse.suspects or len(glimpse.held) <= hand_size:
        return glimpse
    entities = [card for card in distinct(list(glimpse.held)) if s.setup.cards[card].type == ENTITY]
    return Glimpse(glimpse.held, glimpse.beside, tuple(entities))


def saw_hand(s: GodsState, observer: int, seat: int) -> None:
    hand, glimpses = s.hands[seat], _glimpses(s, seat)
    beside = tuple(hand.cards) if hand.face_down != HIDDEN else ()
    glimpses[observer] = glimpses[observer]._replace(held=union(glimpses[observer].held, hand.cards), beside=beside)
    hand.remember(glimpses)
    narrow_suspects(s, seat)


def saw_face_down(s: GodsState, observer: int, seat: int) -> None:
    hand, glimpses = s.hands[seat], _glimpses(s, seat)
    glimpses[observer] = glimpses[observer]._replace(suspects=(hand.face_down,))
    hand.remember(glimpses)
