"""A player's tasks as they look from one hex: what is near, what is on the way, and which colours would serve."""

from typing import Final

from mypy_extensions import mypyc_attr

from mythtable.delphi.bots.master.routes import FAR, SeaMap
from mythtable.delphi.bots.master.stage_route import CELLS, LOADING, SORTS, StageRoute
from mythtable.delphi.bots.task_progress import SHRINES, STATUES
from mythtable.delphi.rules.actions.prices import CREATURE_RANGE
from mythtable.delphi.rules.board import ANY_LANDING, LANDINGS
from mythtable.delphi.rules.components import FLAT_KEEL, count_of
from mythtable.delphi.rules.geography.hexes import COLUMNS
from mythtable.delphi.rules.player import Player

FAVOR_LENGTH: Final = 2  # a favor, in the routes' fifths of a die
_ON_THE_WAY: Final = 2  # by which an action may lengthen the route
_NO_GAIN: Final = 12  # gains are stored above this, since a voyage can lose ground


@mypyc_attr(acyclic=True)
class HexFeatures:
    """The network's features for the ship's hex, at one stage of the tasks."""

    def __init__(self, route: StageRoute, player: Player) -> None:
        sea: SeaMap = route.routes.sea
        table: bytes = route.routes.lengths
        cell: int = sea.cell_of[player.at]
        beside: int = sea.beside[cell]
        legs: bytes = sea.leg_bytes
        shores: list[list[int]] = sea.shores
        length = route.lengths[cell]
        here = length - route.delay  # to compare with the next stages
        self.cell: Final = cell
        self.length: Final = length
        self.colours = 0  # of the actions to be taken here that are on the way
        # By how much each of three gods would shorten the route.
        self.poseidon: Final = length - route.leaping[cell]
        self.artemis = 0
        self.hermes = 0
        nearness, timeliness, on_the_way = [0] * SORTS, [0] * SORTS, [0] * SORTS
        for action in route.actions:
            sort, row = action.sort, action.row
            nearest, shortest = FAR, 2 * FAR
            for shore in shores[action.island]:
                leg = legs[cell * CELLS + shore]
                nearest, shortest = min(nearest, leg), min(shortest, leg + table[row + shore])
            nearness[sort] = max(nearness[sort], 20 - nearest)
            timeliness[sort] = max(timeliness[sort], 10 - shortest + here)
            if sort == SHRINES:
                self.artemis = max(self.artemis, here - table[row + cell])
            elif sort == LOADING + STATUES:
                for shore in sea.city_shores:
                    self.hermes = max(self.hermes, here - legs[cell * CELLS + shore] - table[row + shore])
            if beside >> action.island & 1 and table[row + cell] <= here + _ON_THE_WAY:
                self.colours |= 1 << action.colour
                on_the_way[sort] = 1
        self.gains: Final = _gains(route, player, length)  # by colour, from the best voyage
        numbers = [length, route.leaping[cell], route.shortest, route.mean, length - route.shortest]
        numbers += [self.poseidon, self.artemis, self.hermes, count_of(self.colours), int(self.colours > 0)]
        numbers += [min(length, 8), min(length, 16), min(length, 30), min(length, 50), int(cell in sea.city_shores)]
        numbers += [max(0, length - table[row + cell]) for row in route.without]
        self.features: Final = bytes(numbers + on_the_way + nearness + timeliness + sorted(self.gains))


def _gains(route: StageRoute, player: Player, here: int) -> list[int]:
    sea, lengths, near = route.routes.sea, route.lengths, player.sailing_range()
    landings, homeward = sea.board.voyages(player.at, player.has(FLAT_KEEL)).landings, not route.actions
    cell_of: dict[int, int] = sea.cell_of
    best, by_creature = [FAR] * LANDINGS, FAR
    for place in range(0, len(landings), 4):
        over, landing = landings[place] - near, landings[place + 1]
        if over > CREATURE_RANGE + int(player.creatures > 0):
            break
        if landing == ANY_LANDING and not homeward:
            continue
        length = lengths[cell_of[COLUMNS * landings[place + 2] + landings[place + 3]]]
        best[landing] = min(best[landing], length + FAVOR_LENGTH * max(0, over))
        by_creature = min(by_creature, length + FAVOR_LENGTH * max(0, over - CREATURE_RANGE))
    reached = [min(best[ANY_LANDING], by_creature if player.creatures >> c & 1 else best[c]) for c in range(6)]
    return [max(0, min(60, _NO_GAIN + here - length)) for length in reached]
