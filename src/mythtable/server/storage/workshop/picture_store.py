"""The pictures on users' cards. Each is kept once, however many decks show it, and for as long as anything does."""

import logging
import re
from collections.abc import Collection
from datetime import timedelta
from typing import Final

import sqlalchemy as sa

from mythtable.core.io.files import MEGABYTE
from mythtable.core.messages import tr
from mythtable.server import limits
from mythtable.server.json_text import encode
from mythtable.server.model.table import now
from mythtable.server.refusals import Conflict
from mythtable.server.storage.schema import decks, drafts, jobs, leagues, openings, pictures, studies, tables
from mythtable.server.storage.transactions import Transactions, put_if_new
from mythtable.server.storage.workshop.usage import note_use

log = logging.getLogger(__name__)

_HOLDERS: Final = (
    decks.c.deck,
    drafts.c.draft,
    tables.c.options,
    openings.c.opening,
    leagues.c.options,
    jobs.c.result,
    studies.c.position,
)
_MENTION: Final = re.compile(r'"picture": ?"([0-9a-f]{32})"')
_AT_ONCE: Final = 20  # so that a move never waits long for the lock
_ROW: Final = 16_384  # bytes that a picture costs beside its own, so that tiny ones are not free
_TAKEN: Final = sa.select(sa.func.sum(sa.func.length(pictures.c.whole) + sa.func.length(pictures.c.preview) + _ROW))


def megabytes_for(whole: bytes, preview: bytes) -> float:
    return (len(whole) + len(preview) + _ROW) / MEGABYTE


def pictures_in(data: object) -> set[str]:
    """The ids of those that are named anywhere in some JSON data."""
    return set(_MENTION.findall(encode(data)))


class PictureStore:
    def __init__(self, store: Transactions, megabytes: int = limits.PICTURE_STORAGE) -> None:
        self.megabytes = megabytes
        self._store = store
        self._warned = False

    def get(self, picture_id: str, whole: bool = True) -> bytes | None:
        column = pictures.c.whole if whole else pictures.c.preview
        with self._store.reading() as connection:
            found: bytes | None = connection.scalar(sa.select(column).where(pictures.c.id == picture_id))
            return found

    def renew(self, picture_id: str) -> bool:
        """Whether it is here. If so, it stays as long as a new one would."""
        note_use(self._store, pictures, pictures.c.id == picture_id)
        with self._store.reading() as connection:
            return bool(connection.scalar(sa.select(sa.exists().where(pictures.c.id == picture_id))))

    def add(self, picture_id: str, whole: bytes, preview: bytes) -> None:
        with self._store.reading() as connection:  # outside the write, for which moves would wait
            taken = (connection.scalar(_TAKEN) or 0) / MEGABYTE
        if taken + megabytes_for(whole, preview) > self.megabytes:
            if not self._warned:
                log.warning("Pictures have filled their %d MB. --picture-storage allows more.", self.megabytes)
            self._warned = True
            raise Conflict(tr("This server has no room for more pictures. Its host can allow more."))
        with self._store.writing() as connection:
            put_if_new(connection, pictures, {"id": picture_id, "used": now(), "preview": preview, "whole": whole})

    def remove_unused(self) -> int:
        """Note which are in use, and remove those that have not been for a while. Returns how many went.

        The wait covers an edit that is undone, and a draft that is only in a browser so far.
        """
        with self._store.reading() as connection:
            due = set(connection.scalars(sa.select(pictures.c.id).where(pictures.c.used < now() - timedelta(days=1))))
        used = self._in_use() if due else set()
        self._in_batches(pictures.update().values(used=now()), due & used)
        old = pictures.c.used < now() - timedelta(days=limits.UNUSED_PICTURE_DAYS)
        return self._in_batches(pictures.delete().where(old), due - used)

    def _in_use(self) -> set[str]:
        found: set[str] = set()
        with self._store.reading() as connection:
            for column in _HOLDERS:
                text = sa.cast(column, sa.Text)
                query = sa.select(text).where(text.like('%"picture"%')).execution_options(yield_per=_AT_ONCE)
                found.update(one for data in connection.scalars(query) for one in _MENTION.findall(data))
        return found

    def _in_batches(self, statement: sa.Update | sa.Delete, ids: Collection[str]) -> int:
        done, ordered = 0, sorted(ids)
        for first in range(0, len(ordered), _AT_ONCE):
            with self._store.writing() as connection:
                done += connection.execute(
                    statement.where(pictures.c.id.in_(ordered[first : first + _AT_ONCE]))
                ).rowcount
        return done
