"""How much sailing a player's remaining errands take, counted in dice.

A tour always goes to the nearest errand next. Only its first stop is chosen by trying several.
"""

from functools import lru_cache
from math import inf
from typing import Final, assert_never

from mythtable.delphi.bots.task_progress import MONSTERS, OFFERINGS, SHRINES, STATUES, Call, Chore, calls_of, parts_of
from mythtable.delphi.rules.board import Board
from mythtable.delphi.rules.components import count_of

Errands = tuple[Chore, Chore, Chore, Chore]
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
        self._calls: dict[tuple[Chore, bool], list[Call]] = {}
        self._stops: dict[int, tuple[Stop, ...]] = {}
        self._greedy: dict[tuple[int, int], float] = {}
        self._lengths: dict[tuple[int, int], float] = {}

    def length(self, errands: Errands, at: int) -> float:
        key = _key(errands, at)
        found = self._lengths.get(key)
        if found is None:
            room = self._has_room(errands)
            stops: list[Stop] = []
            for chore in errands:
                stops += self._stops_of(chore, room, at)
            stops.sort()
            found = inf if stops else self._chart.way_home(at)
            for leg, berth, chore in stops[:_FIRST_STOPS]:
                found = min(found, leg + self._nearest_first(_after(errands, chore), berth))
            self._lengths[key] = found
        return found

    def _has_room(self, errands: Errands) -> bool:
        return count_of(parts_of(errands[STATUES])[3]) + count_of(parts_of(errands[OFFERINGS])[3]) < self._hold

    def _nearest_first(self, errands: Errands, at: int) -> float:
        key = _key(errands, at)
        found = self._greedy.get(key)
        if found is None:
            room = self._has_room(errands)
            leg, berth, rest = inf, at, 0
            for chore in errands:
                if parts_of(chore)[1]:
                    stops = self._stops_of(chore, room, at)
                    if stops and stops[0][0] < leg:
                        leg, berth, rest = stops[0]
            found = self._chart.way_home(at) if leg == inf else leg + self._nearest_first(_after(errands, rest), berth)
            self._greedy[key] = found
        return found

    def _stops_of(self, chore: Chore, room: bool, at: int) -> tuple[Stop, ...]:
        """The nearest few."""
        key = chore << 11 | at << 1 | int(room)
        stops = self._stops.get(key)
        if stops is None:
            calls = self._calls.get((chore, room))
            if calls is None:
                calls = self._calls[chore, room] = calls_of(self._chart.board, self._stock, chore, room)
            approaches = self._chart.approaches(at)
            found = [(approaches[island][0], approaches[island][1], rest) for island, _, rest in calls]
            found.sort()
            stops = self._stops[key] = tuple(found[:_FIRST_STOPS])
        return stops


def _key(errands: Errands, at: int) -> tuple[int, int]:
    statues, offerings, monsters, shrines = errands
    return (statues << 10 | at) << 27 | offerings, monsters << 27 | shrines


def _after(errands: Errands, chore: Chore) -> Errands:
    statues, offerings, monsters, shrines = errands
    kind = parts_of(chore)[0]
    if kind == STATUES:
        return chore, offerings, monsters, shrines
    if kind == OFFERINGS:
        return statues, chore, monsters, shrines
    if kind == MONSTERS:
        return statues, offerings, chore, shrines
    if kind == SHRINES:
        return statues, offerings, monsters, chore
    assert_never(kind)


@lru_cache(maxsize=4)
def tours_for(chart: Chart, stock: tuple[int, ...], hold: int) -> Tours:
    return Tours(chart, stock, hold)
