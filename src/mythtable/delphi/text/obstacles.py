"""Why each thing on the table cannot be used now, in words for a page. The move list decides; this only explains.

A thing is named as the page names it: `hex:F7`, `god:ares`, `power:ares`, `injury:red`, `equipment:water-clock`,
`action:draw` or `cards`.
"""

from collections.abc import Iterator
from functools import lru_cache

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules import flow
from mythtable.delphi.rules.actions.action_phase import deeds, island_deed, sources
from mythtable.delphi.rules.actions.prices import beyond_range, wheel_of
from mythtable.delphi.rules.board import CLOUD, Island
from mythtable.delphi.rules.components import COLOURS, EXTRA, FLAT_KEEL, GODS, MEMBERS, TOP_ROW, WATER_CLOCK
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.kinds import ActionKind
from mythtable.delphi.rules.moves import NOTHING, DelphiMove
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text import refusals
from mythtable.delphi.text.names import space_count

Reasons = Iterator[tuple[str, str]]

_SPENT = tr("You have no die or Oracle card left to use this turn.")
_USELESS = tr("Nothing there serves your tasks now.")
_TOO_LOW = tr("A god's power works only from the top row.")
_TOO_FAR = {
    "fight": tr("Sail next to it to fight."),
    "explore": tr("Sail next to it to explore."),
    "build": tr("Sail next to it to build."),
    "load": tr("Sail next to it to load."),
    "offer": tr("Sail next to it to offer."),
    "raise": tr("Sail next to it to raise."),
}
_IDLE_POWERS = {
    "aphrodite": refusals.UNHURT,
    "ares": tr("No monster that you need is next to your ship."),
    "hermes": tr("You must be next to a city, with room for a statue that you need."),
    "poseidon": refusals.STAYS_HOME,
    "apollo": refusals.NO_CARD_LEFT,
    "artemis": tr("No island is left face down."),
}
# What an action away from the islands is done to, by its colour.
_THINGS: dict[ActionKind, dict[int, str]] = {
    "advance": {god: f"god:{name}" for god, name in enumerate(GODS)},
    "heal": {colour: f"injury:{name}" for colour, name in enumerate(COLOURS)},
    "amulet": {colour: f"equipment:{box.EQUIPMENT[card]}" for card, colour in box.AMULETS.items()},
}


def obstacles(s: DelphiState) -> list[Data]:
    """For the seat that decides: each reason, with the things that it holds for."""
    moves = flow.legal_moves(s)
    found: dict[str, list[str]] = {}
    for thing, reason in _of_question(s, moves) if s.queue else _of_actions(s, moves):
        found.setdefault(reason, []).append(thing)
    return [{"why": reason, "things": things} for reason, things in found.items()]


def _of_question(s: DelphiState, moves: list[DelphiMove]) -> Reasons:
    step, seat, picked = s.queue[-1]
    if step in ("peek", "chart"):
        chosen, seen = tr("You have already picked this island."), tr("You have already seen this island.")
        open_to = {move.at for move in moves}
        for cloud in s.setup.board.of_kind[CLOUD]:
            if cloud.at not in open_to:
                yield f"hex:{LABELS[cloud.at]}", chosen if picked >> cloud.number & 1 else seen
    elif step in ("omen", "step", "uninjured", "exalt"):
        offered = {move.item for move in moves}
        barred = refusals.FREE_STEP if step == "omen" else tr("The hymn is not sung to this god.")
        for god, row in enumerate(s.players[seat].gods):
            if god not in offered:
                yield f"god:{GODS[god]}", refusals.at_the_top(god) if row == TOP_ROW else barred


def _of_actions(s: DelphiState, moves: list[DelphiMove]) -> Reasons:
    player = s.players[s.turn]
    payers, kinds = sources(s, player), {move.kind for move in moves}
    reached = {move.at for move in moves if move.kind != "look"}
    yield from _of_sea(s, payers, reached)
    near = s.setup.board.nearby(player.at, player.reach())
    for island in s.setup.board.islands:
        if island.at not in reached:
            yield f"hex:{LABELS[island.at]}", _of_island(s, payers, island, island in near)
    for god, name in enumerate(GODS):
        if name not in kinds:
            yield f"power:{name}", _TOO_LOW if player.gods[god] < TOP_ROW else _IDLE_POWERS[name]
    yield from _of_own_board(s, payers, moves)
    for kind in ("draw", "favor"):
        if kind not in kinds:
            yield f"action:{kind}", _refused(s, payers, kind, 1)
    if "look" not in kinds:
        yield "action:look", tr("You have seen every face-down island.") if payers else _SPENT
    if s.card_played:
        yield "cards", refusals.of_source(s, box.CARD)
    if player.has(WATER_CLOCK) and EXTRA not in payers:
        yield "equipment:water-clock", tr("It works once a turn.") if s.extra_used else refusals.of_source(s, EXTRA)


def _refused(s: DelphiState, payers: tuple[int, ...], kind: ActionKind, colours: int, at: int = NOTHING) -> str:
    """What speaks against the cheapest way to do this."""
    if not payers:
        return _SPENT
    prices = wheel_of(s, s.players[s.turn]).prices
    _, source, colour = min((prices[payer][colour], payer, colour) for payer in payers for colour in MEMBERS[colours])
    return refusals.of_action(s, kind, source, colour, at)


def _of_sea(s: DelphiState, payers: tuple[int, ...], reached: set[int]) -> Reasons:
    player, board = s.players[s.turn], s.setup.board
    prices, near = wheel_of(s, player).prices, player.sailing_range()
    turning = [min((prices[payer][colour] for payer in payers), default=0) for colour in range(6)]
    stuck, barred = s.is_home(s.turn), (player.at, board.zeus if player.tasks_left() else NOTHING)
    for at, spaces in board.distances(player.at, player.has(FLAT_KEEL)).items():
        if at in reached:
            continue
        if not payers:
            reason = _SPENT
        elif stuck or at in barred:
            reason = refusals.of_landing(s, at)
        else:
            colours = MEMBERS[1 << board.sea[at] | player.creatures] if at in board.sea else range(6)
            fare = min(turning[colour] + beyond_range(near, player.creatures, colour, spaces) for colour in colours)
            reason = _too_dear(spaces, fare, player.favor)
        yield f"hex:{LABELS[at]}", reason


@lru_cache(maxsize=1024)
def _too_dear(spaces: int, price: int, favor: int) -> str:
    way = space_count(spaces)
    return tr("Sailing {spaces} to it costs {price} favor, and you have {favor}.", spaces=way, price=price, favor=favor)


def _of_island(s: DelphiState, payers: tuple[int, ...], island: Island, near: bool) -> str:
    kind, wanted = island_deed(s, s.turn, island)
    if near:
        return _refused(s, payers, kind, wanted or s.stock[island.number] or 1, island.at)
    return _TOO_FAR[kind] if wanted else _USELESS


def _of_own_board(s: DelphiState, payers: tuple[int, ...], moves: list[DelphiMove]) -> Reasons:
    offered = {(move.kind, move.colour) for move in moves}
    for deed in deeds(s, s.turn):
        kind = deed.action.kind
        for colour in MEMBERS[deed.colours] if deed.action.at == NOTHING else ():
            if (kind, colour) not in offered:
                yield _THINGS[kind][colour], _refused(s, payers, kind, 1 << colour)
