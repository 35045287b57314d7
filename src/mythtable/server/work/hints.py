"""Hints have workers of their own, so they wait for no bot and no review. A worker gets one seat's view."""

import asyncio
import pickle
from concurrent.futures import BrokenExecutor

from mythtable.coach.hint import hint
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.server import limits
from mythtable.server.refusals import Busy, Unavailable
from mythtable.server.work.pools import LOW, pool_for


class Hints:
    def __init__(self) -> None:
        self._pool = pool_for(0.5, LOW, tries=2)  # a worker may have died long before it is asked
        self._asked: dict[tuple[str, int], asyncio.Task[Data]] = {}  # oldest first

    async def at(self, table_id: str, version: int, view: bytes) -> Data:
        """Each decision is studied once, however often it is asked about."""
        key, asked = (table_id, version), self._asked
        if key not in asked:
            if sum(not task.done() for task in asked.values()) >= limits.WAITING_HINTS:
                raise Busy(tr("The coach has too many questions waiting; try again shortly."))
            asked[key] = asyncio.create_task(self._study(key, view))
            if len(asked) > limits.KEPT_HINTS:
                del asked[next(old for old, task in asked.items() if task.done())]
        return {"version": version, **await asyncio.shield(asked[key])}

    def close(self) -> None:
        self._pool.close()

    async def _study(self, key: tuple[str, int], view: bytes) -> Data:
        try:
            return await asyncio.wrap_future(self._pool.submit(_hint, view))
        except BaseException as cause:
            del self._asked[key]
            if isinstance(cause, BrokenExecutor | OSError):
                raise Unavailable(tr("The coach's worker has stopped; try again shortly.")) from cause
            raise


def _hint(view: bytes) -> Data:
    return hint(pickle.loads(view))
