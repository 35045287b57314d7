"""One seat's routes, and a cache of all that is worked out from them during a turn."""

from itertools import combinations
from operator import attrgetter
from typing import Final

from mythtable.delphi.bots.master.claims import NO_CLAIMS, Claims
from mythtable.delphi.bots.master.hex_features import HexFeatures
from mythtable.delphi.bots.master.itinerary import Itinerary, Stop
from mythtable.delphi.bots.master.routes import Routes, SeaMap, routes_of
from mythtable.delphi.bots.master.stage_route import CELLS, LOADING, LONGEST_DETOUR, StageRoute, row_of
from mythtable.delphi.bots.master.task_stages import monster_stage, offering_stage, shrine_stage, statue_stage
from mythtable.delphi.bots.task_progress import MONSTERS, OFFERINGS, SHRINES, STATUES
from mythtable.delphi.rules.components import CLOUDS, MEMBERS, count_of
from mythtable.delphi.rules.player import Player, without_tile
from mythtable.delphi.rules.state import DelphiState


class RouteCache:
    """Made for one position, it serves for all that can follow within the turn.

    Equipment taken and shrines found since then are not in its routes. The network gets those as features instead.
    """

    def __init__(self, s: DelphiState, seat: int, claims: Claims = NO_CLAIMS) -> None:
        routes, routed = routes_of(s, seat)
        self.routes: Final[Routes] = routes
        self.routed: Final[int] = routed  # the clouds whose shrines the routes include
        self.claims = claims
        self.equipment: Final = s.players[seat].equipment
        self.cards: Final = len(s.players[seat].cards)
        self._sea: Final[SeaMap] = routes.sea
        self._numbers: Final = [graph.numbers for graph in routes.graphs]
        self._stage_routes: Final[dict[int, StageRoute]] = {}
        self._hex_features: Final[dict[int, HexFeatures]] = {}
        self._itineraries: Final[dict[int, Itinerary]] = {}
        self._legs: Final[dict[int, list[int]]] = {}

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

    def itinerary(self, route: StageRoute, cell: int) -> Itinerary:
        found = self._itineraries.get(route.row + cell)
        if found is None:
            stop, later = Stop(route, cell), None
            if (first := stop.action) is not None:
                later = self.itinerary(self._route(route.stages_after(first.sort % LOADING, first.stage)), stop.cell)
            found = Itinerary(route, cell, stop, self._from_leg(cell, stop.cell), later)
            self._itineraries[route.row + cell] = found
        return found

    def _from_leg(self, start: int, end: int) -> list[int]:
        found = self._legs.get(start * CELLS + end)
        if found is None:
            legs: bytes = self._sea.leg_bytes
            shores: list[list[int]] = self._sea.shores
            found = self._legs[start * CELLS + end] = [LONGEST_DETOUR] * CLOUDS
            for cloud in range(CLOUDS):
                for shore in shores[cloud]:
                    longer = legs[start * CELLS + shore] + legs[shore * CELLS + end] - legs[start * CELLS + end]
                    found[cloud] = max(0, min(found[cloud], longer))
        return found
