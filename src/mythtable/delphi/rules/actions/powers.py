"""The six gods' powers."""

from typing import assert_never

from mythtable.delphi.rules.actions import islands, tasks
from mythtable.delphi.rules.actions.sailing import move_ship
from mythtable.delphi.rules.board import CITY, MONSTER
from mythtable.delphi.rules.components import GODS, MEMBERS
from mythtable.delphi.rules.gains import can_draw, discard_injuries
from mythtable.delphi.rules.kinds import God, PowerKind
from mythtable.delphi.rules.moves import NOTHING, DelphiMove, choice
from mythtable.delphi.rules.state import DelphiState


def add_god_moves(moves: list[DelphiMove], s: DelphiState, seat: int) -> None:
    for god in MEMBERS[s.players[seat].top_gods()]:
        moves += _powers(s, seat, GODS[god])
        if can_draw(s):
            moves.append(choice("trade", god))


def _powers(s: DelphiState, seat: int, god: God) -> list[DelphiMove]:
    player, board = s.players[seat], s.setup.board
    if god == "poseidon":
        if s.is_home(seat):
            return []
        barred = board.zeus if player.tasks_left() else NOTHING
        return [move for move in board.leaps() if move.at != player.at and move.at != barred]
    if god == "artemis":
        return islands.at_clouds(s, "artemis", islands.face_down(s))
    if god == "aphrodite":
        return [choice("aphrodite")] if player.injuries else []
    nearby = board.nearby(player.at, player.reach())
    if god == "ares":
        lairs = [island for island in nearby if island.kind == MONSTER]
        needed = player.monsters_needed()
        return [choice("ares", colour, i.at) for i in lairs for colour in MEMBERS[s.stock[i.number] & needed]]
    if god == "hermes":
        if all(island.kind != CITY for island in nearby):
            return []
        return [choice("hermes", colour) for colour in range(6) if tasks.loadable(s, seat, board.cities[colour])]
    if god == "apollo":
        useful = can_draw(s) or player.dice or (player.cards and not s.card_played)
        return [choice("apollo")] if useful else []
    assert_never(god)


def use_god(s: DelphiState, seat: int, kind: PowerKind, move: DelphiMove) -> None:
    board = s.setup.board
    god = move.item if kind == "trade" else GODS.index(kind)
    s.note("trade" if kind == "trade" else "power", seat, god)
    # The god stays on the top row until its rewards are resolved, so they cannot advance it.
    s.push("descend", seat, god)
    if kind == "trade":
        s.push("oracle", seat)
    elif kind == "poseidon":
        move_ship(s, seat, move.at, "leap")
    elif kind == "artemis":
        islands.uncover(s, seat, board.island_at[move.at].number)
    elif kind == "ares":
        tasks.slay(s, seat, board.island_at[move.at], move.item)
    elif kind == "hermes":
        tasks.load(s, seat, board.cities[move.item], move.item)
    elif kind == "aphrodite":
        for colour in range(6):
            discard_injuries(s, seat, colour)
    elif kind == "apollo":
        s.apollo = True
        s.push("oracle", seat)
    else:
        assert_never(kind)
