"""Long work, such as a review: what is asked for, and how it stands."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from mythtable.core.messages import tr
from mythtable.server import limits
from mythtable.server.refusals import Busy


class Kind(StrEnum):
    REVIEW = "review"
    BALANCE = "balance"
    TUNE = "tune"


class Key(NamedTuple):
    kind: Kind
    id: str  # a review has its table's


class Status(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


@dataclass(frozen=True)
class Progress:
    status: Status = Status.WAITING
    done: float = 0.0
    note: str = ""  # for a person: what is being done, or why it failed
    result: Any = None

    @property
    def ended(self) -> bool:
        return self.status in (Status.DONE, Status.FAILED)


def check_queue(waiting: Sequence[str | None], client: str | None) -> None:
    """Refuse this client another job, given the client of each that waits."""
    if len(waiting) >= limits.WAITING_JOBS:
        raise Busy(tr("The server has too much long work waiting; try again in a few minutes."))
    if client and waiting.count(client) >= limits.JOBS_OF_A_CLIENT:
        raise Busy(tr("Your address has too much long work waiting; try again when some of it is done."))
