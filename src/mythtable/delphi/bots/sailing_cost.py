"""How much sailing a player's remaining tasks take, counted in dice.

A tour always goes to the nearest useful island next. Only its first stop is chosen by trying several.
"""

from functools import lru_cache
from math import inf
from typing import Final, assert_never

from mythtable.delphi.bots import task_progress
from mythtable.delphi.bots.task_progress import MONSTERS, OFFERINGS, SHRINES, STATUES, Progress, Visit, unpack
from mythtable.delphi.rules.board import Board
from mythtable.delphi.rules.components import count_of

Tasks = tuple[Progress, Progress, Progress, Progress]  # by kind of task
# A stop on the way: what the leg costs, where the ship then lies, and the progress after the action there.
Stop = tuple[float, int, Progress]

_FIRST_STOPS: Final = 5
_PER_VOYAGE: Final = 0.65  # any voyage takes a die, however short
_PER_RANGE: Final = 0.95  # and this much more for each full range


class SailingCosts:
    """For one board and kind of ship: from each hex, the cheapest hex to reach each island from."""

    def __init__(self, board: Board, sailing_range: int, flat_keel: bool, reach: int) -> None:
        self.board = board
        self._flat_keel = flat_keel
        self._reach = reach
        self._per_space = _PER_RANGE / sailing_range
        self._approaches: dict[int, list[tuple[float, int]]] = {}

    def _leg(self, spaces: int) -> float:
        return _PER_VOYAGE + self._per_space * spaces

    def approaches(self, start: int) -> list[tuple[float, int]]:
        found = self._approaches.get(start)
        if found is None:
            ends: dict[int, tuple[float, int]] = {}
            for island in self.board.nearby(start, self._reach):
                ends[island.number] = (0.0, start)
            for at, spaces in self.board.distances(start, self._flat_keel).items():
                for island in self.board.nearby(at, self._reach) if at != self.board.zeus else ():
                    ends.setdefault(island.number, (self._leg(spaces), at))
            found = self._approaches[start] = [ends[number] for number in range(len(ends))]
        return found

    def way_home(self, start: int) -> float:
        zeus = self.board.zeus
        return 0.0 if start == zeus else self._leg(self.board.distances(start, self._flat_keel)[zeus])


class Tours:
    """Tours over the islands as they are stocked now. It is only a cache, so sharing it changes no choice."""

    def __init__(self, costs: SailingCosts, stock: tuple[int, ...], hold: int) -> None:
        self._costs = costs
        self._stock = stock
        self._hold = hold
        self._visits: dict[tuple[Progress, bool], list[Visit]] = {}
        self._stops: dict[int, tuple[Stop, ...]] = {}
        self._greedy: dict[tuple[int, int], float] = {}
        self._lengths: dict[tuple[int, int], float] = {}

    def length(self, tasks: Tasks, at: int) -> float:
        key = _key(tasks, at)
        found = self._lengths.get(key)
        if found is None:
            room = self._has_room(tasks)
            stops: list[Stop] = []
            for progress in tasks:
                stops += self._stops_of(progress, room, at)
            stops.sort()
            found = inf if stops else self._costs.way_home(at)
            for leg, end, progress in stops[:_FIRST_STOPS]:
                found = min(found, leg + self._nearest_first(_after(tasks, progress), end))
            self._lengths[key] = found
        return found

    def _has_room(self, tasks: Tasks) -> bool:
        return count_of(unpack(tasks[STATUES])[3]) + count_of(unpack(tasks[OFFERINGS])[3]) < self._hold

    def _nearest_first(self, tasks: Tasks, at: int) -> float:
        key = _key(tasks, at)
        found = self._greedy.get(key)
        if found is None:
            room = self._has_room(tasks)
            leg, end, rest = inf, at, 0
            for progress in tasks:
                if unpack(progress)[1]:
                    stops = self._stops_of(progress, room, at)
                    if stops and stops[0][0] < leg:
                        leg, end, rest = stops[0]
            found = self._costs.way_home(at) if leg == inf else leg + self._nearest_first(_after(tasks, rest), end)
            self._greedy[key] = found
        return found

    def _stops_of(self, progress: Progress, room: bool, at: int) -> tuple[Stop, ...]:
        """The nearest few."""
        key = progress << 11 | at << 1 | int(room)
        stops = self._stops.get(key)
        if stops is None:
            visits = self._visits.get((progress, room))
            if visits is None:
                visits = task_progress.visits_of(self._costs.board, self._stock, progress, room)
                self._visits[progress, room] = visits
            approaches = self._costs.approaches(at)
            found = [(approaches[island][0], approaches[island][1], rest) for island, _, rest in visits]
            found.sort()
            stops = self._stops[key] = tuple(found[:_FIRST_STOPS])
        return stops


def _key(tasks: Tasks, at: int) -> tuple[int, int]:
    statues, offerings, monsters, shrines = tasks
    return (statues << 10 | at) << 27 | offerings, monsters << 27 | shrines


def _after(tasks: Tasks, progress: Progress) -> Tasks:
    statues, offerings, monsters, shrines = tasks
    kind = unpack(progress)[0]
    if kind == STATUES:
        return progress, offerings, monsters, shrines
    if kind == OFFERINGS:
        return statues, progress, monsters, shrines
    if kind == MONSTERS:
        return statues, offerings, progress, shrines
    if kind == SHRINES:
        return statues, offerings, monsters, progress
    assert_never(kind)


sailing_costs_for = lru_cache(maxsize=16)(SailingCosts)
tours_for = lru_cache(maxsize=4)(Tours)
