"""For one kind of task, the graph of every stage of progress from now until it is done."""

from functools import lru_cache
from typing import Final

from mythtable.delphi.bots import task_progress
from mythtable.delphi.bots.task_progress import MONSTERS, OFFERINGS, SHRINES, STATUES, Progress, Visit, pack, unpack
from mythtable.delphi.rules.board import CITY, MONSTER, OFFERING, SITES, Board
from mythtable.delphi.rules.components import WHITE, count_of
from mythtable.delphi.rules.player import Player, loadable_offerings, needed_colours
from mythtable.delphi.rules.state import DelphiState

DONE: Final = 0  # the number of the last stage, in every graph


class StageGraph:
    """The stages are numbered. Each has its visits, which here end in the number of the next stage."""

    def __init__(self, board: Board, stock: tuple[int, ...], first: Progress) -> None:
        kind = unpack(first)[0]
        stages = list(dict.fromkeys([pack(kind, 0, 0, 0), first]))
        self.numbers: Final = {stage: number for number, stage in enumerate(stages)}
        self.visits: Final[list[list[Visit]]] = []
        while len(self.visits) < len(stages):
            visits: list[Visit] = []
            for island, colour, rest in task_progress.visits_of(board, stock, stages[len(self.visits)], True):
                stage = _canonical(rest)
                if stage not in self.numbers:
                    self.numbers[stage] = len(stages)
                    stages.append(stage)
                visits.append((island, colour, self.numbers[stage]))
            self.visits.append(visits)
        self.aboard: Final = [count_of(unpack(stage)[3]) for stage in stages]
        self.tasks_left: Final = [tasks_left_in(stage) for stage in stages]
        self.actions_left: Final = [
            tasks if kind in (MONSTERS, SHRINES) else 2 * tasks - self.aboard[number]
            for number, tasks in enumerate(self.tasks_left)
        ]


def tasks_left_in(progress: Progress) -> int:
    kind, tiles, _, _ = unpack(progress)
    return tiles if kind in (STATUES, SHRINES) else count_of(tiles)


def _canonical(progress: Progress) -> Progress:
    """Forgets the colours used once they no longer matter, so that stages with one future are one stage."""
    kind, tiles, used, aboard = unpack(progress)
    if kind == STATUES:
        return pack(kind, tiles, used if count_of(aboard) < tiles else 0, aboard)
    return progress if kind == SHRINES or tiles >> WHITE else pack(kind, tiles, 0, aboard)


def statue_stage(player: Player) -> Progress:
    return _canonical(pack(STATUES, player.statues_left, player.statues_raised, player.statues_aboard))


def offering_stage(player: Player) -> Progress:
    return _canonical(pack(OFFERINGS, player.offering_tiles, player.offerings_made, player.offerings_aboard))


def monster_stage(tiles: int, slain: int) -> Progress:
    return _canonical(pack(MONSTERS, tiles, slain, 0))


def shrine_stage(clouds: int) -> Progress:
    return pack(SHRINES, count_of(clouds), clouds, 0)


def stage_graphs(s: DelphiState, player: Player) -> tuple[StageGraph, StageGraph, StageGraph]:
    """For statues, offerings and monsters. Each is given only the stock that it needs, so that it stays cached."""
    offerings = loadable_offerings(player.offering_tiles, player.offerings_made, player.offerings_aboard)
    statues = player.statues_needed()
    monsters = needed_colours(player.monster_tiles, player.monsters_slain)
    return (
        _graph(s, statue_stage(player), {CITY: statues, SITES: statues | player.statues_aboard}),
        _graph(s, offering_stage(player), {OFFERING: offerings}),
        _graph(s, monster_stage(player.monster_tiles, player.monsters_slain), {MONSTER: monsters}),
    )


def shrine_graph(s: DelphiState, clouds: int) -> StageGraph:
    return _graph(s, shrine_stage(clouds), {})


def _graph(s: DelphiState, first: Progress, wanted: dict[int, int]) -> StageGraph:
    board = s.setup.board
    return _cached_graph(board, tuple([s.stock[i.number] & wanted.get(i.kind, 0) for i in board.islands]), first)


_cached_graph = lru_cache(maxsize=64)(StageGraph)
