"""The best way through all of a player's tasks and back to Zeus, from every hex and at every stage of them.

It is exact, by dynamic programming, for a ship whose voyages cost what `_leg` says, whatever the dice show.
Statues and monsters bring lasting rewards, so each action that comes before one of them costs a little more.
A second table has the same for a ship that may once leap with Poseidon.
"""

from collections import deque
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from mythtable.delphi.bots.master.task_stages import StageGraph, shrine_graph, stage_graphs
from mythtable.delphi.bots.task_progress import MONSTERS, STATUES, shrine_clouds
from mythtable.delphi.rules.board import Board
from mythtable.delphi.rules.components import ALL_COLOURS, FLAT_KEEL, MEMBERS
from mythtable.delphi.rules.state import DelphiState

Lengths = NDArray[np.uint8]
Counts = TypeVar("Counts", int, NDArray[np.intp])

FAR = 200  # no route is longer, so that a leg more still fits in a byte
_MOST_STAGES = 45_000  # beyond this, known shrines are left out of the routes
_CHUNK = 768  # stages at a time
_CACHED_BYTES = 200_000


def _leg(spaces: int, sailing_range: int) -> int:
    """In fifths of a die: a die and some recolouring, and a favor for each space too many."""
    return min(255 - FAR, 6 + (2 * spaces > sailing_range) + 2 * max(0, spaces - sailing_range))


def delay(statues: Counts, monsters: Counts, actions: Counts) -> Counts:
    """What an action costs while so many tasks are open: a half for a statue, and a quarter for a monster.

    The actions left spread the rounding evenly.
    """
    return (2 * statues + monsters + actions % 4) // 4


class SeaMap:
    """One board as one kind of ship sails it. A cell is a sea hex's place in `hexes`, and Zeus has the last.

    `legs` is the cost of a voyage between any two cells. `beside` has the islands in reach from each cell, and
    `shores` the cells from which each island is in reach.
    """

    def __init__(self, board: Board, sailing_range: int, flat_keel: bool, reach: int) -> None:
        self.board = board
        self.hexes = [*board.sea, board.zeus]
        self.cell_of = {at: cell for cell, at in enumerate(self.hexes)}
        self.colours = [1 << colour for colour in board.sea.values()] + [ALL_COLOURS]
        self.sailing_range = sailing_range
        self.spaces = bytes([board.distances(start, flat_keel)[at] for start in self.hexes for at in self.hexes])
        legs = np.array([_leg(count, sailing_range) for count in range(len(self.hexes) + 1)], np.uint8)
        self.legs: Lengths = legs[np.frombuffer(self.spaces, np.uint8)].reshape(len(self.hexes), -1)
        np.fill_diagonal(self.legs, 0)
        self.leg_bytes = self.legs.tobytes()
        self.beside = [sum(1 << island.number for island in board.nearby(at, reach)) for at in board.sea] + [0]
        self.shores = [
            [cell for cell, islands in enumerate(self.beside) if islands >> island.number & 1]
            for island in board.islands
        ]
        self.city_shores: list[int] = sorted({cell for city in board.cities for cell in self.shores[city.number]})
        self.barred: Lengths = np.full((len(board.islands), len(self.hexes)), FAR, np.uint8)
        for island, shore in enumerate(self.shores):
            self.barred[island, shore] = 0


class Routes:
    """For each combination of stages of the four kinds of task, the length of the shortest route from each cell."""

    def __init__(self, sea: SeaMap, graphs: tuple[StageGraph, ...], hold: int) -> None:
        self.sea = sea
        self.graphs = graphs
        self.hold = hold
        statues, offerings, monsters, shrines = graphs
        fits = np.add.outer(statues.aboard, offerings.aboard) <= hold
        fitting = np.broadcast_to(fits[:, :, None, None], (*fits.shape, len(monsters.visits), len(shrines.visits)))
        count = int(fitting.sum())
        numbers = np.full(fitting.shape, count, np.intp)  # an overfull hold leads to one extra row, of FAR
        numbers[fitting] = np.arange(count)
        self.cargo_stages: list[list[int]] = np.where(fits, numbers[:, :, 0, 0], -1).tolist()
        lengths = _solve(sea, graphs, numbers, np.nonzero(fitting))
        self.lengths = lengths.tobytes()  # by stage, then without and with the leap, then by cell


