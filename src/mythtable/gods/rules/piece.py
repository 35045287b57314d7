"""A card on the table, or a token for a card's abilities."""

from typing import Final, Literal

from mypy_extensions import mypyc_attr

from mythtable.gods.cards.card import Face
from mythtable.gods.cards.statements import Duration
from mythtable.gods.cards.terms import CardType
from mythtable.gods.rules.running.run import NO_RUN, Run

HIDDEN: Final = -1

Status = Literal["in play", "gone", "returned", "lasting", "next round", "copy", "passing"]
IN_PLAY: Final = "in play"
GONE: Final = "gone"  # destroyed or spent: it waits for cleanup
RETURNED: Final = "returned"  # back in a hand; its place stays, so that later places keep their numbers
# Tokens.
LASTING: Final = "lasting"  # it works whatever becomes of its card or its player
NEXT_ROUND: Final = "next round"  # it will be lasting then
COPY: Final = "copy"  # it works as the Spell or the Entity itself would
PASSING: Final = "passing"  # it has ended, or is only there for an ability to run from

Counters = tuple[tuple[str, int], ...]  # by name, in order


@mypyc_attr(serializable=True, acyclic=True)
class Token:
    """Abilities that work apart from their card. A token is no card: it is never counted, chosen or discarded."""

    def __init__(self, origin: int, until: Duration = "round", memory: Run = NO_RUN, copied: bool = False) -> None:
        self.origin = origin  # the place of "this card", or -1
        self.until = until
        self.memory = memory
        self.copied = copied  # it comes from a copy, and so copies nothing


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
        self.counters: Counters = ()
        self.token: Token | None = None
        self.memory = NO_RUN  # what its abilities start from

    def with_host(self, host: int) -> "Piece":
        return self._with(host, self.status, self.counters)

    def with_status(self, status: Status) -> "Piece":
        return self._with(self.host, status, self.counters)

    def with_counters(self, counters: Counters) -> "Piece":
        return self._with(self.host, self.status, counters)

    def _with(self, host: int, status: Status, counters: Counters) -> "Piece":
        twin = Piece(self.card, self.owner, self.role, host, self.face, self.copy, status)
        twin.counters, twin.token, twin.memory = counters, self.token, self.memory
        return twin

    def counted(self, name: str) -> int:
        """Its counters of this name, or of any."""
        return sum([number for kind, number in self.counters if not name or kind == name])
