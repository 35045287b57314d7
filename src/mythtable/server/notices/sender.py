"""Emptying the outbox with one task. Each channel has its own threads, so a slow one holds up no other, and no move."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Final

from mythtable.server.model.table import now
from mythtable.server.notices import services
from mythtable.server.notices.delivery import Delivery
from mythtable.server.refusals import Unavailable
from mythtable.server.storage.notices.outbox import Channel, Notice

log = logging.getLogger(__name__)

POLL_SECONDS = 2.0  # less than a new notice waits, so each is sent on time
_AT_ONCE: Final = {Channel.PUSH: 8, Channel.MAIL: 2, Channel.CHAT: 1}


class Sender:
    def __init__(self, delivery: Delivery) -> None:
        self.delivery = delivery
        served = {Channel.PUSH: True, Channel.MAIL: delivery.channels.mail, Channel.CHAT: delivery.channels.chats}
        self._channels = [channel for channel in Channel if served[channel]]
        self._threads = ThreadPoolExecutor(sum(_AT_ONCE.values()) + 2)
        self._busy: Counter[str] = Counter()
        self._tasks: set[asyncio.Task[None]] = set()
        self._woken = asyncio.Event()

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._keep_sending())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.to_thread(self._threads.shutdown)  # what is on its way is noted, and so not sent twice

    def wake(self) -> None:
        self._woken.set()

    async def _keep_sending(self) -> None:
        self._threads.submit(self._check_urls)
        while True:
            self._woken.clear()
            pause = POLL_SECONDS
            try:
                pause = await self._start_due()
            except Unavailable:
                pass  # the log has the cause
            except Exception:
                log.exception("Could not look for notices to send.")
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), pause)

    def _check_urls(self) -> None:
        channels = self.delivery.channels
        urls = {"--mail": channels.mail} | {f"--chat {name}": url for name, url in channels.chats.items()}
        for option, url in urls.items():
            if url and not services.understands(url):
                log.error("Apprise cannot use the URL of %s, so nothing can be sent there.", option)

    async def _start_due(self) -> float:
        """The seconds until there may be more to do."""
        outbox, pause = self.delivery.outbox, POLL_SECONDS
        due = await asyncio.wrap_future(self._threads.submit(outbox.next_due))
        for channel in self._channels:
            if channel not in due or not (free := _AT_ONCE[channel] - self._busy[channel]):
                continue
            if (wait := (due[channel] - now()).total_seconds()) <= 0:
                for notice in await asyncio.wrap_future(self._threads.submit(outbox.lease, channel, free)):
                    self._busy[channel] += 1
                    self._tasks.add(task := asyncio.create_task(self._deliver(notice)))
                    task.add_done_callback(self._tasks.discard)
            pause = min(pause, max(wait, POLL_SECONDS / 20))
        return pause

    async def _deliver(self, notice: Notice) -> None:
        try:
            with suppress(Unavailable):  # its lease runs out, and it is tried again
                await asyncio.wrap_future(self._threads.submit(self.delivery.deliver, notice))
        finally:
            self._busy[notice.channel] -= 1
            self.wake()
