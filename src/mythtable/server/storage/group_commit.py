"""Storing people's moves from the event loop.

SQLite has one writer, which waits for the disk at each commit. So the steps that come meanwhile share the next
commit, and a move costs less the busier the server is. A commit takes more processor time than the move itself, so
once steps have had to share one, the next waits a moment for more, as with PostgreSQL's `commit_delay`.
"""

import asyncio
import time
from typing import Final

from mythtable.server.model.table import Table
from mythtable.server.refusals import Overtaken
from mythtable.server.storage.store import Step, Store

_GATHERING_SECONDS: Final = 0.02  # from the start of a shared commit to that of the next


class GroupCommit:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = asyncio.Lock()
        self._next: tuple[list[Step], asyncio.Task[list[Table]]] | None = None
        self._not_before = 0.0

    async def keep(self, step: Step) -> Table:
        """The table as it then is on disk."""
        if not self._store.has_one_writer:
            return await self._keep_alone(step)
        if self._next is None:
            batch: list[Step] = []
            self._next = batch, asyncio.create_task(self._write(batch))
        steps, written = self._next
        place = len(steps)
        steps.append(step)
        try:
            return (await written)[place]
        except Overtaken:
            if len(steps) == 1:
                raise
        # The fault may be another table's, and a game that is read anew cannot always undo.
        return await self._keep_alone(step)

    async def _keep_alone(self, step: Step) -> Table:
        return (await asyncio.to_thread(self._store.advance, [step]))[0]

    async def _write(self, steps: list[Step]) -> list[Table]:
        async with self._lock:
            if (early := self._not_before - time.monotonic()) > 0:
                await asyncio.sleep(early)
            self._next = None
            self._not_before = time.monotonic() + _GATHERING_SECONDS if len(steps) > 1 else 0
            return await asyncio.to_thread(self._store.advance, steps)
