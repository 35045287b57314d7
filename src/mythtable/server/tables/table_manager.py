"""All the tables of one server. Only those in use are in memory."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

from mythtable.core.io.json_fields import Data
from mythtable.server import limits
from mythtable.server.model.creation import CreatedTable
from mythtable.server.model.table import Table
from mythtable.server.refusals import Missing, Refusal, Unavailable
from mythtable.server.storage.group_commit import GroupCommit
from mythtable.server.storage.people.profile_tables import ProfileTables
from mythtable.server.storage.people.profiles import Profiles
from mythtable.server.storage.store import Store
from mythtable.server.storage.study_store import StudyStore
from mythtable.server.storage.workshop.deck_store import DeckStore
from mythtable.server.storage.workshop.drafts import Drafts
from mythtable.server.storage.workshop.picture_store import PictureStore
from mythtable.server.tables.bot_turns import Bots
from mythtable.server.tables.deadlines import Deadlines
from mythtable.server.tables.job_runner import JobRunner
from mythtable.server.tables.live_table import LiveTable
from mythtable.server.tables.open_studies import OpenStudies
from mythtable.server.tables.peers import Peers
from mythtable.server.tables.room import Room
from mythtable.server.work.bot_workers import BotWorkers
from mythtable.server.work.hints import Hints
from mythtable.server.work.picture_worker import PictureWorker
from mythtable.server.work.print_job import PrintJobs
from mythtable.server.work.study_workers import StudyWorkers

log = logging.getLogger(__name__)

SWEEP_SECONDS = 10.0
_TIDY_SECONDS = 86_400
_THREADS = 16  # mostly waiting for the database, and fewer than its connections


class TableManager:
    def __init__(self, store: Store, bot_workers: BotWorkers, picture_storage: int = limits.PICTURE_STORAGE) -> None:
        self.store = store
        self.deck_store = DeckStore(store)
        self.drafts = Drafts(store)
        self.profiles = Profiles(store)
        self.profile_tables = ProfileTables(store)
        self.bot_workers = bot_workers
        self.levels = bot_workers.levels
        self.hints = Hints()
        self.studies = OpenStudies(StudyStore(store))
        self.study_workers = StudyWorkers()
        self.jobs = JobRunner(store)
        self.print_jobs = PrintJobs()
        self.pictures = PictureStore(store, picture_storage)
        self.picture_worker = PictureWorker()
        self.peers = Peers(store, self._hear, self._recheck_rooms)
        self._bots = Bots(bot_workers, self.peers)
        self._group_commit = GroupCommit(store)
        self._deadlines = Deadlines(store, self._after_deadline, self._recheck_rooms)
        self._timed_out: asyncio.Queue[str] = asyncio.Queue()
        self._rooms: dict[str, Room] = {}
        self._stale: set[str] = set()  # tables that could not be read when they should have been
        self._catch_ups: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
        async with self.peers.open(), self._deadlines.open():
            self.jobs.open()
            tasks = [
                asyncio.create_task(work)
                for work in (self._sweep_forever(), self._wake_stand_ins(), self._tidy_pictures())
            ]
            try:
                yield
            finally:
                for task in tasks:
                    task.cancel()
                await self._bots.close()
                await asyncio.to_thread(self.jobs.close)
                await asyncio.to_thread(self.print_jobs.close)
                await asyncio.to_thread(self.picture_worker.close)
                await asyncio.to_thread(self.hints.close)
                await asyncio.to_thread(self.study_workers.close)

    async def room(self, table_id: str) -> Room:
        """The table's room. Give it a job before waiting for anything else, or it may be cleared away as idle."""
        if table_id not in self._rooms or self._rooms[table_id].live.table.deadline:
            with suppress(Unavailable):  # a table can still be read from a full disk
                await self._deadlines.allow_for_downtime()
        if table_id not in self._rooms:
            table = await asyncio.to_thread(self.store.table, table_id)
            if table_id not in self._rooms:
                self._clear_idle()
                self._rooms[table_id] = Room(
                    LiveTable(self.store, table), self._group_commit, self._after_job, self.peers.present_elsewhere
                )
        return self._rooms[table_id]

    def present(self, table_id: str) -> frozenset[int]:
        room = self._rooms.get(table_id)
        return room.present if room else self.peers.present_elsewhere(table_id)

    async def create(self, make: Callable[[], CreatedTable]) -> Data:
        """Store a new table, and return what its maker is handed."""
        created = await asyncio.to_thread(make)
        await asyncio.to_thread(self.store.insert, created)
        if created.table.bot_to_move:
            await self.wake(created.table.id)
        return created.handed

    async def delete(self, table_id: str, check: Callable[[Table], None]) -> None:
        """Delete the table, unless `check` refuses it as it then is. Its sockets are closed."""

        def job(live: LiveTable) -> list[Table]:
            check(live.table)
            return self.store.remove(live.table)

        room = await self.room(table_id)
        await self.take_in(await room.run(job))
        await self._catch_up(room, None)

    async def take_in(self, changed: Iterable[Table]) -> None:
        """Bring up to date the rooms of tables that were changed in the database alone."""
        for table in changed:
            if room := self._rooms.get(table.id):
                await self._catch_up(room, table.revision)

    async def wake(self, table_id: str) -> None:
        self._bots.wake(await self.room(table_id))

    def _after_job(self, room: Room) -> None:
        self._bots.wake(room)
        if not self.store.has_one_writer:  # or it has no peers
            self.peers.present_here(room.live.table.id, room.present_here)

    def _after_deadline(self, table: Table) -> None:
        self._hear(table.id, table.revision)
        if table.bot_to_move and table.id not in self._rooms:
            self._timed_out.put_nowait(table.id)

    async def _wake_stand_ins(self) -> None:
        """One table at a time, since reading many games at once would hold up every move and deadline."""
        while True:
            table_id = await self._timed_out.get()
            with suppress(Refusal):  # the sweep tries again
                await (await self.room(table_id)).run(lambda _: None)  # any job wakes the bots

    def _hear(self, table_id: str, revision: int | None = None) -> None:
        room = self._rooms.get(table_id)
        if room and (room.watched or revision is not None):
            task = asyncio.create_task(self._catch_up(room, revision))
            self._catch_ups.add(task)
            task.add_done_callback(self._catch_ups.discard)

    def _recheck_rooms(self) -> None:
        for table_id in self._rooms:
            self._hear(table_id)

    async def _catch_up(self, room: Room, revision: int | None) -> None:
        try:
            with suppress(Missing):
                await room.catch_up(revision)
        except Refusal:
            self._stale.add(room.live.table.id)

    async def _sweep_forever(self) -> None:
        """Free what is idle, and take up what was left: by a restart, a dead process or a failing database."""
        while True:
            self._clear_idle()
            self.jobs.wake()
            try:
                await self._look_for_changes()
                await self._look_for_bots()
            except Exception as cause:
                log.warning("Could not look over the tables: %r", cause)
            await asyncio.sleep(SWEEP_SECONDS)

    async def _tidy_pictures(self) -> None:
        while True:
            try:
                await asyncio.to_thread(self.pictures.remove_unused)
            except Exception as cause:
                log.warning("Could not remove unused pictures: %r", cause)
            await asyncio.sleep(_TIDY_SECONDS)

    async def _look_for_changes(self) -> None:
        watched = {table_id: room for table_id, room in self._rooms.items() if room.watched}
        stored = await asyncio.to_thread(self.store.revisions, watched)
        stale, self._stale = self._stale, set()
        for table_id, room in watched.items():
            if table_id in stale or stored.get(table_id) != room.live.table.revision:
                self._hear(table_id)

    async def _look_for_bots(self) -> None:
        for table in await asyncio.to_thread(self.store.awaiting_bots):
            room = self._rooms.get(table.id)
            if not (room and self._bots.at_work(room)) and self._bots.could_move(table, bool(room and room.watched)):
                with suppress(Refusal):  # the log has the cause, and the other tables must go on
                    room = await self.room(table.id)
                    await room.catch_up(table.revision)
                    self._bots.wake(room)

    def _clear_idle(self) -> None:
        idle = [room for room in self._rooms.values() if room.idle and not self._bots.at_work(room)]
        idle.sort(key=lambda room: room.last_used, reverse=True)
        long_ago = time.monotonic() - limits.IDLE_SECONDS
        for rank, room in enumerate(idle, 1):
            if rank >= limits.IDLE_TABLES or room.last_used < long_ago:
                del self._rooms[room.live.table.id]
