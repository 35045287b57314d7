"""Every stage through which one chore can pass on its way to being done."""

from functools import lru_cache
from typing import Final

from mythtable.delphi.bots.task_progress import (
    MONSTERS,
    OFFERINGS,
    SHRINES,
    STATUES,
    Call,
    Chore,
    calls_of,
    chore_of,
    parts_of,
)
from mythtable.delphi.rules.board import CITY, MONSTER, OFFERING, SITES, Board
from mythtable.delphi.rules.components import WHITE, count_of
from mythtable.delphi.rules.player import Player, loadable_offerings, needed_colours
from mythtable.delphi.rules.state import DelphiState

DONE: Final = 0  # the number of the last stage, on every ladder


class Ladder:
    """The stages are numbered, and each has its calls, which here end in the number of the next stage."""

    def __init__(self, board: Board, stock: tuple[int, ...], first: Chore) -> None:
        kind = parts_of(first)[0]
        stages = list(dict.fromkeys([chore_of(kind, 0, 0, 0), first]))
        self.numbers: Final = {stage: number for number, stage in enumerate(stages)}
        self.calls: Final[list[list[Call]]] = []
        while len(self.calls) < len(stages):
            calls: list[Call] = []
            for island, colour, rest in calls_of(board, stock, stages[len(self.calls)], True):
                stage = _plain(rest)
                if stage not in self.numbers:
                    self.numbers[stage] = len(stages)
                    stages.append(stage)
                calls.append((island, colour, self.numbers[stage]))
            self.calls.append(calls)
        self.aboard: Final = [count_of(parts_of(stage)[3]) for stage in stages]
        self.errands: Final = [errands_of(stage) for stage in stages]


def errands_of(chore: Chore) -> int:
    """The actions at islands that the chore still takes."""
    kind, tiles, _, aboard = parts_of(chore)
    tasks = tiles if kind in (STATUES, SHRINES) else count_of(tiles)
    return tasks if kind in (MONSTERS, SHRINES) else 2 * tasks - count_of(aboard)


def _plain(chore: Chore) -> Chore:
    """Forgets the colours used once they no longer matter, so that stages with one future are one stage."""
    kind, tiles, used, aboard = parts_of(chore)
    if kind == STATUES:
        return chore_of(kind, tiles, used if count_of(aboard) < tiles else 0, aboard)
    return chore if kind == SHRINES or tiles >> WHITE else chore_of(kind, tiles, 0, aboard)


def statue_stage(player: Player) -> Chore:
    return _plain(chore_of(STATUES, player.statues_left, player.statues_raised, player.statues_aboard))


def offering_stage(player: Player) -> Chore:
    return _plain(chore_of(OFFERINGS, player.offering_tiles, player.offerings_made, player.offerings_aboard))


def monster_stage(tiles: int, slain: int) -> Chore:
    return _plain(chore_of(MONSTERS, tiles, slain, 0))


def shrine_stage(clouds: int) -> Chore:
    return chore_of(SHRINES, count_of(clouds), clouds, 0)


def shrine_clouds(s: DelphiState, player: Player) -> tuple[int, int]:
    """The clouds where the player knows that a shrine would count, and those that may yet be either."""
    own, unknown = 0, 0
    for cloud, tile in enumerate(s.tiles):
        if tile < 0:
            unknown |= 1 << cloud
        elif player.needs_shrine_on(tile):
            own |= 1 << cloud
    if count_of(own | unknown) == count_of(player.shrine_islands):
        return own | unknown, 0
    return own, unknown


def ladders_of(s: DelphiState, player: Player) -> tuple[Ladder, Ladder, Ladder]:
    """For statues, offerings and monsters. Each is given only the stock that it needs, so that it is kept longer."""
    offerings = loadable_offerings(player.offering_tiles, player.offerings_made, player.offerings_aboard)
    statues = player.statues_needed()
    monsters = needed_colours(player.monster_tiles, player.monsters_slain)
    return (
        _ladder(s, statue_stage(player), {CITY: statues, SITES: statues | player.statues_aboard}),
        _ladder(s, offering_stage(player), {OFFERING: offerings}),
        _ladder(s, monster_stage(player.monster_tiles, player.monsters_slain), {MONSTER: monsters}),
    )


def shrine_ladder(s: DelphiState, clouds: int) -> Ladder:
    return _ladder(s, shrine_stage(clouds), {})


def _ladder(s: DelphiState, first: Chore, wanted: dict[int, int]) -> Ladder:
    board = s.setup.board
    return _kept(board, tuple([s.stock[i.number] & wanted.get(i.kind, 0) for i in board.islands]), first)


@lru_cache(maxsize=64)
def _kept(board: Board, stock: tuple[int, ...], first: Chore) -> Ladder:
    return Ladder(board, stock, first)
