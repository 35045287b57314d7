"""Takes stored jobs as this process has room for them, runs them, and stores how they stand."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from mythtable.core.io.json_fields import Data
from mythtable.server.model.jobs import Key, Kind, Progress
from mythtable.server.refusals import Unavailable
from mythtable.server.storage.job_store import JobStore
from mythtable.server.storage.store import Store
from mythtable.server.work.balance_job import measure
from mythtable.server.work.jobs import Job, Jobs, Report
from mythtable.server.work.review_job import review_record
from mythtable.server.work.tune_job import tune_deck

log = logging.getLogger(__name__)

WORK: Final[dict[Kind, Callable[[Report, Data], object]]] = {
    Kind.REVIEW: review_record,
    Kind.BALANCE: measure,
    Kind.TUNE: tune_deck,
}
_SECONDS_BETWEEN_WRITES: Final = 0.5


class JobRunner:
    def __init__(self, store: Store) -> None:
        self.stored = JobStore(store)
        self._woken = threading.Event()
        self._jobs = Jobs(on_end=self.wake)
        self._held: dict[Key, Job] = {}
        self._written: dict[Key, Progress] = {}
        self._in_doubt = False  # whether the database has a job as ours that we do not hold
        self._closed = False
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._keep_running, daemon=True)

    def open(self) -> None:
        self._thread.start()

    def start(self, key: Key, order: Data, *, profile: str | None = None, client: str | None = None) -> None:
        """Have the work of this kind done, unless a job with this key is under way or has succeeded."""
        self.stored.add(key, order, profile, client)
        with self._lock, suppress(Unavailable):  # it is stored, and will be taken later
            self._take_more()
        self.wake()

    def wake(self) -> None:
        """Look for jobs that a restart or another process has left. This does not wait."""
        self._woken.set()

    def close(self) -> None:
        """What is unfinished waits for the next process."""
        self._closed = True
        self.wake()
        self._thread.join()
        with self._lock:
            with suppress(Unavailable):  # their leases run out
                self._write()
                if self._held:
                    self.stored.give_back([])
            self._jobs.close()

    def _keep_running(self) -> None:
        while not self._closed:
            self._woken.wait(_SECONDS_BETWEEN_WRITES if self._held else None)
            self._woken.clear()
            try:
                with self._lock, suppress(Unavailable):  # the work goes on, and its result waits for the database
                    self._write()
                    self._take_more()
            except Exception:
                log.exception("Could not look over the long jobs.")

    def _write(self) -> None:
        for key, job in list(self._held.items()):
            progress = job.progress
            ours = self.stored.renew(key, None if progress is self._written.get(key) else progress)
            self._written[key] = progress
            if progress.ended or not ours:
                self._jobs.cancel(job)
                del self._held[key], self._written[key]

    def _take_more(self) -> None:
        while not self._closed and len(self._held) < self._jobs.most_running:
            if self._in_doubt:
                self.stored.give_back(list(self._held))
            self._in_doubt = True  # a commit can succeed and its answer be lost
            # Tuning takes many minutes, so it always leaves a place for other work.
            tuning = sum(key.kind == Kind.TUNE for key in self._held)
            if taken := self.stored.take(but=Kind.TUNE if tuning >= self._jobs.most_running - 1 else None):
                key, order = taken
                if key in self._held:  # we were taken for dead, and it has since come back
                    self._jobs.cancel(self._held[key])
                self._held[key] = self._jobs.start(WORK[key.kind], order)
            self._in_doubt = False
            if not taken:
                return
