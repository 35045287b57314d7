"""One seat's routes, and a cache of all that is worked out from them during a turn."""

from itertools import combinations
from operator import attrgetter
from typing import Final

from mythtable.delphi.bots.master.hex_features import HexFeatures
from mythtable.delphi.bots.master.routes import FAR, Routes, SeaMap, routes_of
from mythtable.delphi.bots.master.stage_route import CELLS, LOADING, StageRoute, TaskAction, row_of
from mythtable.delphi.bots.master.task_stages import monster_stage, offering_stage, shrine_stage, statue_stage
from mythtable.delphi.bots.task_progress import MONSTERS, OFFERINGS, SHRINES, STATUES
from mythtable.delphi.rules.components import CLOUDS, MEMBERS, count_of
from mythtable.delphi.rules.player import Player, without_tile
from mythtable.delphi.rules.state import DelphiState

_LONGEST_DETOUR: Final = 40


class RouteCache:
    """Made for one position, it serves for all that can follow within the turn.

    Equipment taken and shrines found since then are not in its routes. The network gets those as features instead.
    """

    def __init__(self, s: DelphiState, seat: int) -> None:
        routes, routed = routes_of(s, seat)
        self.routes: Final[Routes] = routes
        self.routed: Final[int] = routed  # the clouds whose shrines the routes include
        self.equipment: Final = s.players[seat].equipment
        self.cards: Final = len(s.players[seat].cards)
        self._sea: Final[SeaMap] = routes.sea
        self._numbers: Final = [graph.numbers for graph in routes.graphs]
        self._stage_routes: Final[dict[int, StageRoute]] = {}
        self._hex_features: Final[dict[int, HexFeatures]] = {}
        self._least_detours: Final[dict[int, list[int]]] = {}
        self._legs: Final[dict[int, list[int]]] = {}
        self._cloud_features: Final[dict[int, bytes]] = {}

    def route(self, s: DelphiState, player: Player, own: int) -> StageRoute | None:
        """None if the hold has grown and is in use. A fight counts as won, and `own` clouds take a shrine."""
        tiles, slain = player.monster_tiles, player.monsters_slain
        if s.fight is not None:
            tiles, slain = without_tile(tiles, s.fight[1]), slain | 1 << s.fight[1]
        numbers, clouds = self._numbers, own & self.routed
        statues, offerings = numbers[STATUES][statue_stage(player)], numbers[OFFERINGS][offering_stage(player)]
        monsters = numbers[MONSTERS][monster_stage(tiles, slain)]
        if self.routes.cargo_stages[statues][offerings] < 0:
            return None
        if count_of(clouds) <= player.shrines_left:
            return self._route([statues, offerings, monsters, numbers[SHRINES][shrine_stage(clouds)]])
        picks = [sum([1 << cloud for cloud in pick]) for pick in combinations(MEMBERS[clouds], player.shrines_left)]
        stages = [numbers[SHRINES][shrine_stage(pick)] for pick in picks]
        return min([self._route([statues, offerings, monsters, stage]) for stage in stages], key=attrgetter("mean"))

    def _route(self, stages: list[int]) -> StageRoute:
        row = row_of(self.routes, stages)
        found = self._stage_routes.get(row)
        if found is None:
            found = self._stage_routes[row] = StageRoute(self.routes, stages)
        return found

    def hex_features(self, route: StageRoute, player: Player) -> HexFeatures:
        key = ((route.row << 10 | player.at) << 6 | player.creatures) << 4 | player.sailing_range()
        found = self._hex_features.get(key)
        if found is None:
            found = self._hex_features[key] = HexFeatures(route, player)
        return found

    def least_detours(self, route: StageRoute, cell: int) -> list[int]:
        """For each cloud, the least that a visit there would add to any one leg of the shortest route."""
        found = self._least_detours.get(route.row + cell)
        if found is None:
            legs, table, shores = self._sea.leg_bytes, self.routes.lengths, self._sea.shores
            least, stop = 2 * FAR, CELLS - 1
            first: TaskAction | None = None
            for action in route.actions:
                for shore in shores[action.island]:
                    length = legs[cell * CELLS + shore] + table[action.row + shore]
                    if length < least:
                        least, stop, first = length, shore, action
            found = self._from_leg(cell, stop)
            if first is not None:
                later = self.least_detours(self._route(route.stages_after(first.sort % LOADING, first.stage)), stop)
                found = [min(now, later[cloud]) for cloud, now in enumerate(found)]
            self._least_detours[route.row + cell] = found
        return found

    def _from_leg(self, start: int, end: int) -> list[int]:
        found = self._legs.get(start * CELLS + end)
        if found is None:
            legs, shores = self._sea.leg_bytes, self._sea.shores
            found = self._legs[start * CELLS + end] = [_LONGEST_DETOUR] * CLOUDS
            for cloud in range(CLOUDS):
                for shore in shores[cloud]:
                    longer = legs[start * CELLS + shore] + legs[shore * CELLS + end] - legs[start * CELLS + end]
                    found[cloud] = max(0, min(found[cloud], longer))
        return found

    def cloud_features(self, route: StageRoute, cell: int, unknown: int, no_shrine: int, unrouted: int) -> bytes:
        """Features of the clouds: unseen ones, face-down ones that take no shrine, and shrines that the routes omit.

        The first two are what a shrine under an unseen cloud would add to the route, four times over, and what the
        omitted ones add.
        """
        key = (((route.row + cell) << 12 | unknown) << 12 | no_shrine) << 12 | unrouted
        found = self._cloud_features.get(key)
        if found is None:
            beside, later = self._sea.beside[cell], self.least_detours(route, cell)
            least = sorted([later[cloud] for cloud in MEMBERS[unknown]])
            detours = sorted([route.detour(cell, cloud) for cloud in MEMBERS[unknown]])
            count = max(1, len(least))
            numbers = [4 * sum(least) // count, sum([later[cloud] for cloud in MEMBERS[unrouted]])]
            numbers += [len(least), count_of(unknown & beside), sum(detours) // count, min(255, sum(least))]
            numbers += [least[-1], detours[0], detours[min(1, count - 1)], detours[-1]] if least else [0, 0, 0, 0]
            numbers += [len([1 for length in detours if length <= 4]), len([1 for length in least if length <= 2])]
            numbers += [len([1 for length in least if length >= 10]), count_of(no_shrine), count_of(no_shrine & beside)]
            numbers += [len([1 for cloud in MEMBERS[no_shrine] if later[cloud] <= 1]), count_of(unrouted)]
            found = self._cloud_features[key] = bytes(numbers)
        return found
