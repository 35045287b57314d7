"""One stage of a player's errands, read off the routes."""

from typing import Final

from mythtable.delphi.bots.master.routes import FAR, Routes
from mythtable.delphi.bots.master.task_stages import DONE
from mythtable.delphi.bots.task_progress import MONSTERS, OFFERINGS, SHRINES, STATUES

BERTHS: Final = 73  # the sea hexes, and Zeus
# A deed's sort is the chore whose task it completes, or this much more if it loads for one.
LOADING: Final = 4
SORTS: Final = 6


class Deed:
    """An action that takes an errand a step on, with the stage of its chore and the row that it leads to."""

    def __init__(self, sort: int, island: int, colour: int, stage: int, row: int) -> None:
        self.sort: Final = sort
        self.island: Final = island
        self.colour: Final = colour
        self.stage: Final = stage
        self.row: Final = row


class Course:
    """One stage of the errands. `lengths` and `leaping` give the route from each berth, without and with Poseidon."""

    def __init__(self, routes: Routes, stages: list[int]) -> None:
        self.routes: Final = routes
        self.stages: Final = stages
        self.row: Final = row_of(routes, stages)
        self.lengths: Final = routes.lengths[self.row : self.row + BERTHS]
        self.leaping: Final = routes.lengths[self.row + BERTHS : self.row + 2 * BERTHS]
        self.shortest: Final = min(self.lengths)
        self.mean: Final = sum(self.lengths) // BERTHS
        self.errands: Final = [routes.ladders[kind].errands[stage] for kind, stage in enumerate(stages)]
        self.without: Final = [row_of(routes, self.stages_after(kind, DONE)) for kind in range(4)]
        self.deeds: Final[list[Deed]] = []
        for kind, stage in enumerate(stages):
            ladder = routes.ladders[kind]
            for island, colour, onward in ladder.calls[stage]:
                row = row_of(routes, self.stages_after(kind, onward))
                if row >= 0:
                    sort = LOADING + kind if ladder.aboard[onward] > ladder.aboard[stage] else kind
                    self.deeds.append(Deed(sort, island, colour, onward, row))

    def stages_after(self, chore: int, stage: int) -> list[int]:
        stages = self.stages.copy()
        stages[chore] = stage
        return stages

    def detour(self, berth: int, cloud: int) -> int:
        """By how much the route grows if it calls at this cloud first."""
        waters, least = self.routes.waters, FAR
        legs, lengths = waters.leg_bytes, self.lengths
        for shore in waters.shores[cloud]:
            least = min(least, legs[berth * BERTHS + shore] + lengths[shore])
        return max(0, min(40, least - lengths[berth]))


def row_of(routes: Routes, stages: list[int]) -> int:
    cargo = routes.cargo_stages[stages[STATUES]][stages[OFFERINGS]]
    stage = cargo + stages[MONSTERS] * len(routes.ladders[SHRINES].calls) + stages[SHRINES]
    return stage * 2 * BERTHS if cargo >= 0 else -1
