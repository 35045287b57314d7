"""A review on several cores."""

from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import Pipe, get_context
from multiprocessing.connection import Connection
from typing import Any

from mythtable.coach.review import Crew, Task
from mythtable.core.errors import Error
from mythtable.core.io.json_fields import Data
from mythtable.core.records.record import Record
from mythtable.core.records.replay import Replay
from mythtable.registry import GAMES
from mythtable.workers.lifetime import become_worker, interrupts_held

_replay: Replay


@contextmanager
def hired(record: Data, jobs: int) -> Iterator[Crew]:
    """Its processes leave as soon as the block does, even in mid-thought."""
    lifeline = Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _move_in, (record, lifeline[0]))

    def crew(tasks: list[Task]) -> Iterator[Any]:
        with interrupts_held():
            promised = [pool.submit(_do, task) for task in tasks]
        return (promise.result() for promise in promised)

    try:
        yield crew
    except (BrokenExecutor, OSError):
        raise Error("A worker process could not start, or has died. Try fewer jobs.") from None
    finally:
        for end in lifeline:
            end.close()
        pool.shutdown()


def _move_in(record: Data, lifeline: Connection) -> None:
    global _replay
    become_worker(0, lifeline.recv)
    _replay = Replay(Record(record, GAMES))


def _do(task: Task) -> Any:
    return task[0](_replay, *task[1:])
