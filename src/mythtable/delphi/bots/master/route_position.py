"""Where the seat whose turn it is stands on its routes, and what it knows of the clouds."""

from typing import Final

from mythtable.delphi.bots.master.route_cache import RouteCache
from mythtable.delphi.bots.master.stage_route import StageRoute
from mythtable.delphi.bots.task_progress import shrine_clouds
from mythtable.delphi.rules.components import ALL_CLOUDS, count_of
from mythtable.delphi.rules.state import DelphiState


class RoutePosition:
    """A cloud is `own` if a shrine is known to count there, `unknown`, or `no_shrine` if seen but face down."""

    def __init__(self, cache: RouteCache, s: DelphiState) -> None:
        player = s.players[s.turn]
        own, unknown = shrine_clouds(s, player)
        route = cache.route(s, player, own)
        if route is None:
            cache = RouteCache(s, s.turn)
            route = cache.route(s, player, own)
            assert route is not None
        self.cache: Final = cache
        self.route: Final[StageRoute] = route
        self.at_hex: Final = cache.hex_features(route, player)
        self.own: Final = own
        self.unknown: Final = unknown
        self.no_shrine: Final = ALL_CLOUDS & ~(s.face_up | own | unknown)
        self.missing: Final = max(0, player.shrines_left - count_of(own))  # shrines whose island is still to be found
        self.unrouted: Final = own & ~cache.routed if count_of(own & cache.routed) < player.shrines_left else 0
        self.new_equipment: Final = player.equipment & ~cache.equipment

    def cloud_features(self) -> bytes:
        return self.cache.cloud_features(self.route, self.at_hex.cell, self.unknown, self.no_shrine, self.unrouted)
