"""One seat's routes, and all that has been read off them during a turn."""

from itertools import combinations
from typing import Final

from mythtable.delphi.bots.master.hex_features import Spot
from mythtable.delphi.bots.master.routes import FAR, Routes, Waters, routes_of
from mythtable.delphi.bots.master.stage_route import BERTHS, LOADING, Course, Deed, row_of
from mythtable.delphi.bots.master.task_stages import monster_stage, offering_stage, shrine_stage, statue_stage
from mythtable.delphi.bots.task_progress import MONSTERS, OFFERINGS, SHRINES, STATUES
from mythtable.delphi.rules.components import CLOUDS, MEMBERS, count_of
from mythtable.delphi.rules.player import Player, without_tile
from mythtable.delphi.rules.state import DelphiState

_LONGEST_DETOUR: Final = 40


class Chart:
    """Made for one position, it serves for all that can follow within the turn.

    Equipment taken and shrines found since then are not on it. The network is told of those instead.
    """

    def __init__(self, s: DelphiState, seat: int) -> None:
        routes, charted = routes_of(s, seat)
        self.routes: Final[Routes] = routes
        self.charted: Final[int] = charted
        self.equipment: Final = s.players[seat].equipment
        self.cards: Final = len(s.players[seat].cards)
        self._waters: Final[Waters] = routes.waters
        self._numbers: Final = [ladder.numbers for ladder in routes.ladders]
        self._courses: Final[dict[int, Course]] = {}
        self._spots: Final[dict[int, Spot]] = {}
        self._asides: Final[dict[int, list[int]]] = {}
        self._legs: Final[dict[int, list[int]]] = {}
        self._mists: Final[dict[int, bytes]] = {}

    def course(self, s: DelphiState, player: Player, own: int) -> Course | None:
        """None if the hold has grown and is in use. A fight counts as won, and `own` clouds take a shrine."""
        tiles, slain = player.monster_tiles, player.monsters_slain
        if s.fight is not None:
            tiles, slain = without_tile(tiles, s.fight[1]), slain | 1 << s.fight[1]
        numbers, clouds = self._numbers, own & self.charted
        statues, offerings = numbers[STATUES][statue_stage(player)], numbers[OFFERINGS][offering_stage(player)]
        monsters = numbers[MONSTERS][monster_stage(tiles, slain)]
        if self.routes.cargo_stages[statues][offerings] < 0:
            return None
        if count_of(clouds) <= player.shrines_left:
            return self._course([statues, offerings, monsters, numbers[SHRINES][shrine_stage(clouds)]])
        picks = [sum([1 << cloud for cloud in pick]) for pick in combinations(MEMBERS[clouds], player.shrines_left)]
        stages = [numbers[SHRINES][shrine_stage(pick)] for pick in picks]
        return min([self._course([statues, offerings, monsters, stage]) for stage in stages], key=_mean)

    def _course(self, stages: list[int]) -> Course:
        row = row_of(self.routes, stages)
        found = self._courses.get(row)
        if found is None:
            found = self._courses[row] = Course(self.routes, stages)
        return found

    def spot(self, course: Course, player: Player) -> Spot:
        key = ((course.row << 10 | player.at) << 6 | player.creatures) << 4 | player.sailing_range()
        found = self._spots.get(key)
        if found is None:
            found = self._spots[key] = Spot(course, player)
        return found

    def asides(self, course: Course, berth: int) -> list[int]:
        """For each cloud, the least that a call there would add to any one leg of the shortest route."""
        found = self._asides.get(course.row + berth)
        if found is None:
            legs, table, shores = self._waters.leg_bytes, self.routes.lengths, self._waters.shores
            least, stop = 2 * FAR, BERTHS - 1
            first: Deed | None = None
            for deed in course.deeds:
                for shore in shores[deed.island]:
                    length = legs[berth * BERTHS + shore] + table[deed.row + shore]
                    if length < least:
                        least, stop, first = length, shore, deed
            found = self._from_leg(berth, stop)
            if first is not None:
                later = self.asides(self._course(course.stages_after(first.sort % LOADING, first.stage)), stop)
                found = [min(now, later[cloud]) for cloud, now in enumerate(found)]
            self._asides[course.row + berth] = found
        return found

    def _from_leg(self, start: int, end: int) -> list[int]:
        found = self._legs.get(start * BERTHS + end)
        if found is None:
            legs, shores = self._waters.leg_bytes, self._waters.shores
            found = self._legs[start * BERTHS + end] = [_LONGEST_DETOUR] * CLOUDS
            for cloud in range(CLOUDS):
                for shore in shores[cloud]:
                    longer = legs[start * BERTHS + shore] + legs[shore * BERTHS + end] - legs[start * BERTHS + end]
                    found[cloud] = max(0, min(found[cloud], longer))
        return found

    def mists(self, course: Course, berth: int, unknown: int, foreign: int, uncharted: int) -> bytes:
        """Features of the clouds: unseen ones, face-down ones that take no shrine, and shrines off the chart.

        The first two are what a shrine under an unseen cloud would add to the route, four times over, and what those
        off the chart add.
        """
        key = (((course.row + berth) << 12 | unknown) << 12 | foreign) << 12 | uncharted
        found = self._mists.get(key)
        if found is None:
            beside, later = self._waters.beside[berth], self.asides(course, berth)
            asides = sorted([later[cloud] for cloud in MEMBERS[unknown]])
            detours = sorted([course.detour(berth, cloud) for cloud in MEMBERS[unknown]])
            count = max(1, len(asides))
            numbers = [4 * sum(asides) // count, sum([later[cloud] for cloud in MEMBERS[uncharted]])]
            numbers += [len(asides), count_of(unknown & beside), sum(detours) // count, min(255, sum(asides))]
            numbers += [asides[-1], detours[0], detours[min(1, count - 1)], detours[-1]] if asides else [0, 0, 0, 0]
            numbers += [len([1 for length in detours if length <= 4]), len([1 for length in asides if length <= 2])]
            numbers += [len([1 for length in asides if length >= 10]), count_of(foreign), count_of(foreign & beside)]
            numbers += [len([1 for cloud in MEMBERS[foreign] if later[cloud] <= 1]), count_of(uncharted)]
            found = self._mists[key] = bytes(numbers)
        return found


def _mean(course: Course) -> int:
    return course.mean
