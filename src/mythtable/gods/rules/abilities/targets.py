"""What "a chosen" may fall on."""

from collections.abc import Sequence
from typing import assert_never

from mythtable.gods.cards.card import Effect, Extreme
from mythtable.gods.rules import faith
from mythtable.gods.rules.piece import Piece
from mythtable.gods.rules.queries import SEATS, open_accessories, seats_of
from mythtable.gods.rules.state import GodsState


def open_entities(s: GodsState, seat: int) -> int:
    """The seats whose Entities this player may choose."""
    return s.battling & ~(faith.shielded(s) & ~(1 << seat))


def _extremes(candidates: Sequence[int], measures: list[int], extreme: Extreme) -> list[int]:
    match extreme:
        case "highest" | "most":
            best = max(measures, default=0)
        case "lowest" | "fewest":
            best = min(measures, default=0)
        case "":
            return list(candidates)
        case _:
            assert_never(extreme)
    return [candidates[n] for n, measure in enumerate(measures) if measure == best]


def choosable_seats(s: GodsState, choice: Effect, source: Piece, it: int) -> tuple[int, ...]:
    who = choice.who
    mask = seats_of(s, who, source, -1)
    if choice.which is not None and choice.which.kind != "each":
        # An Accessory moves to another Entity than its wearer.
        moved = source if choice.which.kind == "this" else s.table[it] if it >= 0 else None
        mask = mask & ~(1 << moved.host) if moved else 0
    if who.extreme:
        seats = SEATS[0][mask]
        measures = faith.faiths(s) if who.extreme in ("highest", "lowest") else s.reserves
        mask = sum(1 << seat for seat in _extremes(seats, [measures[seat] for seat in seats], who.extreme))
    if mask and choice.at_entity:
        mask &= open_entities(s, source.owner)
    return SEATS[0][mask]


def choosable_cards(s: GodsState, choice: Effect, source: Piece, that: int) -> list[int]:
    which = choice.which
    assert which is not None
    places = open_accessories(s, seats_of(s, which.on, source, that), which.tag)
    if which.extreme and places:
        gifts: dict[Piece, int] = {}
        for seat, piece, change in faith.parts(s):
            if seat == piece.host:
                gifts[piece] = gifts.get(piece, 0) + change
        return _extremes(places, [gifts.get(s.table[place], 0) for place in places], which.extreme)
    return places
