"""Numbers for the hexes of one map. Every map has the same hexes, so they are numbered by what is printed on them."""

from functools import lru_cache

from mythtable.delphi.rules.board import Board


class Places:
    """Landings are the sea by colour, then Zeus. Islands go by kind, then colour. Equals are in reading order."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.landings = [*sorted(board.sea, key=lambda at: (board.sea[at], at)), board.zeus]
        self.islands = sorted(board.islands, key=lambda i: (i.kind, i.colours, not i.marked, i.at))
        self.number = {at: number for number, at in enumerate(self.landings)}
        for kind in range(len(board.of_kind)):
            alike = [island.at for island in self.islands if island.kind == kind]
            self.number.update({at: number for number, at in enumerate(alike)})
        self.actions: dict[str, int] = {}  # by a move's text, filled as needed
        self._shores: dict[int, list[list[int]]] = {}

    def shores(self, reach: int) -> list[list[int]]:
        """For each of `islands`, the landings from which a ship with this reach can act on it."""
        if reach not in self._shores:
            found: dict[int, list[int]] = {island.at: [] for island in self.islands}
            for landing, at in enumerate(self.landings):
                for island in self._board.nearby(at, reach):
                    found[island.at].append(landing)
            self._shores[reach] = list(found.values())
        return self._shores[reach]


places_of = lru_cache(maxsize=256)(Places)
