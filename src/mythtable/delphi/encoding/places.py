"""Numbers for the hexes of one map. Every map has the same hexes, so they are numbered by what is printed on them."""

from functools import lru_cache
from typing import Final

from mythtable.core.learning.row import Row
from mythtable.delphi.encoding.labels import FARTHEST
from mythtable.delphi.rules.board import Board
from mythtable.delphi.rules.components import CLOUDS
from mythtable.delphi.rules.geography.hexes import COLUMNS, ROWS

_HEXES: Final = ROWS * COLUMNS
_WIDEST: Final = 20


class Places:
    """Landings are the sea by colour, then Zeus. Islands go by kind, then colour. Equals are in reading order."""

    def __init__(self, board: Board) -> None:
        self.board = board
        by_colour = sorted([colour * _HEXES + at for at, colour in board.sea.items()])
        self.landings = [key % _HEXES for key in by_colour] + [board.zeus]
        self.islands = sorted(board.islands, key=lambda i: (i.kind, i.colours, not i.marked, i.at))
        self.number = [0] * _HEXES  # by hex: among the landings, or among the islands of its kind
        for number, at in enumerate(self.landings):
            self.number[at] = number
        counts = [0] * len(board.of_kind)
        for island in self.islands:
            self.number[island.at] = counts[island.kind]
            counts[island.kind] += 1
        self.landing_xy = _xy(self.landings)
        self.island_xy = _xy([island.at for island in self.islands])
        self._shores: dict[int, list[list[int]]] = {}
        self._distances: dict[int, tuple[bytes, bytes]] = {}

    def clouds(self, mask: int) -> int:
        """A mask by the board's numbers for the clouds, as one by these."""
        found = 0
        if mask:
            for number in range(CLOUDS):
                found |= (mask >> self.islands[number].number & 1) << number
        return found

    def shores(self, reach: int) -> list[list[int]]:
        """For each island, by the board's number, the landings from which a ship with this reach can act on it."""
        found = self._shores.get(reach)
        if found is None:
            found = self._shores[reach] = [[] for _ in self.islands]
            for landing, at in enumerate(self.landings):
                for island in self.board.nearby(at, reach):
                    found[island.number].append(landing)
        return found

    def distances(self, start: int, flat_keel: bool, reach: int) -> tuple[bytes, bytes]:
        """As packed rows: to each landing, and to the nearest shore of each island."""
        key = (reach * _HEXES + start) << 1 | int(flat_keel)
        if key not in self._distances:
            spaces, shores = self.board.voyages(start, flat_keel).spaces, self.shores(reach)
            to_landings, to_islands, sailed = Row(), Row(), [spaces[at] for at in self.landings]
            for distance in sailed:
                to_landings.number(distance, FARTHEST)
            for island in self.islands:
                nearest = FARTHEST
                for landing in shores[island.number]:
                    nearest = min(nearest, sailed[landing])
                to_islands.number(nearest)
            self._distances[key] = to_landings.packed(), to_islands.packed()
        return self._distances[key]


def _xy(hexes: list[int]) -> bytes:
    row = Row()
    for at in hexes:
        y = at // COLUMNS
        row.halves(min(2 * (at % COLUMNS) + y % 2, 2 * _WIDEST))
        row.number(y, _WIDEST)
    return row.packed()


places_of: Final = lru_cache(maxsize=32)(Places)
