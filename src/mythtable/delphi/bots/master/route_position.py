"""Where the seat whose turn it is stands with its tasks and its lasting things. Many moments of a turn share one."""

from typing import Final

from mypy_extensions import mypyc_attr

from mythtable.delphi.bots.master.colour_fit import ColourFit
from mythtable.delphi.bots.master.itinerary import ACTION, STEPS, Itinerary
from mythtable.delphi.bots.master.lasting_features import lasting_features
from mythtable.delphi.bots.master.route_cache import RouteCache
from mythtable.delphi.bots.master.stage_route import StageRoute
from mythtable.delphi.bots.task_progress import MONSTERS, OFFERINGS, STATUES, shrine_clouds
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.actions.prices import Wheel
from mythtable.delphi.rules.components import ALL_CLOUDS, MEMBERS, count_of
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState

_ROUTE_CARDS: Final[tuple[int, ...]] = (box.OARS, box.SKIFF, box.CRANE, box.GANGWAY, box.FLAT_KEEL, box.BRONZE_HULL)
_ROUTE_EQUIPMENT: Final = sum([1 << card for card in _ROUTE_CARDS])
_ACTIONS_LEFT: Final = [bytes([min(count, most) for most in (1, 2, 3, 4, 6, 9, 13, 30)]) for count in range(31)]
_DICE_NEEDED: Final = [bytes([dice > least for least in range(1, 13)]) for dice in range(14)]


