"""The level that a profile is advised to play next in each game. It is derived from its finished tables."""

from mythtable.coach.next_level import Result, result_against, suggest
from mythtable.core.io.json_fields import Data
from mythtable.registry import GAMES
from mythtable.server.model.table import Table
from mythtable.server.storage.people.profile_tables import ProfileTables

_LATEST = 40  # finished tables of one game that are looked at


def next_levels(profile_tables: ProfileTables, profile: str) -> dict[str, Data]:
    found = {}
    for game in GAMES:
        tables = profile_tables.finished(profile, game, _LATEST)
        if counted := [(table, result) for table in tables if (result := _result(table, profile))]:
            table, suggestion = counted[0][0], suggest(counted[0][1], (result for _, result in counted[1:]))
            played = next(seat.player for seat in table.seats if seat.is_bot)
            found[game] = {"level": suggestion.level, "reason": suggestion.reason, "table": table.id, "played": played}
    return found


def _result(table: Table, profile: str) -> Result | None:
    """Only a game that the person played alone, from its start to a win, a loss or their resignation, counts."""
    people = [number for number, seat in enumerate(table.seats) if not seat.is_bot]
    if len(people) != 1 or table.from_record:
        return None
    seat = table.seats[people[0]]
    if seat.profile != profile or seat.stand_in_moves or seat.remote_bot or not (table.winners or seat.resigned):
        return None
    return result_against([other.player for other in table.seats if other.is_bot], people[0] in table.winners)
