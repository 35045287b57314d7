"""The shortest way through all of a player's errands and home, from every hex and at every stage of them.

It is exact, by dynamic programming, for a ship whose voyages cost what `_leg` says, whatever the dice show.
A second table has the same for a ship that may once leap with Poseidon.
"""

from collections import deque
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mythtable.delphi.bots.master.task_stages import Ladder, ladders_of, shrine_clouds, shrine_ladder
from mythtable.delphi.rules.board import Board
from mythtable.delphi.rules.components import FLAT_KEEL, MEMBERS
from mythtable.delphi.rules.state import DelphiState

Lengths = NDArray[np.uint8]

FAR = 200  # no route is longer, so that a leg more still fits in a byte
_MOST_STAGES = 45_000  # beyond this, known shrines stay off the chart
_CHUNK = 192  # stages at a time, to stay in the processor's cache


def _leg(spaces: int, sailing_range: int) -> int:
    """In fifths of a die: a die and some recolouring, and a favor for each space too many."""
    return min(255 - FAR, 6 + (2 * spaces > sailing_range) + 2 * max(0, spaces - sailing_range))


class Waters:
    """One board as one kind of ship sails it. Its hexes are numbered afresh, as `berths`, with Zeus last."""

    def __init__(self, board: Board, sailing_range: int, flat_keel: bool, reach: int) -> None:
        self.board = board
        self.hexes = [*board.sea, board.zeus]
        self.berth_of = {at: berth for berth, at in enumerate(self.hexes)}
        spaces = [board.distances(start, flat_keel) for start in self.hexes]
        legs = np.array([_leg(count, sailing_range) for count in range(len(self.hexes) + 1)], np.uint8)
        self.legs: Lengths = legs[[[row[at] for at in self.hexes] for row in spaces]]
        np.fill_diagonal(self.legs, 0)
        self.leg_bytes = self.legs.tobytes()
        self.beside = [sum(1 << island.number for island in board.nearby(at, reach)) for at in board.sea] + [0]
        self.shores = [
            [berth for berth, islands in enumerate(self.beside) if islands >> island.number & 1]
            for island in board.islands
        ]
        self.barred: Lengths = np.full((len(board.islands), len(self.hexes)), FAR, np.uint8)
        for island, shore in enumerate(self.shores):
            self.barred[island, shore] = 0


class Routes:
    """A stage of all four chores has one number, from `stage`, and a row of lengths by berth in each table."""

    def __init__(self, waters: Waters, ladders: tuple[Ladder, ...], hold: int) -> None:
        self.waters = waters
        self.ladders = ladders
        self.hold = hold
        statues, offerings, monsters, shrines = ladders
        fits = np.add.outer(statues.aboard, offerings.aboard) <= hold
        fitting = np.broadcast_to(fits[:, :, None, None], (*fits.shape, len(monsters.calls), len(shrines.calls)))
        count = int(fitting.sum())
        numbers = np.full(fitting.shape, count, np.intp)  # an overfull hold leads to one extra row, of FAR
        numbers[fitting] = np.arange(count)
        self.cargo_stages: list[list[int]] = np.where(fits, numbers[:, :, 0, 0], -1).tolist()
        lengths = _solve(waters, ladders, numbers, np.nonzero(fitting))
        self.lengths = lengths.tobytes()  # by stage, then without and with the leap, then by berth


