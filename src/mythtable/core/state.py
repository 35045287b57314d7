"""The interface that search uses: no checks, no events, no text."""

from collections.abc import Sequence
from typing import Final, NoReturn

from mypy_extensions import mypyc_attr

from mythtable.core.errors import IllegalMove
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.words import quote

CHANCE: Final = -1
OVER: Final = -2

# What happened, to which seat (or -1), and the numbers that the game's narrator needs.
Note = tuple[str, int, tuple[int, ...]]


@mypyc_attr(serializable=True)
class State:
    """Everything about a game at one moment. `to_move` is a seat, `CHANCE` or `OVER`.

    Only the members that docs/python.md names are public. The rest is the rules' own, and may change in any release.
    """

    def __init__(self) -> None:
        self.to_move = CHANCE
        self.round = 1
        self.winners: tuple[int, ...] = ()
        self.notes: list[Note] | None = None

    @property
    def over(self) -> bool:
        return self.to_move == OVER

    @property
    def is_chance(self) -> bool:
        return self.to_move == CHANCE

    def moves(self) -> list[Move]:
        """The legal moves in a fixed order: the only definition of legality. Empty unless a seat decides."""
        raise NotImplementedError

    def apply(self, move: object) -> None:
        """Play a legal move or chance outcome, and carry on to the next decision or chance step."""
        raise NotImplementedError

    def copy(self) -> "State":
        raise NotImplementedError

    def urn(self) -> Sequence[int]:
        """The equally likely lots of this chance step. Equal lots are one outcome."""
        raise NotImplementedError

    def outcome(self, lot: int) -> Move:
        raise NotImplementedError

    def chance_outcomes(self) -> list[tuple[Move, float]]:
        """Each outcome with its probability. Empty unless chance decides."""
        if self.to_move != CHANCE:
            return []
        urn = sorted(self.urn())
        outcomes, start = [], 0
        for end in range(1, len(urn) + 1):
            if end == len(urn) or urn[end] != urn[start]:
                outcomes.append((self.outcome(urn[start]), (end - start) / len(urn)))
                start = end
        return outcomes

    def draw_lot(self, luck: Luck) -> Move:
        """One outcome of this chance step, at its true odds."""
        urn = self.urn()
        return self.outcome(urn[luck.below(len(urn))])

    def refuse(self, move: object) -> NoReturn:
        """The one check of `apply`, which takes any object so that both builds refuse it in these words."""
        raise IllegalMove(f"A state takes one of its own moves or outcomes, not {quote(move)}.")

    def note(self, kind: str, seat: int, *facts: int) -> None:
        """Tell the log what happened, if a `Game` is listening."""
        if self.notes is not None:
            self.notes.append((kind, seat, facts))
