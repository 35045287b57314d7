"""The routes from one stage of a player's tasks, and the actions that lead on from it."""

from typing import Final

from mypy_extensions import mypyc_attr

from mythtable.delphi.bots.master.routes import FAR, Routes, delay
from mythtable.delphi.bots.master.task_stages import DONE
from mythtable.delphi.bots.task_progress import MONSTERS, OFFERINGS, SHRINES, STATUES
from mythtable.delphi.rules.components import CLOUDS, MEMBERS

CELLS: Final = 73  # the sea hexes, and Zeus
# An action's sort is the kind of task that it completes, or this much more if it loads for one.
LOADING: Final = 4
SORTS: Final = 6
LONGEST_DETOUR: Final = 40


@mypyc_attr(acyclic=True)
class TaskAction:
    """An action that takes a task a step further, with the stage and the row of lengths that it leads to."""

    def __init__(self, sort: int, island: int, colour: int, stage: int, row: int) -> None:
        self.sort: Final = sort
        self.island: Final = island
        self.colour: Final = colour
        self.stage: Final = stage
        self.row: Final = row
        self.scarce: Final = sort in (STATUES, MONSTERS, LOADING + OFFERINGS)  # a site, a monster or an offering


class StageRoute:
    """`lengths` and `leaping` give the length of the shortest route from each cell, without and with Poseidon."""

    def __init__(self, routes: Routes, stages: list[int]) -> None:
        self.routes: Final = routes
        self.stages: Final = stages
        self.row: Final = row_of(routes, stages)
        self.lengths: Final = routes.lengths[self.row : self.row + CELLS]
        self.leaping: Final = routes.lengths[self.row + CELLS : self.row + 2 * CELLS]
        self.shortest: Final = min(self.lengths)
        self.mean: Final = sum(self.lengths) // CELLS
        self.actions_left: Final = [routes.graphs[kind].actions_left[stage] for kind, stage in enumerate(stages)]
        statues, monsters = [routes.graphs[kind].tasks_left[stages[kind]] for kind in (STATUES, MONSTERS)]
        self.delay: Final[int] = delay(statues, monsters, sum(self.actions_left))  # that its next action costs
        self.without: Final = [row_of(routes, self.stages_after(kind, DONE)) for kind in range(4)]
        self.actions: Final[list[TaskAction]] = []
        for kind, stage in enumerate(stages):
            graph = routes.graphs[kind]
            for island, colour, onward in graph.visits[stage]:
                row = row_of(routes, self.stages_after(kind, onward))
                if row >= 0:
                    sort = LOADING + kind if graph.aboard[onward] > graph.aboard[stage] else kind
                    self.actions.append(TaskAction(sort, island, colour, onward, row))

    def stages_after(self, kind: int, stage: int) -> list[int]:
        stages = self.stages.copy()
        stages[kind] = stage
        return stages

    def detours(self, cell: int, clouds: int) -> list[int]:
        """For each of these clouds, by how much the route grows if it goes there first."""
        sea, lengths, found = self.routes.sea, self.lengths, [0] * CLOUDS
        legs: bytes = sea.leg_bytes
        shores: list[list[int]] = sea.shores
        for cloud in MEMBERS[clouds]:
            least = FAR
            for shore in shores[cloud]:
                least = min(least, legs[cell * CELLS + shore] + lengths[shore])
            found[cloud] = max(0, min(LONGEST_DETOUR, least - lengths[cell]))
        return found


def row_of(routes: Routes, stages: list[int]) -> int:
    cargo = routes.cargo_stages[stages[STATUES]][stages[OFFERINGS]]
    stage = cargo + stages[MONSTERS] * len(routes.graphs[SHRINES].visits) + stages[SHRINES]
    return stage * 2 * CELLS if cargo >= 0 else -1
