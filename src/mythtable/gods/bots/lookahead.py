"""Trying a move on an imagined table, up to the end of the ability that it belongs to."""

from collections.abc import Callable
from typing import Final

from mythtable.core.build import pause
from mythtable.core.state import CHANCE
from mythtable.gods.rules import flow, phases, plays
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.state import BATTLE, GodsState, StepKind

Answer = Callable[[GodsState, list[GodsMove]], GodsMove]

# The steps that carry the game on once an ability is over.
_ONWARD: Final[set[StepKind]] = {"after-play", "next-turn", "settle-victor", "open-dispute", "collect", "clean-up"}


def after(s: GodsState, move: GodsMove, answer: Answer) -> GodsState:
    """The table once the move has resolved, with middling luck, and `answer` for the mover's own prompts."""
    pause()
    seat, s = s.to_move, s.copy()
    prompted = bool(s.queue)
    if not prompted:
        plays.play(s, move)
    onward = 0
    for depth, step in enumerate(s.queue):
        if step[0] in _ONWARD:
            onward = depth + 1
    s.queue = s.queue[onward:]
    if prompted:
        s.apply(move)
    else:
        flow.settle(s)
    while s.queue:
        if s.to_move == CHANCE:
            urn = s.urn()
            s.apply(s.outcome(urn[len(urn) // 2]))
        else:
            moves = flow.legal_moves(s)
            s.apply(answer(s, moves) if s.to_move == seat and len(moves) > 1 else moves[0])
    if s.phase == BATTLE and not s.over:
        phases.settle_victor(s, seat, ())
    return s
