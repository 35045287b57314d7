"""A player's tasks as they look from one hex: what is near, what is on the way, and which colours would serve."""

from typing import Final

from mythtable.delphi.bots.master.routes import FAR, SeaMap
from mythtable.delphi.bots.master.stage_route import CELLS, SORTS, StageRoute
from mythtable.delphi.bots.task_progress import SHRINES
from mythtable.delphi.rules.actions.prices import CREATURE_RANGE, Wheel
from mythtable.delphi.rules.board import ANY_LANDING, LANDINGS
from mythtable.delphi.rules.components import FLAT_KEEL, count_of
from mythtable.delphi.rules.geography.hexes import COLUMNS
from mythtable.delphi.rules.player import Player

FAVOR_LENGTH: Final = 2  # a favor, in the routes' fifths of a die
_ON_THE_WAY: Final = 2  # by which an action may lengthen the route
_NO_GAIN: Final = 12  # gains are stored above this, since a voyage can lose ground


class HexFeatures:
    """The network's features for the ship's hex, at one stage of the tasks."""

    def __init__(self, route: StageRoute, player: Player) -> None:
        sea: SeaMap = route.routes.sea
        table: bytes = route.routes.lengths
        cell: int = sea.cell_of[player.at]
        here, beside = route.lengths[cell], sea.beside[cell]
        self.cell: Final = cell
        self.length: Final = here
        self.colours = 0  # of the actions to be taken here that are on the way
        legs, shores = sea.leg_bytes, sea.shores
        nearness, timeliness, on_the_way, spared = [0] * SORTS, [0] * SORTS, [0] * SORTS, 0
        for action in route.actions:
            sort, row = action.sort, action.row
            for shore in shores[action.island]:
                leg = legs[cell * CELLS + shore]
                nearness[sort] = max(nearness[sort], 20 - leg)
                timeliness[sort] = max(timeliness[sort], 10 - leg - table[row + shore] + here)
            if sort == SHRINES:
                spared = max(spared, here - table[row + cell])
            if beside >> action.island & 1 and table[row + cell] <= here + _ON_THE_WAY:
                self.colours |= 1 << action.colour
                on_the_way[sort] = 1
        self.gains: Final = _gains(route, player, here)  # by colour, from the best voyage
        self.features: Final = bytes(
            [
                *(here, route.leaping[cell], route.shortest, route.mean, here - route.shortest, spared),
                *(min(here, 8), min(here, 16), min(here, 30), min(here, 50)),
                *[max(0, here - table[row + cell]) for row in route.without],
                *on_the_way,
                *nearness,
                *timeliness,
                *(count_of(self.colours), int(self.colours > 0)),
                *sorted(self.gains),
            ]
        )
        self._colour_fits: Final[dict[int, ColourFit]] = {}

    def colour_fit(self, wheel: Wheel, favor: int) -> "ColourFit":
        key = wheel.number << 3 | min(favor, 5)
        found = self._colour_fits.get(key)
        if found is None:
            found = self._colour_fits[key] = ColourFit(self, wheel, favor)
        return found


class ColourFit:
    """For a die or card of each colour, recoloured if need be: how cheap a task's action is, and how good a voyage."""

    def __init__(self, at_hex: HexFeatures, wheel: Wheel, favor: int) -> None:
        self.actions: Final = [0] * 6
        self.voyages: Final = [0] * 6
        total_price = 0
        for held in range(6):
            for colour, price in enumerate(wheel.prices[held]):
                total_price += price
                if price <= favor:
                    self.voyages[held] = max(self.voyages[held], at_hex.gains[colour] - FAVOR_LENGTH * price)
                    if at_hex.colours >> colour & 1:
                        self.actions[held] = max(self.actions[held], 6 - price)
        self.features: Final = [total_price, sum(self.actions), sum(self.voyages) // 2]


def _gains(route: StageRoute, player: Player, here: int) -> list[int]:
    sea, lengths, near = route.routes.sea, route.lengths, player.sailing_range()
    landings, homeward = sea.board.voyages(player.at, player.has(FLAT_KEEL)).landings, not any(route.actions_left)
    cell_of: dict[int, int] = sea.cell_of
    best, by_creature = [FAR] * LANDINGS, FAR
    for place in range(0, len(landings), 4):
        over, landing = landings[place] - near, landings[place + 1]
        if over > CREATURE_RANGE + 1:
            break
        if landing == ANY_LANDING and not homeward:
            continue
        length = lengths[cell_of[COLUMNS * landings[place + 2] + landings[place + 3]]]
        best[landing] = min(best[landing], length + FAVOR_LENGTH * max(0, over))
        by_creature = min(by_creature, length + FAVOR_LENGTH * max(0, over - CREATURE_RANGE))
    reached = [min(best[ANY_LANDING], by_creature if player.creatures >> c & 1 else best[c]) for c in range(6)]
    return [max(0, min(60, _NO_GAIN + here - length)) for length in reached]