def _solve(
    sea: SeaMap, graphs: tuple[StageGraph, ...], numbers: NDArray[np.intp], stages: tuple[NDArray[np.intp], ...]
) -> Lengths:
    count, cells = len(stages[0]), len(sea.hexes)
    lengths = np.full((count + 1, 2, cells), FAR, np.uint8)
    lengths[0, 0], lengths[0, 1] = sea.legs[:, -1], 0
    left = np.sum([np.array(graph.actions_left)[stage] for graph, stage in zip(graphs, stages, strict=True)], axis=0)
    order = np.argsort(left, kind="stable")
    statues, monsters = (np.array(graphs[kind].tasks_left)[stages[kind]] for kind in (STATUES, MONSTERS))
    delays = delay(statues, monsters, left)[order].astype(np.uint8)
    flat = np.flatnonzero(numbers < count)[order]
    onward, bars = [], []
    barred: list[Lengths] = []
    for graph, stage, stride in zip(graphs, stages, numbers.strides, strict=True):
        shifts, closed = _transitions(sea, graph)
        mine = stage[order]
        onward.append(numbers.ravel()[flat + shifts[:, mine] * (stride // numbers.itemsize)])
        bars.append(np.arange(len(shifts))[:, None] * len(graph.visits) + mine + sum(map(len, barred)))
        barred.append(closed)
    all_onward, all_bars, all_barred = np.vstack(onward), np.vstack(bars), np.tile(np.vstack(barred), 2)
    rows = lengths.reshape(count + 1, -1)
    ends = np.cumsum(np.bincount(left)).tolist()
    for start, end in pairwise(ends):
        for first in range(start, end, _CHUNK):
            part = slice(first, min(first + _CHUNK, end))
            after = rows.take(all_onward[:, part], axis=0)
            acting = np.maximum(after, all_barred.take(all_bars[:, part], axis=0), out=after).min(axis=0)
            acting = np.minimum(acting + delays[part, None], FAR)
            found = _sail_first(sea.legs, acting.reshape(-1, cells)).reshape(-1, 2, cells)
            found[:, 1] = np.minimum(found[:, 1], found[:, 0].min(axis=1, keepdims=True))
            lengths[order[part]] = found
    return lengths


def _sail_first(legs: Lengths, acting: Lengths) -> Lengths:
    """From each row's lengths when acting at a cell at once, those when a voyage may come first."""
    if len(acting) < len(legs):  # NumPy is quick only along a long last axis
        return np.asarray(np.minimum.reduce(acting.T[:, :, None] + np.ascontiguousarray(legs.T)[:, None, :]))
    by_cell = np.ascontiguousarray(acting.T)
    least = np.full_like(by_cell, FAR)
    # As many landings at a time as stay in the processor's cache.
    step = max(1, _CACHED_BYTES // by_cell.size)
    for first in range(0, len(legs), step):
        sums = by_cell[first : first + step, None, :] + legs.T[first : first + step, :, None]
        np.minimum(least, np.minimum.reduce(sums) if step > 1 else sums[0], out=least)
    return np.ascontiguousarray(least.T)


@lru_cache(maxsize=64)
def _transitions(sea: SeaMap, graph: StageGraph) -> tuple[NDArray[np.intp], Lengths]:
    """For each way on and each stage: how far on the next stage's number is, and the cells where it cannot be taken."""
    ways = [list(dict.fromkeys(rest for _, _, rest in visits)) for visits in graph.visits]
    most, count = max(1, *map(len, ways)), len(ways)
    shifts = np.zeros((most, count), np.intp)
    serving = np.zeros((most * count, len(sea.shores)), np.float32)
    for stage, (visits, onward) in enumerate(zip(graph.visits, ways, strict=True)):
        for island, _, rest in visits:
            way = onward.index(rest)
            shifts[way, stage] = rest - stage
            serving[way * count + stage, island] = 1
    return shifts, np.where(serving @ (sea.barred == 0), 0, FAR).astype(np.uint8)


def routes_of(s: DelphiState, seat: int) -> tuple[Routes, int]:
    """The routes from this seat's stage on, and the clouds of the shrines that they take in."""
    player = s.players[seat]
    sea = _sea_map(s.setup.board, player.sailing_range(), player.has(FLAT_KEEL), player.reach())
    statues, offerings, monsters = graphs = stage_graphs(s, player)
    cargoes = int((np.add.outer(statues.aboard, offerings.aboard) <= player.hold()).sum())
    routed = 0
    for number, cloud in enumerate(MEMBERS[shrine_clouds(s, player)[0]]):
        if cargoes * len(monsters.visits) << number + 1 <= _MOST_STAGES:
            routed |= 1 << cloud
    return _routes(sea, (*graphs, shrine_graph(s, routed)), player.hold()), routed


_sea_map = lru_cache(maxsize=16)(SeaMap)
_KEPT: deque[Routes] = deque(maxlen=8)


def _routes(sea: SeaMap, graphs: tuple[StageGraph, ...], hold: int) -> Routes:
    """Routes made at an earlier stage have the very same lengths, unless a rival has taken something since."""
    for routes in tuple(_KEPT):
        if routes.sea is sea and routes.hold == hold and all(map(_covers, routes.graphs, graphs)):
            return routes
    _KEPT.appendleft(routes := Routes(sea, graphs, hold))
    return routes


@lru_cache(maxsize=256)
def _covers(whole: StageGraph, part: StageGraph) -> bool:
    numbers = [whole.numbers.get(stage, -1) for stage in part.numbers]
    return -1 not in numbers and all(
        whole.visits[number] == [(island, colour, numbers[rest]) for island, colour, rest in visits]
        for number, visits in zip(numbers, part.visits, strict=True)
    )
