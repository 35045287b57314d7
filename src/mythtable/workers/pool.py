"""A pool of worker processes. They start when they are needed, ignore Ctrl-C, and never outlive their parent."""

import os
import pickle
import shutil
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import Any, TypeVar

from mythtable.core.errors import Error
from mythtable.workers.process import Worker, WorkerDied
from mythtable.workers.worker_side import Settings

T = TypeVar("T")
Map = Callable[..., Iterator[Any]]  # like `map`, for a function of one argument

_FILES_A_WORKER = 16  # twice what its parent keeps open for it


class CannotStart(OSError):
    """The system has no room for another process."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    """Any thread may use it. The work is a module's function, and all that goes in and out must pickle.

    - `tries`: work whose process dies is done again in a new one, this often in all, and then raises `WorkerDied`.
    - `shared` is sent once to each worker, whose work gets its result from `worker_side.shared()`.
    - `on_report` is called, in a thread of the pool, with whatever the work passes to `worker_side.report()`.
    - `niceness` lowers the workers' priority, and `memory` is the most bytes that each may have on Linux.
    - `folder` is deleted when the workers end, even if their parent was killed.
    """

    def __init__(
        self,
        size: int = 1,
        *,
        tries: int = 1,
        shared: Callable[[], object] | None = None,
        on_report: Callable[..., None] | None = None,
        niceness: int = 0,
        memory: int | None = None,
        folder: str | None = None,
    ) -> None:
        self._tries, self._on_report = tries, on_report
        self._shared, self._settings = pickle.dumps(shared), Settings(niceness, memory, folder)
        self._threads = ThreadPoolExecutor(size)  # each waits for one worker
        self._workers: set[Worker] = set()
        self._idle: list[Worker] = []
        self._lock = threading.Lock()
        self._closed = False
        _allow_open_files(size * _FILES_A_WORKER)

    def submit(self, work: Callable[..., T], *arguments: object) -> Future[T]:
        try:
            return self._threads.submit(self._do, work, arguments)
        except RuntimeError:
            if self._closed:
                raise CancelledError from None
            raise

    def map(self, work: Callable[[Any], T], items: Iterable[Any]) -> Iterator[T]:
        return self._threads.map(lambda item: self._do(work, (item,)), items)

    def close(self) -> None:
        """End the workers at once. Work that is not done raises `CancelledError`."""
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            while self._workers:
                self._workers.pop().stop()
            self._idle.clear()
        self._threads.shutdown()
        if self._settings.folder:
            shutil.rmtree(self._settings.folder, ignore_errors=True)

    def _do(self, work: Callable[..., T], arguments: tuple[object, ...], tried: int = 1) -> T:
        with self._lock:
            if self._closed:
                raise CancelledError
            try:
                worker = self._idle.pop() if self._idle else Worker(self._settings, self._shared)
            except OSError as cause:
                raise CannotStart(f"Cannot start a worker process: {cause.strerror}.") from cause
            self._workers.add(worker)
        try:
            result: T = worker.call(work, arguments, self._on_report)
        except BaseException as cause:
            if self._closed:
                raise CancelledError from None
            if not isinstance(cause, WorkerDied):
                self._idle.append(worker)
                raise
            with self._lock:
                self._workers.discard(worker)
            if tried == self._tries:
                raise
            return self._do(work, arguments, tried + 1)
        self._idle.append(worker)
        return result


@contextmanager
def parallel_map(jobs: int, shared: Callable[[], object] | None = None) -> Iterator[Map]:
    """A `map` on several cores, whose processes end with the block. One job gets the plain `map`, and no `shared`."""
    try:
        with closing(Pool(jobs, shared=shared)) as pool:
            yield pool.map if jobs > 1 else map
    except WorkerDied as death:
        raise Error(f"A worker process has died ({death}). Try fewer jobs.") from None
    except CannotStart as cause:
        raise Error(f"{cause} Try fewer jobs.") from None


def _allow_open_files(count: int) -> None:
    """The usual limit, as low as 256, is too small for a worker on each core of a large machine."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))
