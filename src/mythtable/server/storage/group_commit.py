"""Storing people's moves from the event loop.

SQLite has one writer, which waits for the disk at each commit. So the steps that come meanwhile share the next
commit, and a move costs less the busier the server is.
"""

import asyncio

from mythtable.server.model.table import Table
from mythtable.server.refusals import Overtaken
from mythtable.server.storage.store import Step, Store


class GroupCommit:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = asyncio.Lock()
        self._next: tuple[list[Step], asyncio.Task[list[Table]]] | None = None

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
            self._next = None
            return await asyncio.to_thread(self._store.advance, steps)
