"""What a table adds to its game's record: who played, who resigned, and when each step was made."""

from collections.abc import Sequence
from datetime import UTC, datetime

from mythtable.core.io.json_fields import Data, Field
from mythtable.core.messages import tr
from mythtable.server import limits
from mythtable.server.model.table import HUMAN, Seat, Table, time_text
from mythtable.server.model.user_text import has_controls


def write(table: Table, times: Sequence[str | None]) -> Data:
    """What would say nothing is left out."""
    notes: dict[str, list[object]] = {
        "names": [seat.name or (seat.player if seat.is_bot else None) for seat in table.seats],
        "resigned": [number for number, seat in enumerate(table.seats) if seat.resigned],
        "times": list(times),
    }
    return {name: note for name, note in notes.items() if any(item is not None for item in note)}


def read_seats(record: Field, players: int) -> list[Seat]:
    names, resigned = record.get("names"), record.get("resigned")
    given = [read_name(name) for name in names.items(players, players)] if names else [None] * players
    gone = [seat.seat(players) for seat in resigned.items(0, players)] if resigned else []
    return [Seat(HUMAN, name, resigned=number in gone) for number, name in enumerate(given)]


def read_times(record: Field) -> list[str | None]:
    steps, times = len(record["steps"].items(0, 2**31)), record.get("times")
    return [_time(time) for time in times.items(steps, steps)] if times else []


def read_name(field: Field) -> str | None:
    if field.value is None:
        return None
    name = " ".join(field.text().split())
    if len(name) > limits.NAME or has_controls(name):
        field.expect(tr("a name of at most {most} characters, with no control characters", most=limits.NAME))
    return name or None


def _time(field: Field) -> str | None:
    if field.value is None:
        return None
    text = field.text()
    try:
        moment = datetime.fromisoformat(text)
        return time_text(moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (ValueError, OverflowError):
        field.expect(tr("a time such as {example}", example="2026-01-31T19:30:00Z"))
