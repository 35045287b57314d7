"""A review, as a long job."""

from mythtable.core.reading import Data
from mythtable.core.record import Record
from mythtable.core.replay import Replay
from mythtable.lab.coach.review import review
from mythtable.registry import GAMES
from mythtable.server.jobs import Report


def review_record(report: Report, record: Data) -> Data:
    return review(Replay(Record(record, GAMES)), report)
