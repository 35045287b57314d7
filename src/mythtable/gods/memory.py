"""Keeping each seat's glimpses of the hidden cards true, so that a sample fits all it has seen."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from mythtable.gods.cards import ENTITY
from mythtable.gods.hand import NO_GLIMPSE, Glimpse, union, without
from mythtable.gods.piece import HIDDEN

if TYPE_CHECKING:
    from mythtable.gods.state import GodsState


def _glimpses(s: GodsState, seat: int) -> list[Glimpse]:
    return list(s.hands[seat].glimpses) or [NO_GLIMPSE] * (s.setup.players + 1)


def gained_openly(s: GodsState, seat: int, card: int) -> None:
    hand = s.hands[seat]
    placed = hand.face_down != HIDDEN
    hand.remember(
        Glimpse(tuple(sorted((*held, card))), tuple(sorted((*beside, card))) if placed else (), suspects)
        for held, beside, suspects in _glimpses(s, seat)
    )
    if s.non_entities[seat] and s.setup.cards[card].type != ENTITY:
        s.non_entities[seat] += 1


def lost_openly(s: GodsState, seat: int, card: int) -> None:
    hand = s.hands[seat]
    if hand.glimpses:
        public = hand.glimpses[-1]
        if hand.glimpses.count(public) == len(hand.glimpses):  # the usual case, and this path is hot
            after = Glimpse(without(public.held, card), without(public.beside, card), public.suspects)
            hand.glimpses = () if after == NO_GLIMPSE else (after,) * len(hand.glimpses)
        else:
            hand.remember(Glimpse(without(g.held, card), without(g.beside, card), g.suspects) for g in hand.glimpses)
    if s.non_entities[seat] and s.setup.cards[card].type != ENTITY:
        s.non_entities[seat] -= 1


def revealed(s: GodsState, seat: int, card: int) -> None:
    hand = s.hands[seat]
    if hand.glimpses:
        hand.remember(Glimpse(union(without(g.held, card), g.beside)) for g in hand.glimpses)


def deduced(s: GodsState, seat: int, cards: Iterable[int]) -> None:
    """Everybody can work out that the player holds these, since the deck has none of them left."""
    known = tuple(sorted(cards))
    s.hands[seat].remember(g._replace(held=union(g.held, known) if g.held else known) for g in _glimpses(s, seat))
    narrow_suspects(s, seat)


def narrow_suspects(s: GodsState, seat: int) -> None:
    """Whoever knows every hidden card of the player knows that the face-down Entity is among them."""
    hand = s.hands[seat]
    if hand.glimpses and hand.face_down != HIDDEN:
        hand.remember(
            g._replace(suspects=tuple(dict.fromkeys(c for c in g.held if s.setup.cards[c].type == ENTITY)))
            if len(g.held) > len(hand.cards) and not g.suspects
            else g
            for g in hand.glimpses
        )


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
