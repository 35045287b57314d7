"""Why each thing on the table cannot be used now, in words for a page. The move list decides; this only explains.

A thing is named as the page names it: `hex:F7`, `god:ares`, `power:ares`, `injury:red`, `equipment:water-clock`,
`action:draw` or `cards`.
"""

from collections.abc import Iterator

from mythtable.core.words import as_sentence, plural
from mythtable.delphi.rules import flow
from mythtable.delphi.rules.actions.action_phase import deeds, island_deed, sources
from mythtable.delphi.rules.actions.prices import beyond_range, colour_prices
from mythtable.delphi.rules.board import CLOUD, Island
from mythtable.delphi.rules.components import (
    AMULETS,
    COLOURS,
    EQUIPMENT,
    EXTRA,
    FLAT_KEEL,
    GODS,
    MEMBERS,
    TOP_ROW,
    WATER_CLOCK,
)
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.kinds import ActionKind, StepKind
from mythtable.delphi.rules.moves import NOTHING, DelphiMove, action
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text.refusals import why_not

Reasons = Iterator[tuple[str, str]]

_SPENT = "you have no die or Oracle card left to use this turn"
# What an action away from the islands is done to, by its colour.
_THINGS: dict[ActionKind, dict[int, str]] = {
    "advance": {god: f"god:{name}" for god, name in enumerate(GODS)},
    "heal": {colour: f"injury:{name}" for colour, name in enumerate(COLOURS)},
    "amulet": {colour: f"equipment:{EQUIPMENT[card]}" for card, colour in AMULETS.items()},
}


def obstacles(s: DelphiState) -> dict[str, list[str]]:
    """For the seat that decides: each reason, with the things that it holds for."""
    moves = flow.legal_moves(s)
    found: dict[str, list[str]] = {}
    for thing, reason in _of_question(s, moves) if s.queue else _of_actions(s, moves):
        found.setdefault(reason, []).append(thing)
    return {as_sentence(reason): things for reason, things in found.items()}


def _of_question(s: DelphiState, moves: list[DelphiMove]) -> Reasons:
    step, seat, picked = s.queue[-1]
    if step in ("peek", "chart"):
        open_to = {move.at for move in moves}
        for cloud in s.setup.board.of_kind[CLOUD]:
            if cloud.at not in open_to:
                first = picked >> cloud.number & 1
                yield f"hex:{LABELS[cloud.at]}", f"you have already {'picked' if first else 'seen'} this island"
    elif step in ("omen", "step", "uninjured", "exalt"):
        yield from _of_steps(s, step, seat, moves)


def _of_steps(s: DelphiState, step: StepKind, seat: int, moves: list[DelphiMove]) -> Reasons:
    offered = {move.item for move in moves}
    for god, name in enumerate(GODS):
        if god in offered:
            continue
        if s.players[seat].gods[god] == TOP_ROW:
            yield f"god:{name}", f"{name.title()} is already on the top row"
        else:
            yield f"god:{name}", why_not(s, f"step {name}") if step == "omen" else "the hymn is not sung to this god"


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
            yield f"power:{name}", _of_power(s, god)
    yield from _of_own_board(s, payers, moves)
    for kind in ("draw", "favor"):
        if kind not in kinds:
            yield f"action:{kind}", why_not(s, action(kind, payers[0], NOTHING, NOTHING).text) if payers else _SPENT
    if "look" not in kinds:
        yield "action:look", "you have seen every face-down island" if payers else _SPENT
    if s.card_played:
        yield "cards", why_not(s, "draw card:red")
    if player.has(WATER_CLOCK) and EXTRA not in payers:
        yield "equipment:water-clock", "it works once a turn" if s.extra_used else why_not(s, "draw extra")


def _refused(s: DelphiState, payers: list[int], kind: ActionKind, colours: int, at: int = NOTHING) -> str:
    """What speaks against the cheapest way to do this."""
    if not payers:
        return _SPENT
    prices = colour_prices(s, s.players[s.turn])
    _, source, colour = min((prices[payer][colour], payer, colour) for payer in payers for colour in MEMBERS[colours])
    return why_not(s, action(kind, source, colour, at).text)


def _of_sea(s: DelphiState, payers: list[int], reached: set[int]) -> Reasons:
    player, board = s.players[s.turn], s.setup.board
    prices, near = colour_prices(s, player), player.sailing_range()
    turning = [min((prices[payer][colour] for payer in payers), default=0) for colour in range(6)]
    for at, spaces in board.distances(player.at, player.has(FLAT_KEEL)).items():
        if at in reached:
            continue
        if not payers:
            reason = _SPENT
        elif at == player.at or s.is_home(s.turn) or (at == board.zeus and player.tasks_left()):
            reason = _refused(s, payers, "sail", 1, at)
        else:
            colours = MEMBERS[1 << board.sea[at] | player.creatures] if at in board.sea else range(6)
            fare = min(turning[colour] + beyond_range(near, player.creatures, colour, spaces) for colour in colours)
            reason = f"sailing {plural(spaces, 'space')} to it costs {fare} favor, and you have {player.favor}"
        yield f"hex:{LABELS[at]}", reason


def _of_island(s: DelphiState, payers: list[int], island: Island, near: bool) -> str:
    kind, wanted = island_deed(s, s.turn, island)
    if near:
        return _refused(s, payers, kind, wanted or s.stock[island.number] or 1, island.at)
    return f"sail next to it to {kind}" if wanted else "nothing there serves your tasks now"


def _of_power(s: DelphiState, god: int) -> str:
    name, player = GODS[god], s.players[s.turn]
    if player.gods[god] < TOP_ROW:
        return "a god's power works only from the top row"
    return {
        "ares": "no monster that you need is next to your ship",
        "hermes": "you must be next to a city, with room for a statue that you need",
        "poseidon": "your ship stays at Zeus",
        "artemis": "no island is left face down",
    }.get(name) or why_not(s, name)


def _of_own_board(s: DelphiState, payers: list[int], moves: list[DelphiMove]) -> Reasons:
    offered = {(move.kind, move.colour) for move in moves}
    for deed, colours in deeds(s, s.turn):
        for colour in MEMBERS[colours] if deed.at == NOTHING else ():
            if (deed.kind, colour) not in offered:
                yield _THINGS[deed.kind][colour], _refused(s, payers, deed.kind, 1 << colour)
