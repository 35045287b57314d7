"""Long work, such as a review. Each job has a process of its own at the lowest priority, so it holds up no table."""

import logging
import os
import pickle
import threading
import traceback
from collections.abc import Callable, Hashable
from concurrent.futures import CancelledError
from contextlib import closing
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import Any, Final, Protocol

from mythtable.core.errors import BadWeights, Error
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import message_of, tr
from mythtable.server import limits
from mythtable.server.refusals import NO_WEIGHTS, Busy
from mythtable.server.work.pools import LOWEST
from mythtable.workers import worker_side
from mythtable.workers.pool import Pool
from mythtable.workers.process import WorkerDied

log = logging.getLogger(__name__)

_TRIES: Final = 2  # the first death of a process may have nothing to do with its job


class Report(Protocol):
    def __call__(self, done: float, note: str = "", so_far: Any = None) -> None:
        """Tell the share that is done, a few words on what is being done, and perhaps a result to show meanwhile."""


class Status(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


@dataclass(eq=False)
class Job:
    order: bytes = field(repr=False)  # the pickled work
    client: str | None = None
    status: Status = Status.WAITING
    done: float = 0.0
    note: str = ""  # for a person: what is being done, or why it failed
    result: Any = None
    pool: Pool | None = None  # while it runs

    @property
    def ended(self) -> bool:
        return self.status in (Status.DONE, Status.FAILED)


class Jobs:
    """Any thread may call it, and no method but `close` waits. An answer is as `answers.Job`, for a page to poll."""

    def __init__(self) -> None:
        self._most_running = max(2, min(4, (os.cpu_count() or 1) // 2))  # two, so that a short job can pass a long one
        self._jobs: dict[Hashable, Job] = {}  # those that wait are in order of arrival
        self._drivers: set[threading.Thread] = set()
        self._lock = threading.Lock()
        self._closed = False

    def start(self, key: Hashable, work: Callable[..., Any], *arguments: object, client: str | None = None) -> Data:
        """Have `work(report, *arguments)` done, unless a job with this key is under way or has succeeded.

        The work is a module's function, and all that goes in and out must pickle. An `Error` becomes the job's note.
        """
        order = pickle.dumps((work, arguments))
        with self._lock:
            job = self._jobs.get(key)
            if job is None or job.status == Status.FAILED:
                if self._closed or len(self._waiting()) >= limits.WAITING_JOBS:
                    raise Busy(tr("The server has too much long work waiting; try again in a few minutes."))
                if client and sum(other.client == client for other in self._waiting()) >= limits.JOBS_OF_A_CLIENT:
                    raise Busy(tr("Your address has too much long work waiting; try again when some of it is done."))
                self._jobs.pop(key, None)
                job = self._jobs[key] = Job(order, client)
                self._move_up()
            return self._shown(job)

    def see(self, key: Hashable) -> Data | None:
        """How the job stands, or None if it was never started or is forgotten."""
        with self._lock:
            job = self._jobs.get(key)
            if job and job.ended:
                self._jobs[key] = self._jobs.pop(key)  # what is still looked at is forgotten last
            return self._shown(job) if job else None

    def cancel(self, key: Hashable) -> None:
        """Stop the job if it is under way, and forget it."""
        with self._lock:
            if job := self._jobs.pop(key, None):
                job.status = Status.FAILED
                if job.pool:
                    threading.Thread(target=job.pool.close).start()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            keys, drivers = list(self._jobs), list(self._drivers)
        for key in keys:
            self.cancel(key)
        for driver in drivers:
            driver.join()

    def _waiting(self) -> list[Job]:
        return [job for job in self._jobs.values() if job.status == Status.WAITING]

    def _shown(self, job: Job) -> Data:
        ahead = self._waiting().index(job) + 1 if job.status == Status.WAITING else 0
        return {"status": job.status, "ahead": ahead, "done": job.done, "note": job.note, "result": job.result}

    def _move_up(self) -> None:
        for key in [key for key, job in self._jobs.items() if job.ended][: -limits.KEPT_JOBS]:
            del self._jobs[key]
        for job in self._waiting()[: 0 if self._closed else self._most_running - len(self._drivers)]:
            job.status = Status.RUNNING
            order = partial(pickle.loads, job.order)
            job.pool = Pool(tries=_TRIES, shared=order, on_report=partial(self._hear, job), niceness=LOWEST)
            driver = threading.Thread(target=self._drive, args=[job, job.pool], daemon=True)
            self._drivers.add(driver)
            driver.start()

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
            if not job.ended:
                job.status, job.result = Status.FAILED, None
                job.note = tr("The server's worker stopped before it was done; it may be short of memory.")
            job.order, job.pool = b"", None
            self._drivers.discard(threading.current_thread())
            self._move_up()

    def _hear(self, job: Job, status: Status, done: float, note: str, result: Any) -> None:
        if status == Status.FAILED and result:
            log.error("A long job failed.\n%s", result)
        with self._lock:
            if not job.ended:
                job.status, job.done, job.note = status, done, note
                if status != Status.RUNNING or result is not None:
                    job.result = None if status == Status.FAILED else result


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