def _solve(
    waters: Waters, ladders: tuple[Ladder, ...], numbers: NDArray[np.intp], stages: tuple[NDArray[np.intp], ...]
) -> Lengths:
    count, berths = len(stages[0]), len(waters.hexes)
    lengths = np.full((count + 1, 2, berths), FAR, np.uint8)
    lengths[0, 0], lengths[0, 1] = waters.legs[:, -1], 0
    errands = np.sum([np.array(ladder.errands)[stage] for ladder, stage in zip(ladders, stages, strict=True)], axis=0)
    order = np.argsort(errands, kind="stable")
    flat = np.flatnonzero(numbers < count)[order]
    onward, bars = [], []
    barred: list[Lengths] = []
    for ladder, stage, stride in zip(ladders, stages, numbers.strides, strict=True):
        shifts, closed = _rungs(waters, ladder)
        mine = stage[order]
        onward.append(numbers.ravel()[flat + shifts[:, mine] * (stride // numbers.itemsize)])
        bars.append(np.arange(len(shifts))[:, None] * len(ladder.calls) + mine + sum(map(len, barred)))
        barred.append(closed)
    all_onward, all_bars, all_barred = np.vstack(onward), np.vstack(bars), np.tile(np.vstack(barred), 2)
    rows = lengths.reshape(count + 1, -1)
    ends = np.cumsum(np.bincount(errands)).tolist()
    for start, end in pairwise(ends):
        for first in range(start, end, _CHUNK):
            part = slice(first, min(first + _CHUNK, end))
            after = rows.take(all_onward[:, part], axis=0)
            acting = np.maximum(after, all_barred.take(all_bars[:, part], axis=0), out=after).min(axis=0)
            found = _sail_first(waters.legs, acting.reshape(-1, berths)).reshape(-1, 2, berths)
            found[:, 1] = np.minimum(found[:, 1], found[:, 0].min(axis=1, keepdims=True))
            lengths[order[part]] = found
    return lengths


def _sail_first(legs: Lengths, acting: Lengths) -> Lengths:
    """From each row's lengths when acting at a berth at once, those when a voyage may come first."""
    if len(acting) < len(legs):  # NumPy is quick only along a long last axis
        return np.asarray(np.minimum.reduce(acting.T[:, :, None] + np.ascontiguousarray(legs.T)[:, None, :]))
    sums = np.ascontiguousarray(acting.T)[:, None, :] + legs.T[:, :, None]
    return np.ascontiguousarray(np.minimum.reduce(sums).T)


@lru_cache(maxsize=64)
def _rungs(waters: Waters, ladder: Ladder) -> tuple[NDArray[np.intp], Lengths]:
    """For each way on and each stage: how far on the next stage's number is, and the berths where it cannot be had."""
    ways = [list(dict.fromkeys(rest for _, _, rest in calls)) for calls in ladder.calls]
    most, count = max(1, *map(len, ways)), len(ways)
    shifts = np.zeros((most, count), np.intp)
    serving = np.zeros((most * count, len(waters.shores)), np.float32)
    for stage, (calls, onward) in enumerate(zip(ladder.calls, ways, strict=True)):
        for island, _, rest in calls:
            way = onward.index(rest)
            shifts[way, stage] = rest - stage
            serving[way * count + stage, island] = 1
    return shifts, np.where(serving @ (waters.barred == 0), 0, FAR).astype(np.uint8)


def routes_of(s: DelphiState, seat: int) -> tuple[Routes, int]:
    """The routes from this seat's stage on, and the clouds of the shrines that they take in."""
    player = s.players[seat]
    waters = _waters(s.setup.board, player.sailing_range(), player.has(FLAT_KEEL), player.reach())
    statues, offerings, monsters = ladders = ladders_of(s, player)
    cargoes = int((np.add.outer(statues.aboard, offerings.aboard) <= player.hold()).sum())
    charted = 0
    for number, cloud in enumerate(MEMBERS[shrine_clouds(s, player)[0]]):
        if cargoes * len(monsters.calls) << number + 1 <= _MOST_STAGES:
            charted |= 1 << cloud
    return _routes(waters, (*ladders, shrine_ladder(s, charted)), player.hold()), charted


_waters = lru_cache(maxsize=16)(Waters)
_KEPT: deque[Routes] = deque(maxlen=8)


def _routes(waters: Waters, ladders: tuple[Ladder, ...], hold: int) -> Routes:
    """Routes made at an earlier stage have the very same lengths, unless a rival has taken something since."""
    for routes in tuple(_KEPT):
        if routes.waters is waters and routes.hold == hold and all(map(_covers, routes.ladders, ladders)):
            return routes
    _KEPT.appendleft(routes := Routes(waters, ladders, hold))
    return routes


@lru_cache(maxsize=256)
def _covers(whole: Ladder, part: Ladder) -> bool:
    numbers = [whole.numbers.get(stage, -1) for stage in part.numbers]
    return -1 not in numbers and all(
        whole.calls[number] == [(island, colour, numbers[rest]) for island, colour, rest in calls]
        for number, calls in zip(numbers, part.calls, strict=True)
    )
