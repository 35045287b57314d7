"""All the tables of one server. Only those in use are in memory."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from mythtable.core.reading import Data
from mythtable.server import limits
from mythtable.server.bots import Bots
from mythtable.server.founding import Founded
from mythtable.server.hints import Hints
from mythtable.server.jobs import Jobs
from mythtable.server.live import LiveTable
from mythtable.server.press import Press
from mythtable.server.room import Room
from mythtable.server.storage.shelf import Shelf
from mythtable.server.storage.store import Store
from mythtable.server.thinking import Thinkers

log = logging.getLogger(__name__)

_ROUNDS_EVERY = 30  # seconds


class Hall:
    def __init__(self, store: Store, thinkers: Thinkers) -> None:
        self.store = store
        self.shelf = Shelf(store)
        self.thinkers = thinkers
        self.levels = thinkers.levels
        self.hints = Hints()
        self.jobs = Jobs()
        self.press = Press()
        self._bots = Bots(thinkers)
        self._rooms: dict[str, Room] = {}

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        rounds = asyncio.create_task(self._make_rounds())
        try:
            yield
        finally:
            rounds.cancel()
            await asyncio.to_thread(self.jobs.close)
            await asyncio.to_thread(self.press.close)
            await self._bots.close()
            await asyncio.to_thread(self.hints.close)

    async def room(self, table_id: str) -> Room:
        """The table's room. Give it a job before waiting for anything else, or it may be cleared away as idle."""
        if table_id not in self._rooms:
            table = await asyncio.to_thread(self.store.table, table_id)
            if table_id not in self._rooms:
                self._clear_idle()
                self._rooms[table_id] = Room(LiveTable(self.store, table), self._bots.wake)
        return self._rooms[table_id]

    def present(self, table_id: str) -> frozenset[int]:
        room = self._rooms.get(table_id)
        return room.present if room else frozenset()

    async def found(self, make: Callable[[], Founded]) -> Data:
        """Store a new table, and return what its maker is handed."""
        founded = await asyncio.to_thread(make)
        await asyncio.to_thread(self.store.insert, founded)
        if founded.table.bot_to_move:
            await self.wake(founded.table.id)
        return founded.handed

    async def wake(self, table_id: str) -> None:
        self._bots.wake(await self.room(table_id))

    async def _make_rounds(self) -> None:
        """Free what is idle, and take up any bot's turn that was left, as after a restart."""
        while True:
            self._clear_idle()
            try:
                for table_id in await asyncio.to_thread(self.store.awaiting_bots):
                    await self._wake_or_say_why(table_id)
            except Exception as cause:
                log.warning("Could not look for bots that are to move: %r", cause)
            await asyncio.sleep(_ROUNDS_EVERY)

    async def _wake_or_say_why(self, table_id: str) -> None:
        try:
            await (await self.room(table_id)).run(lambda _: None)
        except Exception as cause:
            log.warning("Could not open a table at which a bot is to move: %r", cause)

    def _clear_idle(self) -> None:
        idle = [room for room in self._rooms.values() if room.idle and not self._bots.at_work(room)]
        idle.sort(key=lambda room: room.last_used, reverse=True)
        long_ago = time.monotonic() - limits.IDLE_SECONDS
        for rank, room in enumerate(idle, 1):
            if rank >= limits.IDLE_TABLES or room.last_used < long_ago:
                del self._rooms[room.live.table.id]
