"""The processes in which bots think: they give way to people, ignore Ctrl-C, and never outlive the server."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import get_context, parent_process, resource_tracker
from typing import Final, TypeVar

T = TypeVar("T")

# How far a worker gives way: quick bots and hints, `master`, and long jobs.
LOW, LOWER, LOWEST = 5, 10, 19
_MOST_WORKERS: Final = 4


class Lane:
    """Workers for one kind of thought, which so never queues behind another kind. They start when first needed."""

    def __init__(self, share_of_cores: float, niceness: int) -> None:
        self._workers = max(1, min(_MOST_WORKERS, int(share_of_cores * (os.cpu_count() or 1))))
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """If a worker dies, this raises `BrokenExecutor`, and the next call has new ones."""
        if self._pool is None:
            self._pool = ProcessPoolExecutor(self._workers, get_context("spawn"), _move_in, (self._niceness,))
        pool = self._pool
        try:
            with interrupts_held():
                thought = pool.submit(work, *arguments)
            return await asyncio.wrap_future(thought)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)


def _move_in(niceness: int) -> None:
    parent = parent_process()
    assert parent
    become_worker(parent.join, niceness)


def become_worker(wait_for_the_end: Callable[[], object], niceness: int = LOW) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and the server stops us in order
    if hasattr(os, "nice"):
        os.nice(niceness)

    def leave() -> None:
        with suppress(EOFError, OSError):
            wait_for_the_end()
        os._exit(0)

    threading.Thread(target=leave, daemon=True).start()


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A worker that is started meanwhile inherits this, and so is deaf to Ctrl-C even while it is importing."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it would unblock the signal again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
