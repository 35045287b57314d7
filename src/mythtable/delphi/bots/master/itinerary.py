"""The best route from one cell, stop by stop, and what it asks for in dice, colours and favor."""

from typing import Final

from mypy_extensions import mypyc_attr

from mythtable.delphi.bots.master.routes import FAR
from mythtable.delphi.bots.master.stage_route import CELLS, StageRoute, TaskAction
from mythtable.delphi.bots.task_progress import MONSTERS
from mythtable.delphi.rules.actions.prices import CREATURE_RANGE
from mythtable.delphi.rules.components import ALL_COLOURS

STEPS: Final = 4  # that are kept in detail: a turn's dice and card
_MOST_EXTRA_SPACES: Final = 2  # that are paid for in favor, and not with another die
_MOST_REGRET: Final = 12
_NEVER: Final = 30  # dice

# One die's work: the colours that serve, and the favor for extra spaces, or ACTION if it is no voyage.
Step = tuple[int, int]
ACTION: Final = -1


@mypyc_attr(acyclic=True)
class Stop:
    """Where a route goes first, and what it does there. There is no action at Zeus."""

    def __init__(self, route: StageRoute, start: int) -> None:
        sea, table = route.routes.sea, route.routes.lengths
        legs: bytes = sea.leg_bytes
        shores: list[list[int]] = sea.shores
        sea_colours: list[int] = sea.colours
        best = route.lengths[start] - route.delay
        self.action: TaskAction | None = None
        self.cell = CELLS - 1
        self.landings = 0 if route.actions else ALL_COLOURS  # the colours of the hexes that are about as good
        lengths, least = [], 64 * 2 * FAR
        for action in route.actions:
            shortest = 2 * FAR
            for shore in shores[action.island]:
                leg = legs[start * CELLS + shore]
                length = leg + table[action.row + shore]
                shortest = min(shortest, length)
                if length <= best + 1 and leg:
                    self.landings |= sea_colours[shore]
                if 64 * length + leg < least:
                    least, self.cell, self.action = 64 * length + leg, shore, action
            lengths.append(shortest)
        self.colours = 0  # of the actions there that are about as good
        self.regret = 0  # at most how much longer the route is if a rival gets there first
        first = self.action
        if first is not None:
            beside: int = sea.beside[self.cell]
            self.regret = _MOST_REGRET if first.scarce else 0
            for place, action in enumerate(route.actions):
                if beside >> action.island & 1 and table[action.row + self.cell] <= table[first.row + self.cell] + 1:
                    self.colours |= 1 << action.colour
                if action.sort == first.sort and action.stage == first.stage and action is not first:
                    self.regret = min(self.regret, lengths[place] - least // 64)


@mypyc_attr(acyclic=True)
class Itinerary:
    """A first stop, and the itinerary from there on. `detours` has the least that each cloud would add to a leg."""

    def __init__(
        self, route: StageRoute, start: int, stop: Stop, detours: list[int], later: "Itinerary | None"
    ) -> None:
        sea, action = route.routes.sea, stop.action
        spaces: int = sea.spaces[start * CELLS + stop.cell]
        near: int = sea.sailing_range
        voyages = 0 if start == stop.cell else max(1, (spaces - _MOST_EXTRA_SPACES + near - 1) // near)
        extra = max(0, spaces - voyages * near)
        steps: list[Step] = [(ALL_COLOURS, 0)] * (voyages - 1)
        if voyages:
            steps.append((stop.landings, extra))
        if action is not None:
            steps.append((stop.colours, ACTION))
        self.stop: Final = stop
        self.later: Final = later
        self.dice_to_stop: Final = len(steps)
        self.dice: int = len(steps)
        self.voyages: int = voyages
        self.extra_spaces: int = extra
        self.creature_spaces: int = max(0, min(CREATURE_RANGE, spaces - near))  # that a creature would sail for free
        self.long_legs: int = int(spaces > near)
        self.longest_leg: int = spaces
        self.colours: int = 0 if action is None else 1 << action.colour
        # For statues, offerings and monsters: the dice until the next is done, and until each is, added up.
        self.firsts: list[int] = [_NEVER] * 3
        self.waits: list[int] = [0] * 3
        self.counts: list[int] = [0] * 3
        self.detours: list[int] = detours
        if later is not None:
            self._add(later)
            steps += later.steps
        if action is not None and action.sort <= MONSTERS:
            self.firsts[action.sort] = self.dice_to_stop
            self.waits[action.sort] += self.dice_to_stop
            self.counts[action.sort] += 1
        self.steps: Final[list[Step]] = steps[:STEPS]

    def _add(self, later: "Itinerary") -> None:
        self.dice += later.dice
        self.voyages += later.voyages
        self.extra_spaces += later.extra_spaces
        self.creature_spaces += later.creature_spaces
        self.long_legs += later.long_legs
        self.longest_leg = max(self.longest_leg, later.longest_leg)
        self.colours |= later.colours
        self.detours = [min(now, later.detours[cloud]) for cloud, now in enumerate(self.detours)]
        for kind, count in enumerate(later.counts):
            self.firsts[kind] = min(_NEVER, later.firsts[kind] + self.dice_to_stop)
            self.waits[kind] = later.waits[kind] + count * self.dice_to_stop
            self.counts[kind] = count

    def features(self, creature: bool) -> bytes:
        numbers = [self.dice, self.voyages, self.extra_spaces, self.long_legs, self.longest_leg, self.dice_to_stop]
        numbers += [self.creature_spaces, self.creature_spaces * int(creature), self.long_legs * int(creature)]
        for kind, first in enumerate(self.firsts):
            numbers += [min(first, 8), first if self.counts[kind] else 0, self.waits[kind]]
        for colours, extra in self.steps:
            numbers += [int(extra == ACTION), int(extra != ACTION), max(0, extra), int(colours == ALL_COLOURS)]
        return bytes(numbers) + bytes(4 * (STEPS - len(self.steps)))
