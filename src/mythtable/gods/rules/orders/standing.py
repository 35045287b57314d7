"""Standing orders, which last all game. Each does all that the one before it does."""

from collections.abc import Sequence
from typing import Final

from mythtable.core.messages import tr
from mythtable.core.move import Move
from mythtable.gods.rules import faith
from mythtable.gods.rules.moves import END
from mythtable.gods.rules.state import BATTLE, GodsState

ORDERS: Final = {
    "forced": tr("Move for me only when my hand is empty and I have no choice"),
    "won": tr("End my turn when I have won the round, or have no cards and no choice"),
    "lead": tr("End my turn when I lead or have won, or have no cards and no choice"),
}


def by_order(s: GodsState, order: str | None, moves: Sequence[Move]) -> Move | None:
    if order not in ORDERS:
        return None
    # With no hand, only a card's question could depend on a secret: a face-down Entity, or cards that it lays out.
    nothing_hidden = not s.queue or (s.phase >= BATTLE and not s.setup.eventful)
    if len(moves) == 1 and not s.hands[s.to_move].cards and nothing_hidden:
        return moves[0]
    return END if begins_battle_turn(s) and stands(s, order) else None


def begins_battle_turn(s: GodsState) -> bool:
    """A player who has played something in this turn is there, and ends it themselves."""
    return s.phase == BATTLE and not s.queue and not s.acted


def stands(s: GodsState, when: str | None) -> bool:
    if s.victor == s.turn:
        return when in ("won", "lead", "level")
    margin = faith.margin(s, s.turn)
    return (when == "lead" and margin > 0) or (when == "level" and margin >= 0)
