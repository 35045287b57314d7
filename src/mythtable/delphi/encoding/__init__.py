"""The Oracle of Delphi as numbers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, cast

from mythtable.core.abilities.encoding import Encoding, Layout
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.delphi.encoding import numbering
from mythtable.delphi.encoding.labels import PARTS, labels_for
from mythtable.delphi.encoding.observation import DelphiObserver
from mythtable.delphi.knowledge import DelphiKnowledge
from mythtable.delphi.rules import flow
from mythtable.delphi.rules.components import CLOUDS, TRIPLES
from mythtable.delphi.rules.moves import DelphiMove, choice
from mythtable.delphi.rules.state import DelphiState

# There are too many maps to list as one step of chance, so chance picks the digits of a seed.
_SEED_DIGITS: Final = 6
_BASE: Final = 10


class DelphiEncoding(Encoding):
    def __init__(self, options: Data) -> None:
        labels = labels_for(options["players"])
        super().__init__(options, labels, numbering.ACTIONS, Layout(labels, PARTS), len(TRIPLES))

    def observer(self, state: DelphiState, seat: int | None) -> DelphiObserver:
        return DelphiObserver(self.observation, state.setup.board, seat)

    def lot(self, outcome: DelphiMove) -> int:
        return outcome.item

    def table(self, knowledge: DelphiKnowledge) -> DelphiState:
        return knowledge.table

    def deal_lots(self, lots: Sequence[int]) -> dict[int, str]:
        return {digit: f"map digit {digit}" for digit in range(_BASE)} if len(lots) < _SEED_DIGITS else {}

    def deal(self, lots: Sequence[int]) -> DelphiState:
        return flow.deal(self.options, Luck.from_seed(int("".join(map(str, lots)))))

    def is_hidden(self, state: DelphiState, move: Move) -> bool:
        return move.kind == "island"

    def retrace(
        self, start: DelphiState, steps: Sequence[Move], knowledge: DelphiKnowledge, luck: Luck
    ) -> dict[int, Move]:
        # No rule reads a face-down island, so any unseen tile can lie under any of them.
        seen = knowledge.table.tiles
        unseen = luck.shuffled([tile for tile in range(CLOUDS) if tile not in seen])
        return {
            index: choice("island", unseen.pop())
            for index, step in enumerate(cast("Sequence[DelphiMove]", steps))
            if step.kind == "island" and step.item not in seen
        }
