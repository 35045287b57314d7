"""A card on the table."""

from typing import Final, NamedTuple

from mythtable.gods.cards import Face

HIDDEN: Final = -1

IN_PLAY: Final = "in play"
GONE: Final = "gone"  # destroyed or spent: it waits for cleanup
RETURNED: Final = "returned"  # back in a hand; its place stays, so that later places keep their numbers


class Piece(NamedTuple):
    card: int  # HIDDEN while it lies face down
    owner: int
    role: str  # what it was played as
    host: int  # the seat whose Entity wears it; for an Entity or a Spell, its owner
    face: Face
    copy: int = 1  # which of its owner's cards of this name it is, in the order played
    status: str = IN_PLAY
