"""The studies that are in use, with the moments that have been visited, so that a step costs no replay."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from mythtable.coach.study.moments import Moment
from mythtable.server import limits
from mythtable.server.storage.study_store import StudyStore

T = TypeVar("T")

_SETUP = 200  # a map or the decks, counted in moments


class OpenStudies:
    def __init__(self, store: StudyStore) -> None:
        self.store = store
        self._starts: dict[str, Moment] = {}  # the one that was used last comes last
        self._thread = ThreadPoolExecutor(1)  # moments are not safe for two, and the tables need their own

    async def run(self, job: Callable[[], T]) -> T:
        """The job keeps the request's context, which has the reader's language."""
        return await asyncio.wrap_future(self._thread.submit(copy_context().run, job))

    async def at(self, study_id: str, steps: Sequence[str], job: Callable[[Moment], T]) -> T:
        """Do the job at the moment that these steps lead to, whether or not the study has them."""
        return await self.run(lambda: job(self._start(study_id).follow(steps)))

    def _start(self, study_id: str) -> Moment:
        self.store.owner_of(study_id)  # another process may have deleted it
        starts = self._starts
        while sum(_SETUP + start.premise.moments for start in starts.values()) > limits.STUDY_MOMENTS:
            del starts[next(iter(starts))]
        starts[study_id] = start = starts.pop(study_id, None) or self.store.get(study_id).start()
        start.premise.renew()
        return start
