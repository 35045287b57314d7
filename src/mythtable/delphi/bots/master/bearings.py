"""Where a ship stands on its routes: what is near, what is on the way, and how far there is to go."""

from itertools import combinations
from typing import Final

from mythtable.delphi.board import ANY_LANDING, LANDINGS
from mythtable.delphi.bots.chores import MONSTERS, OFFERINGS, SHRINES, STATUES
from mythtable.delphi.bots.master.ladders import (
    DONE,
    monster_stage,
    offering_stage,
    shrine_clouds,
    shrine_stage,
    statue_stage,
)
from mythtable.delphi.bots.master.routes import FAR, Routes, Waters, routes_of
from mythtable.delphi.components import ALL_CLOUDS, FLAT_KEEL, MEMBERS, count_of
from mythtable.delphi.player import Player, without_tile
from mythtable.delphi.prices import CREATURE_RANGE, Wheel
from mythtable.delphi.state import DelphiState

FAVOR_LENGTH: Final = 2  # a favor, in the routes' fifths of a die
_ON_THE_WAY: Final = 2  # by which a deed may lengthen the route
_NO_GAIN: Final = 12  # gains are stored above this, since a voyage can lose ground
_BERTHS: Final = 73
# A deed's sort is the chore whose task it completes, or this much more if it loads for one.
_LOADING: Final = 4
_SORTS: Final = 6


class Deed:
    """An action that takes an errand a step on, and the row of the stage that it leads to."""

    def __init__(self, sort: int, island: int, colour: int, row: int) -> None:
        self.sort: Final = sort
        self.island: Final = island
        self.colour: Final = colour
        self.row: Final = row


