"""What a move is good for, in a player's words. It reads one seat's knowledge, so it can tell no secret."""

from collections.abc import Sequence

from mythtable.core.move import Move, Reason
from mythtable.core.words import capitalised
from mythtable.gods.coach import choices
from mythtable.gods.coach.outcome import Imagine
from mythtable.gods.rules.moves import NOTHING, GodsMove, MoveKind
from mythtable.gods.rules.state import GodsState

_PLAIN: dict[MoveKind, str] = {
    "keep": "Keep this hand",
    "mulligan": "Draw a new hand",
    "pray": "Pray",
    "end": "End the turn",
    "accept": "Accept",
    "decline": "Decline",
    "pass": "Pass",
}


def reason(s: GodsState, imagine: Imagine, move: GodsMove, line: Sequence[Move]) -> Reason:
    later = [then for then in line if isinstance(then, GodsMove)]
    why = choices.why(s, move, later, imagine)
    return Reason(_deed(s, move), "", why, tuple((then, _deed(s, then)) for then in later))


def _deed(s: GodsState, move: GodsMove) -> str:
    if move.kind in _PLAIN:
        return _PLAIN[move.kind]
    text = move.text
    if move.seat != NOTHING and move.seat == s.to_move:
        text = text.removesuffix(s.setup.seat_names[move.seat]) + (
            "your Entity" if move.kind == "equip" else "yourself"
        )
    return f"Put{text.removeprefix('equip')}" if move.kind == "equip" else capitalised(text)
