"""Why the ship should go there."""

from itertools import takewhile
from typing import assert_never

from mythtable.core.abilities.judge import Drawback
from mythtable.core.words import as_clause, plural, series
from mythtable.delphi.coach.descriptions import deed
from mythtable.delphi.coach.islands import unseen_shrines
from mythtable.delphi.coach.plan import Plan
from mythtable.delphi.rules.actions.action_phase import island_deed
from mythtable.delphi.rules.board import CITY, CLOUD, Island
from mythtable.delphi.rules.components import FLAT_KEEL, MEMBERS, colour_names
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.kinds import MoveKind
from mythtable.delphi.text.narration import monster_name

VOYAGES: tuple[MoveKind, ...] = ("sail", "poseidon")
TASKS: tuple[MoveKind, ...] = ("fight", "ares", "explore", "build", "load", "hermes", "offer", "raise")


def why_sail(plan: Plan) -> str:
    at, board = plan.move.at, plan.board
    if at == board.zeus:
        rivals = [plan.s.setup.seat_names[seat] for seat in range(len(plan.s.players)) if plan.s.is_home(seat)]
        if rivals:
            return f"joins {series(rivals)} at Zeus, where more Oracle cards wins, and then more favor"
        return "returns to Zeus with every task done" + plan.with_time(", which makes this round the last")
    if not plan.player.tasks_left():
        return _homeward(plan)
    stay = takewhile(lambda step: step[1].kind not in VOYAGES, plan.later)
    if deeds := [as_clause(deed(s, move)) for s, move in stay if move.kind in TASKS]:
        return f"puts you in reach to {series(deeds)} this turn"
    if goal := plan.next_deed(TASKS):
        return f"is the first leg of the way to {goal} this turn"
    targets = [(island, words) for island in board.islands if (words := _task_at(plan, island))]
    if beside := [words for island, words in targets if not plan.spaces(island, at)]:
        return f"puts you in reach of {series(beside[:3])}"
    nearer = [(plan.spaces(island, at), plan.spaces(island), words) for island, words in targets]
    if nearer := [one for one in nearer if one[0] < one[1]]:
        left, before, words = min(nearer, key=lambda one: one[0])
        return f"cuts the way to {words} from {plural(before, 'space')} to {left}"
    islands = board.nearby(at, plan.player.reach())
    if clouds := [LABELS[i.at] for i in islands if i.kind == CLOUD and not plan.s.face_up >> i.number & 1]:
        return f"puts you in reach to explore {series(clouds, 'or')} for its reward"
    return Drawback("brings nothing nearer that you could use now")


def _homeward(plan: Plan) -> str:
    board, keel = plan.board, plan.player.has(FLAT_KEEL)
    before, left = (board.distances(at, keel)[board.zeus] for at in (plan.player.at, plan.move.at))
    if left < before:
        return f"cuts the way to Zeus from {plural(before, 'space')} to {left}, with every task done"
    if plan.ends_at_zeus:
        return "is the first leg of the way to Zeus this turn"
    return Drawback(f"leaves {plural(left, 'space')} to sail to Zeus, which is no nearer")


def _task_at(plan: Plan, island: Island) -> str:
    """What the island has for the player's tasks as they stand, if anything."""
    kind, colours = island_deed(plan.s, plan.seat, island)
    place, names = LABELS[island.at], series(colour_names(colours), "or")
    if not colours:
        return ""
    if kind == "explore" or kind == "build":
        tile = plan.s.tiles[island.number]
        if tile < 0:
            return f"the unseen island at {place}" if unseen_shrines(plan) else ""
        return f"your own island at {place}" if plan.player.needs_shrine_on(tile) else ""
    if kind == "fight":
        return f"{series(map(monster_name, MEMBERS[colours]), 'or')} at {place}"
    if kind == "load":
        return f"the {names} {'statue' if island.kind == CITY else 'offering'} at {place}"
    if kind == "offer":
        return f"the {names} temple at {place}"
    if kind == "raise":
        return f"a site for your {names} statue at {place}"
    assert_never(kind)
