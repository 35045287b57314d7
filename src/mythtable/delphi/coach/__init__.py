"""What a move is good for, in a player's words. It reads one seat's table, so it can tell no secret."""

from collections.abc import Sequence

from mythtable.core.move import Move, Reason
from mythtable.delphi.coach import choices, islands, resources, voyages
from mythtable.delphi.coach.descriptions import deed
from mythtable.delphi.coach.plan import Plan
from mythtable.delphi.rules.actions.prices import price
from mythtable.delphi.rules.moves import NOTHING, DelphiMove
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text.explanations import may_tie
from mythtable.delphi.text.narration import source_name

_WHY = {**voyages.WHY, **islands.WHY, **resources.WHY, **choices.WHY}


def reason(s: DelphiState, move: DelphiMove, line: Sequence[Move]) -> Reason:
    plan = Plan(s, move, line)
    later = tuple((then, deed(before, then)) for before, then in plan.later)
    return Reason(deed(s, move), _way(s, move), _why(plan), later)


def _why(plan: Plan) -> str:
    s, kind = plan.s, plan.move.kind
    if plan.seat == s.turn and s.is_home(s.turn) and not may_tie(s):
        return f"{'wins the game' if kind == 'end' else 'keeps your win'}, since you are at Zeus and nobody else can be"
    return _WHY[kind](plan)


def _way(s: DelphiState, move: DelphiMove) -> str:
    if move.source == NOTHING:
        return ""
    favor = price(s, move)
    return source_name(move.source, move.colour) + f", {favor} favor" * (favor > 0)
