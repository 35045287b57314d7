"""Backups, and removing what is old. A backup is an SQLite file, whichever kind of database it was taken from."""

import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from mythtable.core.errors import Error
from mythtable.core.io.files import name_of
from mythtable.core.records.journal import Journal
from mythtable.registry import GAMES
from mythtable.server.model.table import Stage
from mythtable.server.storage import backup_file
from mythtable.server.storage.database import open_database, reason_of
from mythtable.server.storage.postgres import is_postgres
from mythtable.server.storage.schema import decks, drafts, messages, metadata, pictures, tables
from mythtable.server.storage.store import Store
from mythtable.server.storage.workshop.usage import PRECISION

_ROWS_AT_ONCE: Final = 200
_PICTURES_AT_ONCE: Final = 10
_REMOVED_AT_ONCE: Final = 20  # so that a move never waits long for the lock

_KINDS: Final = {"table": tables, "deck": decks, "draft": drafts}

Counts = dict[str, int]  # by kind
Old = Mapping[str, sa.ColumnElement[bool]]  # which rows of each kind


def back_up(source: sa.Engine, path: Path) -> Counts:
    """The database as it stood at one moment, while servers go on using it. The file appears only when it is whole."""
    if os.path.lexists(path):
        raise Error(f"{name_of(path)} already exists, and was left as it is. Choose another name.")
    with _explaining(f"Cannot write {name_of(path)}"), TemporaryDirectory(prefix=".backup-", dir=path.parent) as folder:
        draft = Path(folder, "tables.db")
        with opened(sa.URL.create("sqlite", database=str(draft))) as target:
            counts = _copy(source, target)
            with target.connect() as connection:  # closing would also empty the log into the file, but fail unheard
                connection.exec_driver_sql("PRAGMA journal_mode = DELETE")
        backup_file.add_checksum(draft)
        draft.chmod(0o600)  # it holds every hand
        draft.rename(path)
    return counts


def restore(path: Path, address: str | None) -> tuple[Counts, list[str]]:
    """Fill an empty database from a backup of this release or an earlier one. It is all done, or none of it.

    With the counts come the ids of the tables that do not open. Those may have been damaged before any backup was
    taken, so they must not cost the others.
    """
    with _explaining(f"Cannot restore {name_of(path)}"), TemporaryDirectory() as folder:
        copy = Path(folder, "backup")  # since opening it brings it up to date
        has_checksum = backup_file.copy_checked(path, copy)
        with opened(sa.URL.create("sqlite", database=str(copy))) as source:
            backup_file.check_values(source.url, path)
            damaged = [] if has_checksum else _damaged_tables(source)
            with opened(address) as target:
                return _copy(source, target), damaged


def old_tables(before: datetime, unfinished: bool) -> sa.ColumnElement[bool]:
    """Those with no change and no chat since then. A game with a clock, or a rated one, is left to come to its end."""
    talked_at = sa.exists().where(messages.c.table_id == tables.c.id, messages.c.time >= before)
    stages = list(Stage) if unfinished else [Stage.OVER, Stage.RECORD]
    has_clock = sa.func.coalesce(sa.cast(tables.c.clock, sa.Text), "null") != "null"  # SQL's null or JSON's
    will_end = sa.and_(tables.c.stage == Stage.PLAYING, sa.or_(has_clock, tables.c.rated))
    return sa.and_(tables.c.updated < before, tables.c.stage.in_(stages), ~talked_at, ~will_end)


def unused(kind: str, before: datetime) -> sa.ColumnElement[bool]:
    """The decks or drafts that nobody has opened or played since then, and whose owner has not come by."""
    return _KINDS[kind].c.used < before - PRECISION


def count_old(engine: sa.Engine, old: Old) -> Counts:
    return {kind: len(_keys(engine, _KINDS[kind], rows)) for kind, rows in old.items()}


def remove_old(engine: sa.Engine, old: Old) -> Counts:
    removed = dict.fromkeys(old, 0)
    for kind, rows in old.items():
        table = _KINDS[kind]
        keys = _keys(engine, table, rows)
        for first in range(0, len(keys), _REMOVED_AT_ONCE):
            # Its age is asked again, since somebody may have just come back to one.
            doomed = sa.tuple_(*table.primary_key).in_(keys[first : first + _REMOVED_AT_ONCE]), rows
            with _explaining(f"Stopped after removing {sum(removed.values()):,}"), engine.begin() as connection:
                removed[kind] += connection.execute(table.delete().where(*doomed)).rowcount
    return removed


@contextmanager
def opened(address: str | sa.URL | None, as_it_is: bool = False) -> Iterator[sa.Engine]:
    engine = open_database(address, as_it_is)
    try:
        yield engine
    finally:
        engine.dispose()


def _keys(engine: sa.Engine, table: sa.Table, rows: sa.ColumnElement[bool]) -> list[tuple[str, ...]]:
    with _explaining("Cannot read the database"), engine.connect() as connection:
        return [tuple(row) for row in connection.execute(sa.select(*table.primary_key).where(rows))]


def _damaged_tables(engine: sa.Engine) -> list[str]:
    store, damaged = Store(engine), []
    with engine.connect() as connection:
        ids = list(connection.scalars(sa.select(tables.c.id)))
    for table_id in ids:
        try:
            table, pieces = store.whole(table_id)
            if table.stage != Stage.WAITING or table.from_record:
                Journal(pieces, GAMES)
        except Exception:  # as a server would find
            damaged.append(table_id)
    return damaged


def _copy(source: sa.Engine, target: sa.Engine) -> Counts:
    with source.connect() as reader, target.begin() as writer:
        if any(writer.scalar(sa.select(sa.exists().select_from(table))) for table in metadata.sorted_tables):
            raise Error("That database already has tables, profiles or decks, and was left as it is. Name a new one.")
        # One snapshot for all the reads. No writer waits for it.
        if is_postgres(reader):
            reader.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        else:
            reader.exec_driver_sql("BEGIN")
        for table in metadata.sorted_tables:
            at_once = _PICTURES_AT_ONCE if table is pictures else _ROWS_AT_ONCE
            for rows in reader.execute(table.select().execution_options(yield_per=at_once)).partitions():
                writer.execute(table.insert(), [row._asdict() for row in rows])
        return _counts(writer)


def _counts(connection: sa.Connection) -> Counts:
    count = sa.select(sa.func.count())
    return {kind: connection.scalar(count.select_from(table)) or 0 for kind, table in _KINDS.items()}


@contextmanager
def _explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error) as cause:
        raise Error(f"{failure}: {reason_of(cause)}.") from None
    except OSError as cause:
        raise Error(f"{failure}: {(cause.strerror or str(cause)).lower()}.") from None