class Course:
    """One stage of the errands. `lengths` and `leaping` give the route from each berth, without and with Poseidon."""

    def __init__(self, routes: Routes, stages: list[int]) -> None:
        self.routes: Final = routes
        self.stages: Final = stages
        self.row: Final = _row(routes, stages)
        self.lengths: Final = routes.lengths[self.row : self.row + _BERTHS]
        self.leaping: Final = routes.lengths[self.row + _BERTHS : self.row + 2 * _BERTHS]
        self.shortest: Final = min(self.lengths)
        self.mean: Final = sum(self.lengths) // _BERTHS
        self.errands: Final = [routes.ladders[kind].errands[stage] for kind, stage in enumerate(stages)]
        self.without: Final = [self._row_with(kind, DONE) for kind in range(4)]
        self.deeds: Final[list[Deed]] = []
        for kind, stage in enumerate(stages):
            ladder = routes.ladders[kind]
            for island, colour, onward in ladder.calls[stage]:
                row = self._row_with(kind, onward)
                if row >= 0:
                    sort = _LOADING + kind if ladder.aboard[onward] > ladder.aboard[stage] else kind
                    self.deeds.append(Deed(sort, island, colour, row))
        self._spots: Final[dict[int, Spot]] = {}
        self._mists: Final[dict[int, bytes]] = {}

    def _row_with(self, kind: int, stage: int) -> int:
        stages = self.stages.copy()
        stages[kind] = stage
        return _row(self.routes, stages)

    def spot(self, player: Player) -> "Spot":
        key = (player.at << 6 | player.creatures) << 4 | player.sailing_range()
        found = self._spots.get(key)
        if found is None:
            found = self._spots[key] = Spot(self, player)
        return found

    def detour(self, berth: int, cloud: int) -> int:
        """By how much the route grows if it calls at this cloud first."""
        waters, least = self.routes.waters, FAR
        legs, lengths = waters.leg_bytes, self.lengths
        for shore in waters.shores[cloud]:
            least = min(least, legs[berth * _BERTHS + shore] + lengths[shore])
        return max(0, min(40, least - lengths[berth]))

    def mists(self, berth: int, unknown: int, foreign: int, uncharted: int) -> bytes:
        """Features of the clouds: unseen ones, face-down ones of no use for a shrine, and shrines off the chart."""
        key = ((unknown << 12 | foreign) << 12 | uncharted) << 7 | berth
        found = self._mists.get(key)
        if found is None:
            beside = self.routes.waters.beside[berth]
            detours = sorted([self.detour(berth, cloud) for cloud in MEMBERS[unknown]]) or [0]
            others = [self.detour(berth, cloud) for cloud in MEMBERS[foreign]]
            found = self._mists[key] = bytes(
                [
                    *(count_of(unknown), count_of(unknown & beside), detours[0], detours[min(1, len(detours) - 1)]),
                    *(sum(detours) // len(detours), detours[-1], len([d for d in detours if d <= 4]) * (unknown > 0)),
                    *(count_of(foreign), count_of(foreign & beside), len([d for d in others if d <= 2])),
                    *(count_of(uncharted), sum([self.detour(berth, cloud) for cloud in MEMBERS[uncharted]])),
                ]
            )
        return found


def _row(routes: Routes, stages: list[int]) -> int:
    cargo = routes.cargo_stages[stages[STATUES]][stages[OFFERINGS]]
    stage = cargo + stages[MONSTERS] * len(routes.ladders[SHRINES].calls) + stages[SHRINES]
    return stage * 2 * _BERTHS if cargo >= 0 else -1


class Spot:
    """A course as it looks from one hex."""

    def __init__(self, course: Course, player: Player) -> None:
        waters: Waters = course.routes.waters
        table: bytes = course.routes.lengths
        berth: int = waters.berth_of[player.at]
        here, beside = course.lengths[berth], waters.beside[berth]
        self.berth: Final = berth
        self.length: Final = here
        self.colours = 0  # of the deeds to be done here that are on the way
        legs, shores = waters.leg_bytes, waters.shores
        nearness, timeliness, on_the_way, spared = [0] * _SORTS, [0] * _SORTS, [0] * _SORTS, 0
        for deed in course.deeds:
            sort, row = deed.sort, deed.row
            for shore in shores[deed.island]:
                leg = legs[berth * _BERTHS + shore]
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


class Chart:
    """The routes of one seat from one position, which serve for all that can follow within its turn.

    Equipment taken and shrines found since then are not on it. The network is told of those instead.
    """

    def __init__(self, s: DelphiState, seat: int) -> None:
        routes, charted = routes_of(s, seat)
        self.routes: Final[Routes] = routes
        self.charted: Final[int] = charted
        self.equipment: Final = s.players[seat].equipment
        self.cards: Final = len(s.players[seat].cards)
        self._numbers: Final = [ladder.numbers for ladder in routes.ladders]
        self._courses: Final[dict[int, Course]] = {}

    def course(self, s: DelphiState, player: Player, own: int) -> Course:
        """A fight under way counts as won. `own` are the clouds known to take a shrine."""
        tiles, slain = player.monster_tiles, player.monsters_slain
        if s.fight is not None:
            tiles, slain = without_tile(tiles, s.fight[1]), slain | 1 << s.fight[1]
        numbers, clouds = self._numbers, own & self.charted
        stages = [
            numbers[STATUES].get(statue_stage(player), -1),
            numbers[OFFERINGS].get(offering_stage(player), -1),
            numbers[MONSTERS][monster_stage(tiles, slain)],
        ]
        if min(stages) < 0 or self.routes.cargo_stages[stages[STATUES]][stages[OFFERINGS]] < 0:
            return Chart(s, s.players.index(player)).course(s, player, own)  # the hold has grown, and is in use
        if count_of(clouds) <= player.shrines_left:
            return self._course(stages, clouds)
        picks = [sum([1 << cloud for cloud in pick]) for pick in combinations(MEMBERS[clouds], player.shrines_left)]
        return min([self._course(stages, pick) for pick in picks], key=_mean)

    def _course(self, stages: list[int], clouds: int) -> Course:
        key = ((stages[STATUES] << 8 | stages[OFFERINGS]) << 8 | stages[MONSTERS]) << 12 | clouds
        found = self._courses.get(key)
        if found is None:
            found = self._courses[key] = Course(self.routes, [*stages, self._numbers[SHRINES][shrine_stage(clouds)]])
        return found


def _mean(course: Course) -> int:
    return course.mean


class Bearings:
    """All of that for the seat whose turn it is."""

    def __init__(self, chart: Chart, s: DelphiState) -> None:
        player = s.players[s.turn]
        own, unknown = shrine_clouds(s, player)
        self.own: Final = own
        self.unknown: Final = unknown
        self.foreign: Final = ALL_CLOUDS & ~(s.face_up | own | unknown)
        self.missing: Final = max(0, player.shrines_left - count_of(own))  # shrines whose island is still to be found
        self.course: Final = chart.course(s, player, own)
        self.spot: Final = self.course.spot(player)
        self.uncharted: Final = own & ~chart.charted if count_of(own & chart.charted) < player.shrines_left else 0
        self.new_equipment: Final = player.equipment & ~chart.equipment
