"""A card on the table."""

from typing import Final, Literal

from mypy_extensions import mypyc_attr

from mythtable.gods.cards.card import CardType, Face

HIDDEN: Final = -1

Status = Literal["in play", "gone", "returned"]
IN_PLAY: Final = "in play"
GONE: Final = "gone"  # destroyed or spent: it waits for cleanup
RETURNED: Final = "returned"  # back in a hand; its place stays, so that later places keep their numbers


@mypyc_attr(serializable=True, acyclic=True)
class Piece:
    """It is never changed, so copies of a state share it."""

    def __init__(
        self, card: int, owner: int, role: CardType, host: int, face: Face, copy: int = 1, status: Status = IN_PLAY
    ) -> None:
        self.card = card  # HIDDEN while it lies face down
        self.owner = owner
        self.role = role  # what it was played as
        self.host = host  # the seat whose Entity wears it; for an Entity or a Spell, its owner
        self.face = face
        self.copy = copy  # which of its owner's cards of this name it is, in the order played
        self.status = status

    def with_host(self, host: int) -> "Piece":
        return Piece(self.card, self.owner, self.role, host, self.face, self.copy, self.status)

    def with_status(self, status: Status) -> "Piece":
        return Piece(self.card, self.owner, self.role, self.host, self.face, self.copy, status)
