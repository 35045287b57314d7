"""Hints have workers of their own, so they wait for no bot and no review. A worker gets one seat's view."""

import asyncio
import pickle
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor
from functools import partial

from mythtable.coach.analysis import judged
from mythtable.coach.hint import hint
from mythtable.core.game import View
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.server import limits
from mythtable.server.refusals import Busy, Unavailable
from mythtable.server.work.pools import LOW, pool_for


class Hints:
    def __init__(self) -> None:
        self._pool = pool_for(0.5, LOW, tries=2)  # a worker may have died long before it is asked
        self._asked: dict[Hashable, asyncio.Task[Data]] = {}  # oldest first

    async def at(self, table_id: str, version: int, view: bytes) -> Data:
        return {"version": version, **await self._once((table_id, version), partial(_hint, view))}

    async def judge(self, table_id: str, moment: int, view: bytes, move: str, effort: float) -> Data:
        """A legal move at a moment of a replay, as a review would."""
        return await self._once((table_id, moment, move), partial(_judged, view, move, effort))

    def close(self) -> None:
        self._pool.close()

    async def _once(self, key: Hashable, work: Callable[[], Data]) -> Data:
        """Each question is studied once, however often it is asked."""
        asked = self._asked
        if key not in asked:
            if sum(not task.done() for task in asked.values()) >= limits.WAITING_HINTS:
                raise Busy(tr("The coach has too many questions waiting; try again shortly."))
            asked[key] = asyncio.create_task(self._study(key, work))
            if len(asked) > limits.KEPT_HINTS:
                del asked[next(old for old, task in asked.items() if task.done())]
        return await asyncio.shield(asked[key])

    async def _study(self, key: Hashable, work: Callable[[], Data]) -> Data:
        try:
            return await asyncio.wrap_future(self._pool.submit(work))
        except BaseException as cause:
            del self._asked[key]
            if isinstance(cause, BrokenExecutor | OSError):
                raise Unavailable(tr("The coach's worker has stopped; try again shortly.")) from cause
            raise


def _hint(view: bytes) -> Data:
    return hint(pickle.loads(view))


def _judged(view: bytes, text: str, effort: float) -> Data:
    seen: View = pickle.loads(view)
    return judged(seen, next(move for move in seen.moves if move.text == text), effort)
