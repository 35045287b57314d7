"""Uploaded pictures are decoded in a process of their own, which a bad file may end without harm."""

import asyncio
from typing import Final

from mythtable.core.errors import BadDeck
from mythtable.core.io.files import MEGABYTE
from mythtable.core.io.pictures import prepared, preview
from mythtable.core.messages import tr
from mythtable.server.work.pools import LOWER
from mythtable.workers.pool import Pool
from mythtable.workers.process import WorkerDied

_MEMORY: Final = 1500 * MEGABYTE


class PictureWorker:
    def __init__(self) -> None:
        self._pool = Pool(tries=2, niceness=LOWER, memory=_MEMORY)  # a worker may have died long before it is asked

    async def prepare(self, raw: bytes) -> tuple[bytes, bytes]:
        """The picture as it is kept, and its preview."""
        try:
            return await asyncio.wrap_future(self._pool.submit(_prepare, raw))
        except (WorkerDied, MemoryError):
            raise BadDeck(tr("The picture is damaged, or takes too much memory to read.")) from None

    def close(self) -> None:
        self._pool.close()


def _prepare(raw: bytes) -> tuple[bytes, bytes]:
    picture = prepared(raw)
    return picture, preview(picture)
