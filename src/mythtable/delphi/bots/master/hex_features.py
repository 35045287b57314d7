"""The errands as they look from one hex: what is near, what is on the way, and which colours would serve."""

from typing import Final

from mythtable.delphi.bots.master.routes import FAR, Waters
from mythtable.delphi.bots.master.stage_route import BERTHS, SORTS, Course
from mythtable.delphi.bots.task_progress import SHRINES
from mythtable.delphi.rules.actions.prices import CREATURE_RANGE, Wheel
from mythtable.delphi.rules.board import ANY_LANDING, LANDINGS
from mythtable.delphi.rules.components import FLAT_KEEL, count_of
from mythtable.delphi.rules.player import Player

FAVOR_LENGTH: Final = 2  # a favor, in the routes' fifths of a die
_ON_THE_WAY: Final = 2  # by which a deed may lengthen the route
_NO_GAIN: Final = 12  # gains are stored above this, since a voyage can lose ground


class Spot:
    def __init__(self, course: Course, player: Player) -> None:
        waters: Waters = course.routes.waters
        table: bytes = course.routes.lengths
        berth: int = waters.berth_of[player.at]
        here, beside = course.lengths[berth], waters.beside[berth]
        self.berth: Final = berth
        self.length: Final = here
        self.colours = 0  # of the deeds to be done here that are on the way
        legs, shores = waters.leg_bytes, waters.shores
        nearness, timeliness, on_the_way, spared = [0] * SORTS, [0] * SORTS, [0] * SORTS, 0
        for deed in course.deeds:
            sort, row = deed.sort, deed.row
            for shore in shores[deed.island]:
                leg = legs[berth * BERTHS + shore]
                nearness[sort] = max(nearness[sort], 20 - leg)
                timeliness[sort] = max(timeliness[sort], 10 - leg - table[row + shore] + here)
            if sort == SHRINES:
                spared = max(spared, here - table[row + berth])
            if beside >> deed.island & 1 and table[row + berth] <= here + _ON_THE_WAY:
                self.colours |= 1 << deed.colour
                on_the_way[sort] = 1
        self.gains: Final = _gains(course, player, here)  # by colour, from the best voyage
        self.features: Final = bytes(
            [
                *(here, course.leaping[berth], course.shortest, course.mean, here - course.shortest, spared),
                *(min(here, 8), min(here, 16), min(here, 30), min(here, 50)),
                *[max(0, here - table[row + berth]) for row in course.without],
                *on_the_way,
                *nearness,
                *timeliness,
                *(count_of(self.colours), int(self.colours > 0)),
                *sorted(self.gains),
            ]
        )
        self._suits: Final[dict[int, Suits]] = {}

    def suits(self, wheel: Wheel, favor: int) -> "Suits":
        key = wheel.number << 3 | min(favor, 5)
        found = self._suits.get(key)
        if found is None:
            found = self._suits[key] = Suits(self, wheel, favor)
        return found


class Suits:
    """For a die or card of each colour, recoloured if need be: how cheap a deed is here, and how good a voyage."""

    def __init__(self, spot: Spot, wheel: Wheel, favor: int) -> None:
        self.deeds: Final = [0] * 6
        self.voyages: Final = [0] * 6
        dearness = 0
        for held in range(6):
            for colour, price in enumerate(wheel.prices[held]):
                dearness += price
                if price <= favor:
                    self.voyages[held] = max(self.voyages[held], spot.gains[colour] - FAVOR_LENGTH * price)
                    if spot.colours >> colour & 1:
                        self.deeds[held] = max(self.deeds[held], 6 - price)
        self.features: Final = [dearness, sum(self.deeds), sum(self.voyages) // 2]


def _gains(course: Course, player: Player, here: int) -> list[int]:
    waters, lengths, near = course.routes.waters, course.lengths, player.sailing_range()
    landings = waters.board.landings(player.at, player.has(FLAT_KEEL), not any(course.errands))
    berth_of: dict[int, int] = waters.berth_of
    best, carried = [FAR] * LANDINGS, FAR
    for place, passage in enumerate(landings.passages):
        over = passage // LANDINGS - near
        if over > CREATURE_RANGE + 1:
            break
        length = lengths[berth_of[landings.sails[place].at]]
        best[passage % LANDINGS] = min(best[passage % LANDINGS], length + FAVOR_LENGTH * max(0, over))
        carried = min(carried, length + FAVOR_LENGTH * max(0, over - CREATURE_RANGE))
    reached = [min(best[ANY_LANDING], carried if player.creatures >> c & 1 else best[c]) for c in range(6)]
    return [max(0, min(60, _NO_GAIN + here - length)) for length in reached]
