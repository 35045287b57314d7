"""The pools of processes in which the levels and the coach think."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context
from typing import Final, TypeVar

from mythtable.workers.lifetime import become_worker, interrupts_held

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
            self._pool = ProcessPoolExecutor(self._workers, get_context("spawn"), become_worker, (self._niceness,))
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
