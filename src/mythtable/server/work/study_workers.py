"""The study board's work. A first figure, a search and a rollout each have their own pool, and wait for no other."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from typing import TypeVar

from mythtable.coach.study import figures
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.messages import tr
from mythtable.server import limits
from mythtable.server.refusals import Busy, Unavailable
from mythtable.server.work.pools import LOW, LOWER, LOWEST, pool_for, size_for

T = TypeVar("T")

_ROLLING_SHARE = 0.5  # of the cores


class _Workers:
    def __init__(self, share_of_cores: float, niceness: int) -> None:
        self.pool, self._waiting = pool_for(share_of_cores, niceness, tries=2), 0

    async def do(self, work: Callable[..., T], *arguments: object) -> T:
        if self._waiting >= limits.WAITING_HINTS:
            raise Busy(tr("The coach has too many questions waiting; try again shortly."))
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self.pool.submit(work, *arguments))
        except (BrokenExecutor, OSError) as cause:
            raise Unavailable(tr("The coach's worker has stopped; try again shortly.")) from cause
        finally:
            self._waiting -= 1


class StudyWorkers:
    def __init__(self) -> None:
        self._glancing, self._searching = _Workers(0.25, LOW), _Workers(0.5, LOWER)
        self._rolling = _Workers(_ROLLING_SHARE, LOWEST)
        self._warm: set[str] = set()

    def warm_up(self, game: str) -> None:
        """A worker takes a second to start, which it can do while the page loads its board."""
        if game not in self._warm:
            self._warm.add(game)
            with suppress(asyncio.CancelledError):
                self._glancing.pool.submit(figures.warm_up, game)

    async def analysis(self, sent: bytes, effort: float, also: Sequence[str]) -> Data:
        return await (self._searching if effort else self._glancing).do(figures.analysis, sent, effort, also)

    async def bots_move(self, sent: bytes, level: str) -> str:
        return await self._searching.do(figures.bots_move, sent, level, Luck.from_seed(None).seed())

    async def trials(
        self, sent: bytes, candidates: Sequence[Sequence[str]], rounds: int | None, numbers: range
    ) -> list[list[float]]:
        """The first few of these trials. A rollout goes on only while it is asked to, so it needs no cancelling."""
        played: list[list[float]] = []
        until = time.monotonic() + limits.ROLLOUT_SECONDS
        while batch := numbers[len(played) :][: size_for(_ROLLING_SHARE)]:
            played += await asyncio.gather(
                *(self._rolling.do(figures.trial, sent, candidates, rounds, n) for n in batch)
            )
            if time.monotonic() >= until:
                break
        return played

    def close(self) -> None:
        for workers in (self._glancing, self._searching, self._rolling):
            workers.pool.close()
