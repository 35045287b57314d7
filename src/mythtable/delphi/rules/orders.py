"""Answering the free god step on a rival's roll for a player, so that nobody waits for it."""

from collections.abc import Sequence
from typing import Final

from mythtable.core.messages import tr
from mythtable.core.move import Move
from mythtable.delphi.rules.moves import PASS, DelphiMove
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.rules.turn import is_last_round

ORDERS: Final = {"highest": tr("Advance the god nearest the top"), "lowest": tr("Advance the god furthest down")}


def by_order(s: DelphiState, order: str | None, moves: Sequence[Move]) -> Move | None:
    """Of gods on one row, the first on the wheel steps. A player who has no turn left passes, order or not."""
    if not s.queue or s.queue[-1][0] != "omen":
        return None
    if s.to_move < s.turn and is_last_round(s):
        return PASS
    if order not in ORDERS:
        return None
    rows = s.players[s.to_move].gods
    steps = [move for move in moves if isinstance(move, DelphiMove) and move.kind == "step"]
    pick = {"highest": max, "lowest": min}[order]
    return pick(steps, key=lambda step: rows[step.item], default=None)
