"""Reading and writing tables. Each write is one transaction, and is on disk when it returns."""

import logging
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, fields, replace
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from mythtable.core.journal import Entry, Latest, Pieces
from mythtable.core.reading import Data
from mythtable.server import limits
from mythtable.server.founding import Founded
from mythtable.server.refusals import Conflict, Missing, Unavailable
from mythtable.server.storage.schema import entries, messages, openings, tables
from mythtable.server.table import Message, Seat, Stage, Table, now
from mythtable.server.tokens import could_be_id

log = logging.getLogger(__name__)


def _select(source: sa.Table, kind: Any) -> sa.Select[Any]:
    return sa.select(*(source.c[field.name] for field in fields(kind)))


_TABLES = _select(tables, Table)
_REVISION = sa.select(tables.c.revision).where(tables.c.id == sa.bindparam("table"))
_SWAP = tables.update().where(tables.c.id == sa.bindparam("table"), tables.c.revision == sa.bindparam("expected"))
_OVERTAKEN = "Somebody else changed the table at the same moment; look at it again."


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        # SQLite has one writer at a time, and makes the others poll. A lock lets them queue.
        self._turn_to_write = threading.Lock() if engine.dialect.name == "sqlite" else nullcontext()

    def table(self, table_id: str) -> Table:
        for table in self.tables([table_id]).values():
            return table
        raise Missing("There is no such table.")

    def tables(self, ids: Iterable[str]) -> dict[str, Table]:
        with self.reading() as connection:
            rows = connection.execute(_TABLES.where(tables.c.id.in_(list(filter(could_be_id, ids)))))
            return {row["id"]: _table(dict(row)) for row in rows.mappings()}

    def revision(self, table_id: str) -> int | None:
        with self.reading() as connection:
            return connection.execute(_REVISION, {"table": table_id}).scalar()

    def awaiting_bots(self) -> list[str]:
        with self.reading() as connection:
            return list(connection.scalars(sa.select(tables.c.id).where(tables.c.bot_to_move == sa.true())))

    def pieces(self, table: Table) -> Pieces:
        """The game at the table's version."""
        ends = sa.select(openings.c.opening, tables.c.state, tables.c.luck).join_from(tables, openings)
        middle = _select(entries, Entry).where(entries.c.table_id == table.id, entries.c.version <= table.version)
        with self.reading() as connection:
            row = connection.execute(ends.where(tables.c.id == table.id, tables.c.version == table.version)).first()
            if row is None:
                raise Conflict(_OVERTAKEN)
            rows = connection.execute(middle.order_by(entries.c.version))
            return Pieces(row.opening, [Entry(**entry) for entry in rows.mappings()], Latest(row.state, row.luck))

    def insert(self, founded: Founded) -> None:
        with self.writing() as connection:
            _insert(connection, founded)

    def update(
        self,
        old: Table,
        new: Table,
        *,
        opening: Pieces | None = None,
        step: tuple[Entry, Latest] | None = None,
        founded: Founded | None = None,
    ) -> Table:
        """Swap the table, if it still is as `old`, together with its game's opening or next step, or its rematch."""
        new = replace(new, revision=old.revision + 1, updated=now())
        values = _row(new, old) | (_shallow(step[1]) if step else _shallow(opening.latest) if opening else {})
        with self.writing() as connection:
            if not connection.execute(_SWAP, {"table": old.id, "expected": old.revision, **values}).rowcount:
                raise Conflict(_OVERTAKEN)
            if opening:
                _insert_opening(connection, new.id, opening)
            if step:
                _insert_entry(connection, new.id, new.version, step[0])
            if founded:
                _insert(connection, founded)
        return new

    def messages(self, table_id: str) -> list[Message]:
        query = _select(messages, Message).where(messages.c.table_id == table_id).order_by(messages.c.number.desc())
        with self.reading() as connection:
            return [Message(**row) for row in connection.execute(query.limit(limits.CHAT_SHOWN)).mappings()][::-1]

    def add_message(self, table_id: str, message: Message) -> Message:
        """Store the message under the next number."""
        last = sa.select(sa.func.max(messages.c.number)).where(messages.c.table_id == table_id)
        with self.writing() as connection:
            message = replace(message, number=(connection.scalar(last) or 0) + 1)
            connection.execute(messages.insert(), {"table_id": table_id, **_shallow(message)})
        return message

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with _refusing("The server cannot read its database; try again shortly."), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        sentence = "The server cannot write to its database, so that was not done; try again shortly."
        with _refusing(sentence), self._turn_to_write, self._engine.begin() as connection:
            yield connection


@contextmanager
def _refusing(sentence: str) -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError as cause:
        log.error("The database failed: %s", getattr(cause, "orig", cause))
        raise Unavailable(sentence) from None


def _insert(connection: sa.Connection, founded: Founded) -> None:
    pieces = founded.pieces
    connection.execute(tables.insert(), _row(founded.table) | (_shallow(pieces.latest) if pieces else {}))
    if pieces:
        _insert_opening(connection, founded.table.id, pieces)


def _insert_opening(connection: sa.Connection, table_id: str, pieces: Pieces) -> None:
    connection.execute(openings.insert(), {"table_id": table_id, "opening": pieces.opening})
    for version, entry in enumerate(pieces.entries):
        _insert_entry(connection, table_id, version, entry)


def _insert_entry(connection: sa.Connection, table_id: str, version: int, entry: Entry) -> None:
    connection.execute(entries.insert(), {"table_id": table_id, "version": version, **_shallow(entry)})


def _shallow(value: Any) -> Data:
    return {field.name: getattr(value, field.name) for field in fields(value)}


def _row(table: Table, stored: Table | None = None) -> Data:
    """The columns in which the table differs from what is stored."""
    row = {name: value for name, value in _shallow(table).items() if not stored or value != getattr(stored, name)}
    if "seats" in row:
        row["seats"] = [asdict(seat) for seat in table.seats]
    return row | {"bot_to_move": table.bot_to_move}


def _table(row: Data) -> Table:
    seats = tuple(Seat(**seat) for seat in row["seats"])
    row |= {"seats": seats, "stage": Stage(row["stage"]), "winners": tuple(row["winners"])}
    return Table(**row)
