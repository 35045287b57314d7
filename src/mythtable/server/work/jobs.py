"""Long work, such as a review. Each job has a process of its own at the lowest priority, so it holds up no table."""

import logging
import os
import pickle
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Final, Protocol

from mythtable.core.errors import BadWeights, Error
from mythtable.core.messages import message_of, tr
from mythtable.server.model.jobs import Progress, Status, check_queue
from mythtable.server.refusals import NO_WEIGHTS, Unavailable
from mythtable.server.work.pools import LOWEST
from mythtable.workers import worker_side
from mythtable.workers.pool import Pool
from mythtable.workers.process import WorkerDied

log = logging.getLogger(__name__)

_TRIES: Final = 2  # the first death of a process may have nothing to do with its job
_STOPPING = tr("The server is stopping; try again when it is back.")


class Report(Protocol):
    def __call__(self, done: float, note: str = "", so_far: Any = None) -> None:
        """Tell the share that is done, a few words on what is being done, and perhaps a result to show meanwhile."""


@dataclass(eq=False)
class Job:
    order: bytes = field(repr=False)  # the pickled work, for its process
    client: str | None = None
    progress: Progress = field(default_factory=Progress)  # replaced whole, so any thread may read it
    pool: Pool | None = None  # while it runs


class Jobs:
    """Any thread may call it, and no method but `close` waits."""

    def __init__(self, on_end: Callable[[], None] = lambda: None) -> None:
        self.most_running = max(2, min(4, (os.cpu_count() or 1) // 2))  # two, so that a short job can pass a long one
        self._on_end = on_end
        self._waiting: list[Job] = []
        self._drivers: dict[Job, threading.Thread] = {}
        self._lock = threading.Lock()
        self.closed = False

    def start(self, work: Callable[..., Any], *arguments: object, client: str | None = None) -> Job:
        """Have `work(report, *arguments)` done.

        The work is a module's function, and all that goes in and out must pickle. An `Error` becomes the job's note.
        """
        job = Job(pickle.dumps((work, arguments)), client)
        with self._lock:
            if self.closed:
                raise Unavailable(_STOPPING)
            check_queue([other.client for other in self._waiting], client)
            self._waiting.append(job)
            self._move_up()
        return job

    def cancel(self, job: Job) -> None:
        """Stop the job, unless it has ended."""
        with self._lock:
            if not job.progress.ended:
                job.progress = Progress(Status.FAILED, note=_STOPPING)  # only a shutdown leaves anybody to read it
                if job.pool:
                    threading.Thread(target=job.pool.close).start()
                else:
                    self._waiting.remove(job)

    def close(self) -> None:
        with self._lock:
            self.closed = True
            jobs, drivers = [*self._waiting, *self._drivers], list(self._drivers.values())
        for job in jobs:
            self.cancel(job)
        for driver in drivers:
            driver.join()

    def _move_up(self) -> None:
        while self._waiting and not self.closed and len(self._drivers) < self.most_running:
            job = self._waiting.pop(0)
            job.progress = Progress(Status.RUNNING)
            order = partial(pickle.loads, job.order)
            job.pool = Pool(tries=_TRIES, shared=order, on_report=partial(self._hear, job), niceness=LOWEST)
            self._drivers[job] = threading.Thread(target=self._drive, args=[job, job.pool], daemon=True)
            self._drivers[job].start()

    def _drive(self, job: Job, pool: Pool) -> None:
        try:
            with closing(pool):
                pool.submit(_work).result()
        except CancelledError:
            pass
        except WorkerDied as death:
            log.warning("The process of a long job has died (%s).", death)
        except Exception:
            log.exception("A long job could not be run.")
        with self._lock:
            if not job.progress.ended:
                note = tr("The server's worker stopped before it was done; it may be short of memory.")
                job.progress = Progress(Status.FAILED, note=note)
            job.order, job.pool = b"", None
            del self._drivers[job]
            self._move_up()
        self._on_end()

    def _hear(self, job: Job, status: Status, done: float, note: str, result: Any) -> None:
        if status == Status.FAILED and result:
            log.error("A long job failed.\n%s", result)
        with self._lock:
            if not job.progress.ended:
                if status == Status.RUNNING and result is None:
                    result = job.progress.result
                job.progress = Progress(status, done, note, None if status == Status.FAILED else result)


def _work() -> None:
    """Its result is a report too: loky would wait for ever for a large one that a killed worker had half sent."""
    send = worker_side.report

    def report(done: float, note: str = "", so_far: Any = None) -> None:
        send(Status.RUNNING, done, note, so_far)

    try:
        work, arguments = worker_side.shared()
        send(Status.DONE, 1.0, "", work(report, *arguments))
    except BadWeights as cause:
        send(Status.FAILED, 0.0, NO_WEIGHTS, str(cause))
    except Error as refusal:
        send(Status.FAILED, 0.0, message_of(refusal), None)
    except Exception:
        send(Status.FAILED, 0.0, tr("That failed, and the server's log says why."), traceback.format_exc())
