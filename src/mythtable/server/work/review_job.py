"""A review, as a long job."""

from mythtable.coach.review import review
from mythtable.core.io.json_fields import Data
from mythtable.core.records.record import Record
from mythtable.core.records.replay import Replay
from mythtable.registry import GAMES
from mythtable.server.work.jobs import Report


def review_record(report: Report, record: Data) -> Data:
    return review(Replay(Record(record, GAMES)), report)
