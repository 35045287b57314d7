"""A move with the table before and after it, and the rest of the turn that is meant to follow."""

from collections.abc import Sequence

from mythtable.core.move import Move
from mythtable.delphi.rules import turn
from mythtable.delphi.rules.board import Board, Island
from mythtable.delphi.rules.components import FLAT_KEEL
from mythtable.delphi.rules.moves import DelphiMove
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState


class Plan:
    def __init__(self, s: DelphiState, move: DelphiMove, line: Sequence[Move]) -> None:
        self.s, self.move, self.seat = s, move, s.to_move
        self.player, self.board = s.players[self.seat], s.setup.board
        self.after = now = _after(s, move)
        self.player_after = now.players[self.seat]
        self.later: list[tuple[DelphiState, DelphiMove]] = []  # each with the table before it
        for then in line:
            if now.to_move != self.seat or not isinstance(then, DelphiMove) or then not in now.moves():
                break
            self.later.append((now, then))
            now = _after(now, then)

    @property
    def island(self) -> Island:
        return self.board.island_at[self.move.at]

    @property
    def ends_at_zeus(self) -> bool:
        return self.s.is_home(self.seat) or any(move.at == self.board.zeus for _, move in self.later)

    @property
    def last_round(self) -> bool:
        return turn.is_last_round(self.s) or self.ends_at_zeus

    def with_time(self, sentence: str) -> str:
        """A sentence about a later turn goes unsaid in the last round."""
        return "" if self.last_round else sentence

    def spaces(self, island: Island, start: int | None = None) -> int:
        return spaces_to(self.board, self.player, island, self.player.at if start is None else start)


def spaces_to(board: Board, player: Player, island: Island, start: int) -> int:
    """How far the ship has to sail to act on the island."""
    distances = board.distances(start, player.has(FLAT_KEEL))
    hexes = (at for at in distances if at in board.sea or at == start)  # a ship starts on Zeus' space
    shores = (at for at in hexes if island in board.nearby(at, player.reach()))
    return distances[next(shores)]


def _after(s: DelphiState, move: DelphiMove) -> DelphiState:
    after = s.copy()
    after.apply(move)
    return after
