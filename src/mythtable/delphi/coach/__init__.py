"""What a move is good for, in a player's words. It reads one seat's table, so it can tell no secret."""

from collections.abc import Sequence

from mythtable.core.messages import tr
from mythtable.core.move import Move, Reason
from mythtable.delphi.coach import choices, islands, resources, voyages
from mythtable.delphi.coach.descriptions import deed
from mythtable.delphi.coach.plan import Plan
from mythtable.delphi.rules.actions.prices import price
from mythtable.delphi.rules.kinds import OutcomeKind, WrongKind
from mythtable.delphi.rules.moves import NOTHING, DelphiMove
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text.explanations import may_tie, payment


def reason(s: DelphiState, move: DelphiMove, line: Sequence[Move]) -> Reason:
    plan = Plan(s, move, line)
    later = tuple((then, deed(before, then)) for before, then in plan.later)
    way = "" if move.source == NOTHING else payment(move.source, move.colour, price(s, move))
    return Reason(deed(s, move), way, _why(plan), later)


def _why(plan: Plan) -> str:
    s, kind = plan.s, plan.move.kind
    if plan.seat == s.turn and s.is_home(s.turn) and not may_tie(s):
        if kind == "end":
            return tr("It wins the game, since you are at Zeus and nobody else can be.")
        return tr("It keeps your win, since you are at Zeus and nobody else can be.")
    match kind:
        case "sail" | "poseidon":
            return voyages.why_sail(plan)
        case "load" | "stow" | "hermes":
            return islands.why_load(plan)
        case "offer" | "raise" | "build":
            return islands.why_complete(plan)
        case "fight" | "persist":
            return islands.why_fight(plan)
        case "explore" | "artemis" | "uncover":
            return islands.why_explore(plan)
        case "look" | "peek":
            return islands.why_look(plan)
        case "ares":
            return islands.why_ares(plan)
        case "retreat":
            return islands.why_retreat(plan)
        case "draw" | "trade":
            return resources.why_draw(plan)
        case "advance" | "step" | "exalt":
            return resources.why_advance(plan)
        case "heal" | "cure" | "aphrodite" | "recover":
            return resources.why_heal(plan)
        case "favor":
            return resources.why_favor(plan)
        case "amulet":
            return resources.why_amulet(plan)
        case "apollo":
            return resources.why_apollo(plan)
        case "end":
            return resources.why_end(plan)
        case "draft":
            return choices.why_draft(plan)
        case "recruit":
            return choices.why_recruit(plan)
        case "take":
            return choices.why_take(plan)
        case "return":
            return choices.why_return(plan)
        case "pass":
            return choices.why_pass(plan)
    raise WrongKind[OutcomeKind](kind)
