"""What has happened since a seat's last move, as scenes that its page can act out."""

from itertools import accumulate

from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.records.record import Record
from mythtable.core.records.replay import Replay
from mythtable.registry import GAMES
from mythtable.server import limits
from mythtable.server.tables import views
from mythtable.server.tables.live_table import LiveTable


def recap_for(live: LiveTable, seat: int) -> Data:
    """The first scene is the table as the seat left it. Each later one has an event that the seat saw."""
    replay = Replay(Record(live.game.record(), GAMES))
    seen = list(accumulate((event._seen_by(seat) for event in replay.events), initial=0))
    known = seen[-1] - live.missed(seat)
    # Moments that the seat could not tell apart are one scene, so that their number gives no secret away.
    first_with: dict[int, int] = {}
    for number, moment in enumerate(replay.moments):
        first_with.setdefault(seen[moment.events], number)
    start = max((events for events in first_with if events <= known), default=min(first_with))
    chosen = {events: number for events, number in first_with.items() if events >= start}
    chosen[start] = max(number for number, moment in enumerate(replay.moments) if seen[moment.events] == start)
    scenes = []
    for events, number in list(chosen.items())[-limits.RECAP_SCENES :]:
        scene = views.scene(replay.game_at(number, Luck.from_seed(0)), replay.snapshots(number), seat)
        scenes.append(scene | {"events": events})
    return {"version": live.table.version, "scenes": scenes}
