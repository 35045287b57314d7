"""Bots think in worker processes, which are sent one seat's view and nothing else of the game."""

import asyncio
import os
import pickle
from collections.abc import Mapping, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context, parent_process

from mythtable.core.bot import LEVELS, Bot
from mythtable.core.luck import Luck
from mythtable.core.reading import Data, Field
from mythtable.lab.entrants import Entrant
from mythtable.server.guests import by_name
from mythtable.server.table import FRIEND, HUMAN
from mythtable.server.workers import become_worker, interrupts_held

_MOST_WORKERS = 4


class Thinkers:
    """The one place that knows which bots a table may seat. No process is started until one has to think."""

    def __init__(self, own: Sequence[Entrant] = ()) -> None:
        self.guests = by_name(own, (HUMAN, FRIEND, *LEVELS))
        self.levels: Mapping[str, str] = LEVELS | {name: guest.about for name, guest in self.guests.items()}
        self._pool: ProcessPoolExecutor | None = None

    async def choose(self, level: str, luck: Data, view: bytes) -> tuple[str, Data]:
        """The bot's move from a pickled view, and its luck afterwards. If a worker dies, the next call has new ones."""
        if self._pool is None:
            workers = min(_MOST_WORKERS, os.cpu_count() or 1)
            self._pool = ProcessPoolExecutor(workers, get_context("spawn"), _move_in)
        pool = self._pool
        try:
            with interrupts_held():
                thought = pool.submit(_choose, level, luck, view)
            return await asyncio.wrap_future(thought)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        for guest in self.guests.values():
            guest.close()
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)


def _choose(level: str, luck: Data, view: bytes) -> tuple[str, Data]:
    bot = Bot(level, Luck.read(Field(luck, "luck")))
    return bot.choose(pickle.loads(view)).text, bot.luck.to_dict()


def _move_in() -> None:
    parent = parent_process()
    assert parent
    become_worker(parent.join)
