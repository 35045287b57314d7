"""Standing orders and answers ahead of time, so that nobody waits for a free god step or a recovery."""

from collections.abc import Sequence
from typing import Final

from mythtable.core.messages import tr
from mythtable.core.move import Answered, Answers, Move
from mythtable.delphi.rules.components import TRIPLES
from mythtable.delphi.rules.moves import PASS, DelphiMove
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.rules.turn import is_last_round

ORDERS: Final = {
    "highest": tr("Advance the god nearest the top"),
    "lowest": tr("Advance the god furthest down"),
    "recover": tr("Advance the god nearest the top, and recover from my commonest injuries"),
}
FREE_STEP: Final = "step"


def by_order(s: DelphiState, order: str | None, moves: Sequence[Move]) -> Move | None:
    """Of gods on one row, the first on the wheel steps. A player who has no turn left passes, order or not."""
    step = s.queue[-1][0] if s.queue else None
    if step == "recover" and order == "recover":
        injuries = s.players[s.to_move].injuries
        return min((move for move in moves if isinstance(move, DelphiMove)), key=lambda move: _left(injuries, move))
    if step != "omen":
        return None
    if s.to_move < s.turn and is_last_round(s):
        return PASS
    if order not in ORDERS:
        return None
    rows = s.players[s.to_move].gods
    steps = [move for move in moves if isinstance(move, DelphiMove) and move.kind == "step"]
    pick = min if order == "lowest" else max
    return pick(steps, key=lambda move: rows[move.item], default=None)


def recovery_key(s: DelphiState, seat: int) -> str:
    """One more injury calls for a new choice."""
    return "recover " + "".join(map(str, s.players[seat].injuries))


def by_answer(s: DelphiState, answers: Answers, moves: Sequence[Move]) -> Answered | None:
    step = s.queue[-1][0] if s.queue else None
    if step not in ("omen", "recover"):
        return None
    key = FREE_STEP if step == "omen" else recovery_key(s, s.to_move)
    for text in answers.get(key, ()):
        for move in moves:
            if move.text == text:
                return Answered(move, answers if step == "omen" else {**answers, key: ()})
    return None


def _left(injuries: list[int], recovery: DelphiMove) -> list[int]:
    """How many of each colour the recovery leaves, the most first."""
    return sorted((injuries.count(colour) - TRIPLES[recovery.item].count(colour) for colour in range(6)), reverse=True)
