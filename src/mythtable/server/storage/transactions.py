"""Connections to the database, on which any failure becomes a refusal, and inserts that can meet their own key."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.server import limits
from mythtable.server.refusals import Unavailable
from mythtable.server.storage.database import reason_of
from mythtable.server.storage.postgres import is_postgres

log = logging.getLogger(__name__)

_UNREAD = tr("The server cannot read its database; try again shortly.")
_UNWRITTEN = tr("The server cannot write to its database, so that was not done; try again shortly.")
_UNCERTAIN = tr("The server lost its database while storing that; look whether it was done before you try again.")


class Transactions:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self._file = None if is_postgres(engine) else Path(engine.url.database or "").absolute()
        self._opened = self._file.stat().st_ino if self._file else None
        self._writer = threading.Lock()

    @property
    def has_one_writer(self) -> bool:
        return self._file is not None

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with self._refusing(_UNREAD), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """One transaction, which is on disk when the block ends."""
        with self._refusing(_UNWRITTEN), self._turn_to_write(), self.engine.connect() as connection:
            yield connection
            try:
                connection.commit()
            except SQLAlchemyError as cause:
                if not connection.invalidated:
                    raise
                raise _refusal(cause, _UNCERTAIN) from None

    @contextmanager
    def _refusing(self, sentence: str) -> Iterator[None]:
        try:
            # SQLite would go on writing to a file that has been deleted, and all of it would be lost.
            if self._file and self._file.stat().st_ino != self._opened:
                raise OSError(f"{self._file} has been replaced; restart the server to use it")
            yield
        except (SQLAlchemyError, OSError) as cause:
            raise _refusal(cause, sentence) from None

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        """SQLite has one writer at a time, and makes the others poll. A lock lets them queue."""
        if not self._file:
            yield
            return
        if not self._writer.acquire(timeout=limits.DATABASE_SECONDS):
            raise TimeoutError("earlier writes are still waiting")
        try:
            yield
        finally:
            self._writer.release()


def _refusal(cause: Exception, sentence: str) -> Unavailable:
    log.error("The database failed: %s", reason_of(cause))
    return Unavailable(sentence)


def put(connection: sa.Connection, table: sa.Table, row: Data) -> None:
    """The row's values replace those that are there."""
    insert = _insert(connection, table).values(row)
    connection.execute(insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=row))


def put_if_new(connection: sa.Connection, table: sa.Table, row: Data) -> bool:
    """False if there already was one."""
    insert = _insert(connection, table).values(row).on_conflict_do_nothing()
    return connection.execute(insert.returning(*table.primary_key)).first() is not None


def _insert(connection: sa.Connection, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    return postgresql.insert(table) if is_postgres(connection) else sqlite.insert(table)
