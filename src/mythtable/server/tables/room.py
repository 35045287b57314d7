"""A live table on the event loop: it runs one job at a time, and tells its watchers of every change."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeVar

from mythtable.core.errors import IllegalMove
from mythtable.core.language import reader_language
from mythtable.server import limits
from mythtable.server.json_text import for_reader
from mythtable.server.model.table import HUMAN, Stage, Viewer
from mythtable.server.refusals import BadToken, Conflict, Forbidden, Missing, Overtaken, Refusal
from mythtable.server.storage.group_commit import GroupCommit
from mythtable.server.storage.store import Step
from mythtable.server.tables import views
from mythtable.server.tables.live_table import LiveTable

T = TypeVar("T")

_TRIES = 8  # of a job that other processes keep overtaking


@dataclass(eq=False)
class Watcher:
    """One open socket. Its outbox holds texts to send, or a refusal that ends it."""

    token: str | None
    since: int | None
    brief: bool = False
    snapshots: bool = False
    language: str = field(default_factory=reader_language.get)
    has_setup: bool = False  # and wants it no more
    shown: object = None  # what its last table was made from
    heard: int | None = None  # the number of the last chat message that it was sent
    outbox: asyncio.Queue[str | Refusal] = field(default_factory=asyncio.Queue)
    left_behind: asyncio.Event = field(default_factory=asyncio.Event)

    def post(self, item: str | Refusal) -> None:
        """Never waits. A reader that is too far behind is given up, and catches up when it connects again."""
        if self.outbox.qsize() < limits.UNREAD:
            self.outbox.put_nowait(item)
        else:
            self.left_behind.set()


class Room:
    def __init__(
        self,
        live: LiveTable,
        group_commit: GroupCommit,
        on_change: Callable[["Room"], None],
        elsewhere: Callable[[str], frozenset[int]],
    ) -> None:
        self.live = live
        self.gone = False  # from the database
        self.last_used = time.monotonic()
        self._group_commit, self._on_change, self._elsewhere = group_commit, on_change, elsewhere
        self._lock = asyncio.Lock()
        self._jobs: set[asyncio.Task[object]] = set()
        self._watchers: tuple[Watcher, ...] = ()  # replaced, never changed, since a job's thread reads it
        self._outgoing: list[tuple[Watcher, str | Refusal]] = []  # written by the running job

    @property
    def watched(self) -> bool:
        return bool(self._watchers)

    @property
    def idle(self) -> bool:
        return not self.watched and not self._jobs

    @property
    def present(self) -> frozenset[int]:
        return self.present_here | self._elsewhere(self.live.table.id)

    @property
    def present_here(self) -> frozenset[int]:
        """The seats whose people are connected to this process. The creator's own seats come and go together."""
        table, held = self.live.table, {watcher.token for watcher in self._watchers if watcher.token}
        if table.host in held or any(seat.token in held and seat.player == HUMAN for seat in table.seats):
            return frozenset(n for n, seat in enumerate(table.seats) if seat.token in held or seat.player == HUMAN)
        return frozenset(n for n, seat in enumerate(table.seats) if seat.token in held)

    @property
    def host_present(self) -> bool:
        table = self.live.table
        seated = any(seat.player == HUMAN for number, seat in enumerate(table.seats) if number in self.present)
        return seated or any(watcher.token == table.host for watcher in self._watchers)

    async def run(self, job: Callable[[LiveTable], T]) -> T:
        """Do a job in a thread, in its turn."""
        return await self._in_turn(partial(asyncio.to_thread, self._work, job))

    async def advance(self, move: Callable[[LiveTable], Step], answer: Callable[[LiveTable], T]) -> T:
        """Make a step and keep it, in its turn.

        Moves are quick and many, and threads would lose time in handing Python to each other. So only the
        write leaves the event loop. Nothing is read before it, since a stale write fails.
        """

        def job(live: LiveTable) -> T:
            live.keep(move(live))
            return answer(live)

        async def work() -> T:
            if self.live.loaded:
                try:
                    await self.live.keep_by(self._group_commit, move(self.live))
                except (Conflict, Forbidden, BadToken, IllegalMove):
                    pass  # perhaps only because another process has the news, so read the table and try again
                else:
                    self._announce()
                    return answer(self.live)
            return await asyncio.to_thread(self._work, job)

        return await self._in_turn(work)

    async def catch_up(self, revision: int | None) -> None:
        """Take in a change that was made elsewhere: this revision, or else anything, chat included."""
        async with self._lock:  # it may be this process's own, whose job has yet to end
            if revision is not None and revision <= self.live.table.revision:
                return
        await self.run(lambda _: self.tell_chat() if revision is None else None)

    async def admit(self, watcher: Watcher) -> None:
        def job(live: LiveTable) -> None:
            live.table.viewer(watcher.token)
            self._watchers += (watcher,)
            self._announce()
            self.tell_chat()

        await self.run(job)

    async def dismiss(self, watcher: Watcher) -> None:
        async with self._lock:
            self._watchers = tuple(other for other in self._watchers if other is not watcher)
        self._on_change(self)
        if self._watchers:
            await self.run(lambda _: None)

    def tell_chat(self) -> None:
        """From within a job, send each watcher what it has not heard. It is read back, to keep the order."""
        if not self._watchers:
            return
        said = self.live.messages(after=min(watcher.heard or 0 for watcher in self._watchers))
        for watcher in self._watchers:
            new = [views.message(one) for one in said if one.number > (watcher.heard or 0)]
            if new or watcher.heard is None:
                self._outgoing.append((watcher, for_reader({"type": "chat", "messages": new}, watcher.language)))
                watcher.heard = said[-1].number if said else 0

    async def _in_turn(self, work: Callable[[], Awaitable[T]]) -> T:
        """It is finished and announced even if its caller gives up."""
        task = asyncio.create_task(self._run(work))
        self._jobs.add(task)
        task.add_done_callback(self._jobs.discard)
        return await asyncio.shield(task)

    async def _run(self, work: Callable[[], Awaitable[T]]) -> T:
        async with self._lock:
            try:
                return await work()
            finally:
                for watcher, item in self._outgoing:
                    watcher.post(item)
                self._outgoing = []
                self.last_used = time.monotonic()
                self._on_change(self)

    def _work(self, job: Callable[[LiveTable], T], tries: int = _TRIES) -> T:
        try:
            if self.live.refresh():
                self._announce()  # even if the job is refused
        except Missing as refusal:
            self.gone = True
            self._outgoing += [(watcher, refusal) for watcher in self._watchers]
            raise
        try:
            result = job(self.live)
        except Overtaken:
            if tries == 1:
                raise
            return self._work(job, tries - 1)
        self._announce()
        return result

    def _announce(self) -> None:
        """Write to each watcher whose table is out of date. Those who see the same share one text."""
        table, present = self.live.table, self.present
        texts: dict[tuple[Viewer, int | None, bool, bool, str], str] = {}
        showings: dict[str, views.Showing] = {}
        shown = table.revision, present, self.live.trouble
        latest = self.live.journal.snapshots if self.live.loaded else None
        snapshots = latest and replace(latest)  # a copy, so that what it works out does not stay in memory
        for watcher in self._watchers:
            if watcher.shown == shown:
                continue
            try:
                viewer = table.viewer(watcher.token)
            except Refusal as refusal:
                self._outgoing.append((watcher, refusal))
                continue
            if (key := (viewer, watcher.since, watcher.has_setup, watcher.snapshots, watcher.language)) not in texts:
                if watcher.language not in showings:
                    showings[watcher.language] = views.Showing(self.live, present, watcher.language)
                seen = showings[watcher.language].table_for(viewer, watcher.since, watcher.has_setup)
                if watcher.snapshots and table.version > 0 and watcher.since == table.version - 1:
                    seen["aids"] = seen["aids"] | views.snapshots_for(snapshots, viewer.seat)
                texts[key] = for_reader({"type": "table", "table": seen}, watcher.language)
            self._outgoing.append((watcher, texts[key]))
            watcher.shown, watcher.since = shown, table.version
            watcher.has_setup = watcher.brief and table.stage != Stage.WAITING
