"""The other processes that serve the same PostgreSQL database: what they have changed, and who is connected there."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Final

from mythtable.core.io.json_fields import Data
from mythtable.server import tokens
from mythtable.server.refusals import Unavailable
from mythtable.server.storage.postgres import Claims, Listener, is_postgres, notify
from mythtable.server.storage.store import Store

Seats = frozenset[int]

# Presence is not stored. Each process repeats its own, so that of one which has died runs out.
REPEAT_SECONDS = 10.0
_REPEATS_MISSED: Final = 3
_TABLES_A_NOTICE: Final = 100  # a notification holds 8,000 bytes


class Peers:
    """On SQLite there are none, and this does nothing."""

    def __init__(self, store: Store, on_change: Callable[[str, int | None], None], on_gap: Callable[[], None]) -> None:
        """`on_change` gets a table and its revision, or None for chat and presence. After a gap, any may be stale."""
        self._store, self._on_change, self._on_gap = store, on_change, on_gap
        self._name = tokens.new_id()
        self._claims = Claims(store.engine) if is_postgres(store.engine) else None
        self._listener: Listener | None = None
        self._here: dict[str, Seats] = {}
        # By table and process, with when it was heard. An inner one is replaced, never changed: threads read it.
        self._elsewhere: dict[str, dict[str, tuple[Seats, float]]] = {}
        self._untold: set[str] = set()
        self._newcomer = False
        self._to_tell = asyncio.Event()

    @property
    def in_touch(self) -> bool:
        return self._listener is None or self._listener.connected

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        if self._claims is None:
            yield
            return
        soon = asyncio.get_running_loop().call_soon_threadsafe
        self._listener = Listener(self._store.engine, lambda news: soon(self._hear, news), lambda: soon(self._join))
        tasks = [asyncio.create_task(work) for work in (self._keep_telling(), self._keep_repeating())]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.to_thread(self._listener.close)
            await asyncio.to_thread(self._claims.close)

    async def claim(self, table_id: str) -> bool:
        return self._claims is None or await asyncio.to_thread(self._claims.take, table_id)

    async def release(self, table_id: str) -> None:
        if self._claims:
            await asyncio.to_thread(self._claims.drop, table_id)

    def present_elsewhere(self, table_id: str) -> Seats:
        return frozenset(seat for seats, _ in self._elsewhere.get(table_id, {}).values() for seat in seats)

    def present_here(self, table_id: str, seats: Seats) -> None:
        if self._listener and seats != self._here.get(table_id, frozenset()):
            self._here[table_id] = seats
            if not seats:
                del self._here[table_id]
            self._untold.add(table_id)
            self._to_tell.set()

    def _join(self) -> None:
        self._newcomer = True
        self._repeat()
        self._on_gap()

    def _repeat(self) -> None:
        self._untold.update(self._here)
        self._to_tell.set()

    def _hear(self, news: Data) -> None:
        if "table" in news:
            self._on_change(news["table"], news.get("revision"))
        elif news["process"] != self._name:
            if news.get("newcomer"):
                self._repeat()
            for table_id, seats in news.get("present", {}).items():
                self._note(table_id, news["process"], frozenset(seats))

    def _note(self, table_id: str, process: str, seats: Seats) -> None:
        before = self.present_elsewhere(table_id)
        heard = self._elsewhere.get(table_id, {}) | {process: (seats, time.monotonic())}
        self._elsewhere[table_id] = {name: entry for name, entry in heard.items() if entry[0]}
        if not self._elsewhere[table_id]:
            del self._elsewhere[table_id]
        if self.present_elsewhere(table_id) != before:
            self._on_change(table_id, None)

    async def _keep_repeating(self) -> None:
        while True:
            await asyncio.sleep(REPEAT_SECONDS)
            self._repeat()
            long_ago = time.monotonic() - _REPEATS_MISSED * REPEAT_SECONDS
            for table_id, heard in list(self._elsewhere.items()):
                for process in [process for process, (_, when) in heard.items() if when < long_ago]:
                    self._note(table_id, process, frozenset())

    async def _keep_telling(self) -> None:
        while await self._to_tell.wait():
            self._to_tell.clear()
            present = [(table_id, list(self._here.get(table_id, ()))) for table_id in self._untold]
            newcomer, self._newcomer, self._untold = self._newcomer, False, set()
            if present or newcomer:
                with suppress(Unavailable):  # it is said again, or runs out
                    await asyncio.to_thread(self._tell, present, newcomer)

    def _tell(self, present: list[tuple[str, list[int]]], newcomer: bool) -> None:
        with self._store.writing() as connection:
            if newcomer:
                notify(connection, process=self._name, newcomer=True)
            for first in range(0, len(present), _TABLES_A_NOTICE):
                notify(connection, process=self._name, present=dict(present[first : first + _TABLES_A_NOTICE]))
