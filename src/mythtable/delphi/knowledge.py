"""What one seat knows of a game of Delphi."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from mythtable.core.game_type import Knowledge, Memo
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.move import Answered, Answers, ComingQuestion, Explanation, Move, Reason
from mythtable.delphi import coach
from mythtable.delphi.display.page_aids import aids, aids_beside
from mythtable.delphi.rules import orders
from mythtable.delphi.rules.components import CLOUDS, MEMBERS
from mythtable.delphi.rules.moves import NOTHING, DelphiMove
from mythtable.delphi.rules.position import write_islands, write_state
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text import explanations, refusals
from mythtable.delphi.text.coming import coming_questions
from mythtable.delphi.text.glossary import glossary
from mythtable.delphi.text.legend import legend

if TYPE_CHECKING:
    from rich.console import RenderableType


class DelphiKnowledge(Knowledge):
    """`table` is all that lies open, with only the island tiles that this seat has seen.

    It is a state in its own right: in it, chance deals the other tiles at the odds that this seat faces.
    """

    def __init__(self, s: DelphiState, seat: int | None) -> None:
        seen = s.face_up | (0 if seat is None else s.players[seat].looked)
        self.seat = seat
        self.table = s.with_tiles([s.tiles[cloud] if seen >> cloud & 1 else -1 for cloud in range(CLOUDS)])
        self.setup = s.setup
        self._aims: dict[object, Explanation] = {}

    def to_dict(self) -> Data:
        return write_state(self.table)

    def imagine(self, luck: Luck) -> DelphiState:
        s = self.table.copy()
        unknown = luck.shuffled([tile for tile in range(CLOUDS) if tile not in s.tiles])
        looked = 0
        for player in s.players:
            looked |= player.looked
        for cloud in MEMBERS[looked]:
            if s.tiles[cloud] < 0:
                s.tiles[cloud] = unknown.pop()
        return s

    def question(self) -> str:
        return explanations.question(self.table)

    def explain(self, move: Move) -> Explanation:
        return explanations.explain(self.table, cast("DelphiMove", move), self._aims)

    def reason(self, move: Move, line: Sequence[Move] = ()) -> Reason:
        return coach.reason(self.table, cast("DelphiMove", move), line)

    def why_not(self, text: str) -> str:
        return refusals.why_not(self.table, text)

    # Rich is slow to import and only a terminal needs it, so these two import their module late.

    def picture(self, size: tuple[int, int], brief: bool, marked: Move | None = None) -> RenderableType:
        from mythtable.delphi.display.terminal.picture import picture

        return picture(self.table, self.seat, size, brief, marked.at if isinstance(marked, DelphiMove) else NOTHING)

    def status(self) -> RenderableType:
        from mythtable.delphi.display.terminal.picture import status

        return status(self.table, self.table.to_move)

    def glossary(self) -> dict[str, str]:
        return glossary(self.table.setup.rulebook)

    def legend(self) -> Data:
        return legend(self.table.setup)

    def aids(self, memo: Memo | None = None) -> Data:
        return aids(self.table, self.seat, memo or Memo())

    def _to_dict_beside(self, public: Data) -> Data:
        return public | {"islands": write_islands(self.table)} if self._knows_more() else public

    def _aids_beside(self, public: Data, memo: Memo) -> Data:
        return aids_beside(public, self.table, self.seat, memo, self._knows_more())

    def _knows_more(self) -> bool:
        """Than a spectator does."""
        return self.seat is not None and self.table.players[self.seat].looked & ~self.table.face_up != 0

    def by_order(self, order: str | None, moves: Sequence[Move]) -> Move | None:
        return orders.by_order(self.table, order, moves)

    def coming_questions(self, answers: Answers) -> list[ComingQuestion]:
        return [] if self.seat is None else coming_questions(self.table, self.seat)

    def by_answer(self, answers: Answers, moves: Sequence[Move]) -> Answered | None:
        return orders.by_answer(self.table, answers, moves)
