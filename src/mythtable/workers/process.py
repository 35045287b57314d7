"""One worker process, as its parent sees it.

loky starts it without running the main module again, so a user's script needs no `__main__` guard. Each process has
an executor of its own, because loky would start all of an executor's processes at once, and end them all if one died.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from functools import cache
from multiprocessing import resource_tracker
from typing import Any

from mythtable.workers import worker_side

_SECONDS_BETWEEN_LOOKS = 0.05
_starting = threading.Lock()


class WorkerDied(BrokenExecutor):
    """The process ended before its work did. A negative `status` is the signal that ended it."""

    def __init__(self, status: int | None) -> None:
        super().__init__(f"signal {-status}" if status and status < 0 else f"status {status}")
        self.status = status


class Worker:
    """One thread at a time may call it, and any may stop it. Only a pool's thread makes one: that blocks Ctrl-C."""

    def __init__(self, settings: worker_side.Settings, shared: bytes) -> None:
        import loky  # here, so that commands and the server start without it

        self._unsent: bytes | None = shared
        self._lock = threading.Lock()
        self._pipe, theirs = multiprocessing.Pipe()
        environment = _import_path() | {"LOKY_MAX_MEMORY_LEAK_SIZE": "1e18"}  # or it replaces a worker that has grown
        if settings.memory:
            environment["MALLOC_ARENA_MAX"] = "1"  # or a second thread reserves 64 MB of the limit
        with theirs, _starting, _children_allowed():
            _start_trackers()
            if sys.platform != "win32":  # the worker inherits this, and so ignores Ctrl-C even while it imports
                signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            arguments = theirs, settings, {name: os.environ.get(name) for name in environment}
            self._executor = loky.ProcessPoolExecutor(
                1, initializer=worker_side.begin, initargs=arguments, env=environment
            )
            others = multiprocessing.active_children()
            self._executor.submit(int)  # the first call starts the process
            started = (child for child in multiprocessing.active_children() if child not in others)
            self._process = next((child for child in started if child.name.startswith("LokyProcess")), None)

    def call(self, work: Callable[..., Any], arguments: tuple[object, ...], hear: Callable[..., None] | None) -> Any:
        if self._unsent is not None:
            with suppress(OSError):  # it has died, as the executor will say
                self._pipe.send_bytes(self._unsent)
            self._unsent = None
        try:
            with self._lock:
                future = self._executor.submit(work, *arguments)
            with suppress(EOFError, OSError):
                while hear and (not future.done() or self._pipe.poll()):
                    if self._pipe.poll(_SECONDS_BETWEEN_LOOKS):
                        hear(*self._pipe.recv())
            return future.result()
        except BrokenExecutor as cause:
            self.stop()
            raise WorkerDied(self._process.exitcode if self._process else None) from cause

    def stop(self) -> None:
        """End the process, even in the middle of its work, and every process that it has started."""
        with self._lock:
            group = self._process.pid if self._process and self._process.is_alive() else None
            self._executor.shutdown(kill_workers=True)
            if group and sys.platform != "win32":
                with suppress(OSError):  # usually nothing is left in it
                    os.killpg(group, signal.SIGKILL)


def _import_path() -> dict[str, str]:
    """A new Python would import from the current folder first, where a user may keep a `random.py`."""
    return {"PYTHONSAFEPATH": "1", "PYTHONPATH": os.pathsep.join(str(entry) for entry in sys.path if entry)}


@cache
def _start_trackers() -> None:
    """The two small processes that free loky's semaphores. After a kill they would warn of having done so."""
    from loky.backend import resource_tracker as loky_tracker

    environment = _import_path() | {"PYTHONWARNINGS": "ignore"}
    before = {name: os.environ.get(name) for name in environment}
    os.environ.update(environment)
    try:
        loky_tracker.ensure_running()
        if sys.platform != "win32":
            resource_tracker.ensure_running()
    finally:
        worker_side.restore(before)


@contextmanager
def _children_allowed() -> Iterator[None]:
    """Lift two bans of `multiprocessing`, which our workers do not need: they end with us, and run no main module.

    It refuses children to a daemon, such as a Dask worker, and to a process that is still importing a user's script.
    """
    process = multiprocessing.current_process()
    daemon, process.daemon = process.daemon, False
    importing = vars(process).pop("_inheriting", None)  # loky reads it before every start, and has no switch for it
    try:
        yield
    finally:
        process.daemon = daemon
        if importing:
            vars(process)["_inheriting"] = importing
