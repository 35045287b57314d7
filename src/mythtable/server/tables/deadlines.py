"""Keeping every table's clock with one task. It asks an index what is due, so a table that waits costs nothing."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from typing import Final, TypeVar

from mythtable.server.model.table import Table, now
from mythtable.server.refusals import Unavailable
from mythtable.server.storage import uptime
from mythtable.server.storage.store import Store

log = logging.getLogger(__name__)

T = TypeVar("T")

BEAT_SECONDS: Final = 1.0  # between signs of life, and so the most by which a new deadline can be missed
_SILENCE_AT_START: Final = timedelta(seconds=2 * BEAT_SECONDS)  # in which another process would have given a sign
_SILENCE: Final = timedelta(seconds=5)  # after which the machine has slept, or the database was away
_RETRY_SECONDS: Final = 3.0


class Deadlines:
    def __init__(self, store: Store, on_met: Callable[[Table], None], on_downtime: Callable[[], None]) -> None:
        """`on_met` gets each table whose warning or deadline has come. After downtime, any table may be stale."""
        self._store, self._on_met, self._on_downtime = store, on_met, on_downtime
        self._last_sign: float | None = None  # by the wall clock, which also counts the machine's sleep
        self._lock = asyncio.Lock()
        self._thread = ThreadPoolExecutor(1)  # its own, so that no deadline queues behind the tables' jobs

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        with suppress(Unavailable):
            await self._show_life()
        task = asyncio.create_task(self._keep_meeting())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.to_thread(self._thread.shutdown)

    async def allow_for_downtime(self) -> None:
        """Before a clock is read, so that the first move after an outage is not charged with it."""
        if self._last_sign is not None and time.time() - self._last_sign <= _SILENCE.total_seconds():
            return
        if self._lock.locked():  # while the database is away, requests must not each wait for it in turn
            async with self._lock:
                return
        await self._show_life()

    async def _show_life(self) -> None:
        async with self._lock:
            began = time.time()
            if self._last_sign is None:
                silence = timedelta() if self._store.has_one_writer else _SILENCE_AT_START
            elif 0 <= began - self._last_sign < BEAT_SECONDS / 2:
                return
            else:
                silence = _SILENCE
            if await self._ask(lambda: uptime.show_life(self._store, silence)):
                self._on_downtime()
            self._last_sign = time.time()

    async def _ask(self, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(job))

    async def _keep_meeting(self) -> None:
        while True:
            try:
                pause = await self._meet_due()
            except Unavailable:  # the log has the cause
                pause = _RETRY_SECONDS
            except Exception:
                log.exception("Could not keep the clocks.")
                pause = _RETRY_SECONDS
            await asyncio.sleep(pause)

    async def _meet_due(self) -> float:
        """The seconds until there may be more to do."""
        at = now()  # before the sign of life, so that no downtime can lie between the two
        await self._show_life()
        due = await self._ask(self._store.next_due)
        if due is None:
            return BEAT_SECONDS
        if due > at:
            return min(BEAT_SECONDS, (due - now()).total_seconds())
        met = await self._ask(lambda: self._store.meet_deadlines(at))
        for table in met:
            self._on_met(table)
        return 0 if met else BEAT_SECONDS / 10  # another process is meeting them
