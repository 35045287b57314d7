"""Bots bound their work by counting the moves that they try, since a count, unlike a clock, repeats."""

from typing import Final

from mythtable.gods.rules.state import GodsState

_USUAL_LOAD: Final = 100  # cards and Constants; up to twice as many, a try counts as one
_FEW_CARDS: Final = 64  # on a table that is quickly read again


def weight(s: GodsState) -> int:
    """How many tries one try counts for, by the work of reading this table."""
    load, rereadings, tags = len(s.table), 0, set()
    for piece in s.table:
        face = piece.face
        load += len(face.constants)
        # Each of these may read the whole table again: to list its targets, as the round ends, or to count a tag.
        rereadings += len(face.actives) + len(face.final)
        for effect in face.constants:
            for count in (effect.per, effect.condition.count if effect.condition else None):
                if count is not None and count.sort.tag:
                    tags.add(count.sort.tag)
    load += (rereadings + len(tags)) * max(0, len(s.table) - _FEW_CARDS) // 8
    return max(1, load // _USUAL_LOAD)
