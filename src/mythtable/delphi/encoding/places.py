"""Numbers for the hexes of one map. Every map has the same hexes, so they are numbered by what is printed on them."""

from array import array
from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from mythtable.core.learning.row import packed
from mythtable.delphi.encoding.labels import FARTHEST
from mythtable.delphi.rules.board import CLOUD, Board
from mythtable.delphi.rules.components import MEMBERS
from mythtable.delphi.rules.geography.hexes import COLUMNS, ROWS

_HEXES: Final = ROWS * COLUMNS
_WIDEST: Final = 20
_CUT_OFF: Final = bytes([min(spaces, FARTHEST) for spaces in range(256)])
_XY: Final = [
    array("f", [min(x + y % 2 / 2, _WIDEST), min(y, _WIDEST)]).tobytes() for y in range(ROWS) for x in range(COLUMNS)
]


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
        self._clouds = bytes([self.number[cloud.at] for cloud in board.of_kind[CLOUD]])
        self.landing_xy = _xy(self.landings)
        self.island_xy = _xy([island.at for island in self.islands])
        self._shores: dict[int, list[bytes]] = {}
        self._distances: dict[int, tuple[bytes, bytes]] = {}

    def clouds(self, mask: int) -> int:
        """A mask by the board's numbers for the clouds, as one by these."""
        found = 0
        for cloud in MEMBERS[mask]:
            found |= 1 << self._clouds[cloud]
        return found

    def shores(self, reach: int) -> list[bytes]:
        """For each island, by the board's number, the landings from which a ship with this reach can act on it."""
        found = self._shores.get(reach)
        if found is None:
            shores: list[list[int]] = [[] for _ in self.islands]
            for landing, at in enumerate(self.landings):
                for island in self.board.nearby(at, reach):
                    shores[island.number].append(landing)
            found = self._shores[reach] = [bytes(shore) for shore in shores]
        return found

    def distances(self, start: int, flat_keel: bool, reach: int) -> tuple[bytes, bytes]:
        """As `packed` rows: to each landing, and to the nearest shore of each island."""
        key = (reach * _HEXES + start) << 1 | int(flat_keel)
        if key not in self._distances:
            spaces, shores = self.board.voyages(start, flat_keel).spaces, self.shores(reach)
            to_landings, to_islands = bytearray(len(self.landings)), bytearray(len(self.islands))
            for landing, at in enumerate(self.landings):
                to_landings[landing] = spaces[at]
            sailed = bytes(to_landings).translate(_CUT_OFF)
            for number, island in enumerate(self.islands):
                nearest: i64 = FARTHEST
                for landing in shores[island.number]:
                    if sailed[landing] < nearest:
                        nearest = sailed[landing]
                to_islands[number] = nearest
            self._distances[key] = packed(sailed), packed(bytes(to_islands))
        return self._distances[key]


def _xy(hexes: list[int]) -> bytes:
    return b"".join([_XY[at] for at in hexes])


places_of: Final = lru_cache(maxsize=32)(Places)