@mypyc_attr(acyclic=True)
class RoutePosition:
    """A cloud is `own` if a shrine is known to count there, `unknown`, or `no_shrine` if seen but face down."""

    def __init__(self, cache: RouteCache, s: DelphiState) -> None:
        player = s.players[s.turn]
        own, unknown = shrine_clouds(s, player)
        route = cache.route(s, player, own)
        if route is None:
            cache = RouteCache(s, s.turn, cache.claims)
            route = cache.route(s, player, own)
            assert route is not None
        self.route: Final[StageRoute] = route
        self.at_hex: Final = cache.hex_features(route, player)
        self.itinerary: Final[Itinerary] = cache.itinerary(route, self.at_hex.cell)
        self.own: Final = own
        self.unknown: Final = unknown
        self.no_shrine: Final = ALL_CLOUDS & ~(s.face_up | own | unknown)
        self.missing: Final = max(0, player.shrines_left - count_of(own))  # shrines whose island is still to be found
        self.unrouted: Final = own & ~cache.routed if count_of(own & cache.routed) < player.shrines_left else 0
        self.new_equipment: Final = player.equipment & ~cache.equipment & _ROUTE_EQUIPMENT
        self.setback: Final = cache.claims.setback(s.stock)
        self.monsters: Final = route.actions_left[MONSTERS]
        actions = route.actions_left[STATUES] + route.actions_left[OFFERINGS] + self.monsters + player.shrines_left
        # Four times the islands that must on average be seen before enough of the player's own are among them.
        search = 4 * self.missing * (count_of(unknown) + 1) // (count_of(player.shrine_islands) - count_of(own) + 1)
        clouds = self._cloud_features()
        unfound = self.missing * clouds[0] // 4
        # In fifths of a die.
        self.work: Final = (
            self.at_hex.length
            + 9 * actions
            + 4 * self.monsters
            + unfound
            + 2 * self.missing
            + clouds[1]
            + search * 2 // 3
        )
        self.future: Final = min(16, self.work // 16)  # lasting things are worth more, the more is to do
        self.dice_needed: Final = self.itinerary.dice + 2 * (self.missing + count_of(self.unrouted))
        numbers = [search, unfound, *self._task_features(s, player)]
        parts = [bytes(numbers), clouds, _ACTIONS_LEFT[actions], _DICE_NEEDED[min(13, self.dice_needed)]]
        parts += [self.at_hex.features, self.itinerary.features(player.creatures > 0)]
        parts += [cache.claims.features(self.itinerary), lasting_features(player, self.future)]
        self.features: Final = b"".join(parts)
        self._wants: Final = self._wanted_colours(s, player)
        self._fits: Final[dict[int, ColourFit]] = {}

    def is_outdated(self) -> bool:
        """Whether routes made now would differ from these."""
        return self.new_equipment != 0 or self.unrouted != 0

    def colour_fit(self, wheel: Wheel, favor: int) -> ColourFit:
        key = wheel.number << 2 | min(favor, 3)
        found = self._fits.get(key)
        if found is None:
            found = self._fits[key] = ColourFit(self.at_hex, self._wants, wheel, min(favor, 3))
        return found

    def _wanted_colours(self, s: DelphiState, player: Player) -> list[int]:
        wants = [colours | (0 if extra == ACTION else player.creatures) for colours, extra in self.itinerary.steps]
        wants += [0] * (STEPS - len(wants))
        beside: int = self.route.routes.sea.beside[self.at_hex.cell]
        clouds = 0
        for cloud in MEMBERS[beside & ALL_CLOUDS & ~s.face_up]:
            clouds |= s.stock[cloud]
        return [*wants, self.at_hex.colours, clouds, player.creatures, player.amulets(), self.itinerary.colours]

    def _task_features(self, s: DelphiState, player: Player) -> list[int]:
        actions_left, monsters, shrines = self.route.actions_left, self.monsters, player.shrines_left
        statues, offerings = count_of(player.statues_aboard), count_of(player.offerings_aboard)
        players, future = len(s.players), self.future
        numbers = [actions_left[STATUES], actions_left[OFFERINGS], monsters, shrines, self.missing]
        numbers += [int(self.missing > 0), self.missing * count_of(self.unknown), count_of(self.own & s.face_up)]
        numbers += [player.statues_left, count_of(player.offering_tiles), statues, offerings]
        numbers += [min(2, player.hold() - statues - offerings), player.statues_left * future, monsters * future]
        numbers += [player.offering_tiles >> box.WHITE, player.monster_tiles >> box.WHITE]
        numbers += [players - 2, (players - 2) * future, int(players == 2), int(s.setup.rulebook)]
        numbers += [int(s.setup.rulebook) * future, count_of(self.unknown | self.no_shrine) * future]
        numbers += [
            int(player.has(box.SKIFF)) * (monsters + shrines),
            int(player.has(box.CRANE)) * actions_left[STATUES],
        ]
        numbers += [int(player.has(box.GANGWAY)) * actions_left[OFFERINGS]]
        numbers += [int(player.has(box.ALTAR)) * (player.tasks_left() - shrines)]
        # What the routes do not know of yet.
        new, itinerary = self.new_equipment, self.itinerary
        numbers += [new >> card & 1 for card in _ROUTE_CARDS]
        numbers += [(new >> box.OARS & 1) * itinerary.long_legs, (new >> box.FLAT_KEEL & 1) * itinerary.creature_spaces]
        numbers += [(new >> box.SKIFF & 1) * (monsters + shrines), (new >> box.CRANE & 1) * actions_left[STATUES]]
        numbers += [(new >> box.GANGWAY & 1) * actions_left[OFFERINGS]]
        numbers += [(new >> box.BRONZE_HULL & 1) * (actions_left[STATUES] + actions_left[OFFERINGS])]
        return numbers

    def _cloud_features(self) -> bytes:
        """The first is four times what a shrine under an unseen cloud would add, the second what omitted ones add."""
        cell, unknown, no_shrine, later = self.at_hex.cell, self.unknown, self.no_shrine, self.itinerary.detours
        beside: int = self.route.routes.sea.beside[cell]
        first = self.route.detours(cell, unknown | no_shrine)
        least = sorted([later[cloud] for cloud in MEMBERS[unknown]])
        detours = sorted([first[cloud] for cloud in MEMBERS[unknown]])
        count = max(1, len(least))
        numbers = [4 * sum(least) // count, sum([later[cloud] for cloud in MEMBERS[self.unrouted]])]
        numbers += [len(least), count_of(unknown & beside), sum(detours) // count, min(255, sum(least))]
        numbers += [least[-1], detours[0], detours[min(1, count - 1)], detours[-1]] if least else [0, 0, 0, 0]
        numbers += [len([1 for length in detours if length <= 4]), len([1 for length in least if length <= 2])]
        numbers += [len([1 for length in least if length >= 10]), count_of(no_shrine), count_of(no_shrine & beside)]
        numbers += [len([1 for cloud in MEMBERS[no_shrine] if later[cloud] <= 1]), count_of(self.unrouted)]
        numbers += [
            len([1 for cloud in MEMBERS[no_shrine] if first[cloud] <= 2]),
            self.missing * len([1 for length in least if length >= 6]),
        ]
        return bytes(numbers)
