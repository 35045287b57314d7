"""The six gods' powers."""

from typing import Final, assert_never

from mythtable.delphi.rules.actions import islands, tasks
from mythtable.delphi.rules.actions.sailing import move_ship
from mythtable.delphi.rules.board import CITY, MONSTER
from mythtable.delphi.rules.components import GODS, MEMBERS
from mythtable.delphi.rules.gains import can_draw, discard_injuries
from mythtable.delphi.rules.kinds import God, PowerKind
from mythtable.delphi.rules.moves import NOTHING, DelphiMove, by_item, choice
from mythtable.delphi.rules.state import DelphiState

_TRADES: Final = by_item("trade")
_APHRODITE: Final = choice("aphrodite")
_APOLLO: Final = choice("apollo")


def add_god_moves(moves: list[DelphiMove], s: DelphiState, seat: int, top_gods: int) -> None:
    for god in MEMBERS[top_gods]:
        _add_powers(moves, s, seat, GODS[god])
        if can_draw(s):
            moves.append(_TRADES[god])


def _add_powers(moves: list[DelphiMove], s: DelphiState, seat: int, god: God) -> None:
    player, board = s.players[seat], s.setup.board
    if god == "poseidon":
        if not s.is_home(seat):
            barred = board.zeus if player.tasks_left() else NOTHING
            for move in board.leaps():
                if move.at != player.at and move.at != barred:
                    moves.append(move)
    elif god == "artemis":
        moves += islands.at_clouds(s, "artemis", islands.face_down(s))
    elif god == "aphrodite":
        if player.injuries:
            moves.append(_APHRODITE)
    elif god == "ares":
        for island in board.nearby(player.at, player.reach()):
            if island.kind == MONSTER:
                for colour in MEMBERS[s.stock[island.number] & player.monsters_needed()]:
                    moves.append(choice("ares", colour, island.at))
    elif god == "hermes":
        if any(island.kind == CITY for island in board.nearby(player.at, player.reach())):
            moves += [choice("hermes", colour) for colour in range(6) if tasks.loadable(s, seat, board.cities[colour])]
    elif god == "apollo":
        if can_draw(s) or player.dice or (player.cards and not s.card_played):
            moves.append(_APOLLO)
    else:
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
