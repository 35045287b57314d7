"""Where the seat whose turn it is stands on its chart."""

from typing import Final

from mythtable.delphi.bots.master.route_cache import Chart
from mythtable.delphi.bots.master.stage_route import Course
from mythtable.delphi.bots.master.task_stages import shrine_clouds
from mythtable.delphi.rules.components import ALL_CLOUDS, count_of
from mythtable.delphi.rules.state import DelphiState


class Bearings:
    """The clouds are `own` if a shrine is known to count there, `unknown`, or `foreign` while still face down."""

    def __init__(self, chart: Chart, s: DelphiState) -> None:
        player = s.players[s.turn]
        own, unknown = shrine_clouds(s, player)
        course = chart.course(s, player, own)
        if course is None:
            chart = Chart(s, s.turn)
            course = chart.course(s, player, own)
            assert course is not None
        self.chart: Final = chart
        self.course: Final[Course] = course
        self.spot: Final = chart.spot(course, player)
        self.own: Final = own
        self.unknown: Final = unknown
        self.foreign: Final = ALL_CLOUDS & ~(s.face_up | own | unknown)
        self.missing: Final = max(0, player.shrines_left - count_of(own))  # shrines whose island is still to be found
        self.uncharted: Final = own & ~chart.charted if count_of(own & chart.charted) < player.shrines_left else 0
        self.new_equipment: Final = player.equipment & ~chart.equipment

    def mists(self) -> bytes:
        return self.chart.mists(self.course, self.spot.berth, self.unknown, self.foreign, self.uncharted)
