"""How much sailing a player's remaining errands take, counted in dice.

A tour always goes to the nearest errand next. Only its first stop is chosen by trying several.
"""

from functools import lru_cache
from typing import Final

from mythtable.delphi.board import CITY, MONSTER, OFFERING, SITES, Board
from mythtable.delphi.components import MEMBERS
from mythtable.delphi.player import loadable_offerings, loadable_statues, needed_colours, without_tile

# What is left of one kind of task: the kind, its open tiles, the colours used, the colours aboard.
# For shrines: how many to build on known islands, and those clouds.
Chore = tuple[int, int, int, int]
Errands = tuple[Chore, Chore, Chore, Chore]
STATUES, OFFERINGS, MONSTERS, SHRINES = range(4)

# A stop on the way: what the leg costs, where the ship then lies, and what is left of the chore.
Stop = tuple[float, int, Chore]

_FIRST_STOPS: Final = 5
_CASTING_OFF: Final = 0.65  # any voyage takes a die, however short
_FULL_SAIL: Final = 0.95  # and this much more for each full range


class Chart:
    """For one board and kind of ship: from each hex, the cheapest berth at each island."""

    def __init__(self, board: Board, sailing_range: int, flat_keel: bool, reach: int) -> None:
        self.board = board
        self._flat_keel = flat_keel
        self._reach = reach
        self._per_space = _FULL_SAIL / sailing_range
        self._approaches: dict[int, list[tuple[float, int]]] = {}

    def _leg(self, spaces: int) -> float:
        return _CASTING_OFF + self._per_space * spaces

    def approaches(self, start: int) -> list[tuple[float, int]]:
        found = self._approaches.get(start)
        if found is None:
            berths: dict[int, tuple[float, int]] = {}
            for island in self.board.nearby(start, self._reach):
                berths[island.number] = (0.0, start)
            for at, spaces in self.board.distances(start, self._flat_keel).items():
                for island in self.board.nearby(at, self._reach) if at != self.board.zeus else ():
                    berths.setdefault(island.number, (self._leg(spaces), at))
            found = self._approaches[start] = [berths[number] for number in range(len(berths))]
        return found

    def way_home(self, start: int) -> float:
        zeus = self.board.zeus
        return 0.0 if start == zeus else self._leg(self.board.distances(start, self._flat_keel)[zeus])


@lru_cache(maxsize=16)
def chart_for(board: Board, sailing_range: int, flat_keel: bool, reach: int) -> Chart:
    return Chart(board, sailing_range, flat_keel, reach)


class Tours:
    """Tours over the islands as they are stocked now. It only remembers, so sharing it changes no choice."""

    def __init__(self, chart: Chart, stock: tuple[int, ...], hold: int) -> None:
        self._chart = chart
        self._stock = stock
        self._hold = hold
        self._calls: dict[tuple[Chore, bool], list[tuple[int, Chore]]] = {}
        self._stops: dict[tuple[Chore, bool, int], list[Stop]] = {}
        self._greedy: dict[tuple[Errands, int], float] = {}
        self._lengths: dict[tuple[Errands, int], float] = {}

    def length(self, errands: Errands, at: int) -> float:
        found = self._lengths.get((errands, at))
        if found is None:
            room = self._has_room(errands)
            stops = sorted(stop for chore in errands for stop in self._stops_of(chore, room, at))[:_FIRST_STOPS]
            found = self._lengths[errands, at] = min(
                (leg + self._nearest_first(_after(errands, chore), berth) for leg, berth, chore in stops),
                default=self._chart.way_home(at),
            )
        return found

    def _has_room(self, errands: Errands) -> bool:
        return errands[STATUES][3].bit_count() + errands[OFFERINGS][3].bit_count() < self._hold

    def _nearest_first(self, errands: Errands, at: int) -> float:
        found = self._greedy.get((errands, at))
        if found is None:
            room = self._has_room(errands)
            best: Stop | None = None
            for chore in errands:
                if chore[1]:
                    stops = self._stops_of(chore, room, at)
                    if stops and (best is None or stops[0][0] < best[0]):
                        best = stops[0]
            if best is None:
                found = self._chart.way_home(at)
            else:
                found = best[0] + self._nearest_first(_after(errands, best[2]), best[1])
            self._greedy[errands, at] = found
        return found

    def _stops_of(self, chore: Chore, room: bool, at: int) -> list[Stop]:
        stops = self._stops.get((chore, room, at))
        if stops is None:
            calls = self._calls.get((chore, room))
            if calls is None:
                calls = self._calls[chore, room] = self._list_calls(chore, room)
            approaches = self._chart.approaches(at)
            stops = self._stops[chore, room, at] = sorted([(*approaches[island], rest) for island, rest in calls])
        return stops

    def _list_calls(self, chore: Chore, room: bool) -> list[tuple[int, Chore]]:
        """Each island where the chore can go one step on, and what would be left of it."""
        kind, tiles, used, aboard = chore
        if kind == SHRINES:
            return [(cloud, (kind, tiles - 1, used & ~(1 << cloud), 0)) for cloud in MEMBERS[used] if tiles]
        if kind == MONSTERS:
            lairs = self._serving(MONSTER, needed_colours(tiles, used))
            return [(island, (kind, without_tile(tiles, c), used | 1 << c, 0)) for island, c in lairs]
        if kind == STATUES:
            loads = self._serving(CITY, loadable_statues(tiles, used, aboard))
            deliveries = [(island, c, tiles - 1) for island, c in self._serving(SITES, aboard)]
        else:
            loads = self._serving(OFFERING, loadable_offerings(tiles, used, aboard))
            deliveries = [(self._chart.board.temples[c].number, c, without_tile(tiles, c)) for c in MEMBERS[aboard]]
        calls = [(island, (kind, left, used | 1 << c, aboard & ~(1 << c))) for island, c, left in deliveries]
        return calls + [(island, (kind, tiles, used, aboard | 1 << c)) for island, c in loads if room]

    def _serving(self, kind: int, colours: int) -> list[tuple[int, int]]:
        islands = self._chart.board.of_kind[kind] if colours else ()
        return [(island.number, c) for island in islands for c in MEMBERS[self._stock[island.number] & colours]]


def _after(errands: Errands, chore: Chore) -> Errands:
    statues, offerings, monsters, shrines = errands
    kind = chore[0]
    if kind == STATUES:
        return chore, offerings, monsters, shrines
    if kind == OFFERINGS:
        return statues, chore, monsters, shrines
    return (statues, offerings, chore, shrines) if kind == MONSTERS else (statues, offerings, monsters, chore)


@lru_cache(maxsize=4)
def tours_for(chart: Chart, stock: tuple[int, ...], hold: int) -> Tours:
    return Tours(chart, stock, hold)
