"""Why the ship should go there."""

from itertools import takewhile
from typing import assert_never

from mythtable.core.abilities.judge import Drawback
from mythtable.core.messages import alternatives, joined, series, tr
from mythtable.delphi.coach.descriptions import cargo_of, subject
from mythtable.delphi.coach.islands import unseen_shrines
from mythtable.delphi.coach.plan import Plan, spaces_to
from mythtable.delphi.rules.actions.action_phase import island_deed
from mythtable.delphi.rules.board import CITY, CLOUD, Island
from mythtable.delphi.rules.components import FLAT_KEEL, MEMBERS
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.kinds import IslandAction, MoveKind
from mythtable.delphi.rules.moves import DelphiMove
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text.names import THE_MONSTERS, cargo_name, colours_in, space_count

VOYAGES: tuple[MoveKind, ...] = ("sail", "poseidon")
TASKS: tuple[MoveKind, ...] = ("fight", "ares", "explore", "build", "load", "hermes", "offer", "raise")


def why_sail(plan: Plan) -> str:
    at, board = plan.move.at, plan.board
    if at == board.zeus or not plan.player.tasks_left():
        return _homeward(plan)
    stay = takewhile(lambda step: step[1].kind not in VOYAGES, plan.later)
    if goals := dict.fromkeys(_goal(s, move) for s, move in stay if move.kind in TASKS):
        return tr("It puts you in reach of {places}, in time to act this turn.", places=series(goals))
    if goal := next((_goal(s, move) for s, move in plan.later if move.kind in TASKS), ""):
        return tr("It is the first leg of the way to {place} this turn.", place=goal)
    targets = [(island, words) for island in board.islands if (words := _task_at(plan, island))]
    if beside := [words for island, words in targets if not plan.spaces(island, at)]:
        return tr("It puts you in reach of {places}.", places=series(beside[:3]))
    nearer = [(plan.spaces(island, at), plan.spaces(island), words) for island, words in targets]
    if nearer := [one for one in nearer if one[0] < one[1]]:
        left, before, words = min(nearer, key=lambda one: one[0])
        way = space_count(before)
        return tr("It cuts the way to {place} from {spaces} to {left}.", place=words, spaces=way, left=left)
    islands = board.nearby(at, plan.player.reach())
    if clouds := [LABELS[i.at] for i in islands if i.kind == CLOUD and not plan.s.face_up >> i.number & 1]:
        return tr("It puts you in reach to explore {hexes} for its reward.", hexes=alternatives(clouds))
    return Drawback(tr("It brings nothing nearer that you could use now."))


def spaces_to_a_task(s: DelphiState, seat: int) -> int | None:
    """To the nearest island that is known to serve a task now, or to Zeus once all are done."""
    player, board = s.players[seat], s.setup.board
    if not player.tasks_left():
        return board.distances(player.at, player.has(FLAT_KEEL))[board.zeus]
    islands = (island for island in board.islands if _serves(s, seat, island))
    return min((spaces_to(board, player, island, player.at) for island in islands), default=None)


def _serves(s: DelphiState, seat: int, island: Island) -> bool:
    kind, colours = island_deed(s, seat, island)
    if kind != "explore":
        return bool(colours)
    return s.tiles[island.number] >= 0 and s.players[seat].needs_shrine_on(s.tiles[island.number])


def _homeward(plan: Plan) -> str:
    board, keel = plan.board, plan.player.has(FLAT_KEEL)
    if plan.move.at == board.zeus:
        if rivals := series(name for seat, name in enumerate(plan.s.setup.seat_names) if plan.s.is_home(seat)):
            return tr("It joins {rivals} at Zeus, where more Oracle cards wins, and then more favor.", rivals=rivals)
        last = plan.with_time(tr("That makes this round the last."))
        return joined([tr("It returns to Zeus with every task done."), last])
    before, left = (board.distances(at, keel)[board.zeus] for at in (plan.player.at, plan.move.at))
    if left < before:
        way = space_count(before)
        return tr("It cuts the way to Zeus from {spaces} to {left}, with every task done.", spaces=way, left=left)
    if plan.ends_at_zeus:
        return tr("It is the first leg of the way to Zeus this turn.")
    return Drawback(tr("It leaves {spaces} to sail to Zeus, which is no nearer.", spaces=space_count(left)))


def _goal(s: DelphiState, move: DelphiMove) -> str:
    """What a later move of the plan acts on."""
    if move.kind == "hermes":
        return tr("a city, where Hermes loads the {cargo}", cargo=cargo_of(s, move))
    island = s.setup.board.island_at[move.at]
    return _target(island_deed(s, s.turn, island)[0], island, 1 << subject(move))


def _task_at(plan: Plan, island: Island) -> str:
    """What the island has for the player's tasks as they stand, if anything."""
    kind, colours = island_deed(plan.s, plan.seat, island)
    if kind != "explore":
        return _target(kind, island, colours) if colours else ""
    tile = plan.s.tiles[island.number]
    if tile < 0:
        return tr("the unseen island at {hex}", hex=LABELS[island.at]) if unseen_shrines(plan) else ""
    return _target("build", island, colours) if plan.player.needs_shrine_on(tile) else ""


def _target(kind: IslandAction, island: Island, colours: int) -> str:
    label, names = LABELS[island.at], alternatives(colours_in(colours))
    match kind:
        case "explore":
            return tr("the island to explore at {hex}", hex=label)
        case "build":
            return tr("your own island at {hex}", hex=label)
        case "fight":
            return tr("{monster} at {hex}", monster=alternatives(THE_MONSTERS[c] for c in MEMBERS[colours]), hex=label)
        case "load":
            return tr("the {cargo} at {hex}", cargo=cargo_name(island.kind == CITY, colours), hex=label)
        case "offer":
            return tr("the {colour} temple at {hex}", colour=names, hex=label)
        case "raise":
            return tr("a site for your {colour} statue at {hex}", colour=names, hex=label)
    assert_never(kind)
