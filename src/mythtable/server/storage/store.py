"""Reading and writing tables. Each write is one transaction, and is on disk when it returns."""

import logging
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.core.records.journal import Entry, Latest, Pieces
from mythtable.registry import GAMES
from mythtable.server import limits
from mythtable.server.json_text import as_column, with_messages
from mythtable.server.model import clocks
from mythtable.server.model.creation import CreatedTable
from mythtable.server.model.table import Clock, Message, Seat, Stage, Table, now, time_text
from mythtable.server.refusals import Missing, Overtaken, Unavailable
from mythtable.server.storage import memberships
from mythtable.server.storage.clubs import results
from mythtable.server.storage.notices import outbox
from mythtable.server.storage.postgres import notify
from mythtable.server.storage.schema import entries, messages, openings, tables
from mythtable.server.storage.transactions import Transactions
from mythtable.server.tokens import could_be_id

log = logging.getLogger(__name__)


def _select(source: sa.Table, kind: Any) -> sa.Select[Any]:
    return sa.select(*(source.c[field.name] for field in fields(kind)))


TABLES = _select(tables, Table)
_REVISION = sa.select(tables.c.revision, tables.c.secret_revision).where(tables.c.id == sa.bindparam("table"))
_SWAP = tables.update().where(
    tables.c.id == sa.bindparam("table"),
    tables.c.revision == sa.bindparam("expected"),
    tables.c.secret_revision == sa.bindparam("expected_secret"),
)
_STOP_CLOCK = tables.update().where(tables.c.id == sa.bindparam("table")).values(deadline=None, warning=None)
_APPEND = entries.insert()
_WHOLE = TABLES.add_columns(openings.c.opening, tables.c.state, tables.c.luck).outerjoin_from(tables, openings)
_NEXT_DUE = sa.select(*(sa.select(sa.func.min(at)).scalar_subquery() for at in (tables.c.deadline, tables.c.warning)))
_COLUMNS = (*(field.name for field in fields(Table)), "bot_to_move")
_STEP_COLUMNS = frozenset({"round", "to_move"})  # written with every step, so that more steps are alike
_DUE_AT_ONCE = 100  # so that a move never waits long for the lock
_OVERTAKEN = tr("Somebody else changed the table at the same moment; look at it again.")
_NO_TABLE = tr("There is no such table.")


@dataclass(frozen=True, slots=True)
class Step:
    """A move or an undo that a game in memory has made. It counts once it is stored."""

    old: Table
    new: Table
    entry: Data  # the columns of its row in `entries`
    latest: Data  # and those of the table's row that hold the game

    @staticmethod
    def of(old: Table, new: Table, entry: Entry, latest: Latest) -> "Step":
        """It waits for its commit as text, and not as hundreds of objects that another thread would have to read."""
        row = _entry_row(new.id, new.version, entry, new.moved)
        row |= {"steps": as_column(entry.steps), "events": as_column(entry.events)}
        return Step(old, new, row, {"state": as_column(latest.state), "luck": as_column(latest.luck)})


def damaged(table_id: str, cause: object) -> Unavailable:
    log.error("Table %s is damaged: %r", table_id, cause)
    return Unavailable(tr("This table's stored game is damaged, and cannot be opened."))


class Store(Transactions):
    def table(self, table_id: str) -> Table:
        with self.reading() as connection:
            return _table(_one(connection, TABLES, table_id))

    def tables(self, ids: Iterable[str]) -> dict[str, Table]:
        """Those that exist and can be read."""
        return {table.id: table for table in self._readable(tables.c.id.in_(list(filter(could_be_id, ids))))}

    def revisions(self, ids: Iterable[str]) -> dict[str, int]:
        with self.reading() as connection:
            rows = connection.execute(sa.select(tables.c.id, tables.c.revision).where(tables.c.id.in_(list(ids))))
            return {row.id: row.revision for row in rows}

    def revision(self, table_id: str) -> tuple[int, ...]:
        """The open one and the secret one, or nothing if the table has gone."""
        with self.reading() as connection:
            return tuple(connection.execute(_REVISION, {"table": table_id}).first() or ())

    def awaiting_bots(self) -> list[Table]:
        return self._readable(tables.c.bot_to_move == sa.true())

    def next_due(self) -> datetime | None:
        """The earliest of all deadlines and warnings."""
        with self.reading() as connection:
            return min(filter(None, connection.execute(_NEXT_DUE).one()), default=None)

    def meet_deadlines(self, at: datetime) -> list[Table]:
        """Change some of the tables whose deadline or warning has come, and return them. No game is read."""
        met = []
        with self.writing() as connection:
            for column in (tables.c.deadline, tables.c.warning):
                due = TABLES.where(column <= at).order_by(column).limit(_DUE_AT_ONCE).with_for_update(skip_locked=True)
                for row in connection.execute(due).mappings().all():
                    try:
                        table = _table(dict(row))
                    except Unavailable:  # it would be first in line for ever
                        connection.execute(_STOP_CLOCK, {"table": row["id"]})
                    else:
                        met.append(_swap(connection, table, clocks.meet(table, at), None))
        return met

    def times(self, table: Table) -> list[str | None]:
        """When each step of its game was made, where that is known."""
        wanted = entries.c.table_id == table.id, entries.c.version <= table.version
        query = sa.select(entries.c.steps_dropped, entries.c.steps, entries.c.time).where(*wanted)
        times: list[str | None] = []
        with self.reading() as connection:
            for dropped, steps, time in connection.execute(query.order_by(entries.c.version)):
                times[len(times) - dropped :] = [time and time_text(time)] * len(steps)
            uploaded = connection.scalar(sa.select(openings.c.opening).where(openings.c.table_id == table.id))
        known: list[str | None] = (uploaded or {}).get("times", [])
        return known + times[len(known) :]

    def whole(self, table_id: str, after: int = -1) -> tuple[Table, Pieces]:
        """The table and its game as they stood at one moment, with only the entries after that version."""
        with self.reading() as connection:
            row = _one(connection, _WHOLE, table_id)
            opening, latest = row.pop("opening"), Latest(row.pop("state"), row.pop("luck"))
            wanted = entries.c.table_id == table_id, entries.c.version.between(after + 1, row["version"])
            rows = connection.execute(_select(entries, Entry).where(*wanted).order_by(entries.c.version))
            return _table(row), Pieces(opening, [Entry(**entry) for entry in rows.mappings()], latest)

    def insert(self, created: CreatedTable) -> None:
        with self.writing() as connection:
            insert_table(connection, created)

    def update(
        self, old: Table, new: Table, *, opening: Pieces | None = None, created: CreatedTable | None = None
    ) -> Table:
        """Swap the table, if it still is as `old`, together with its game's opening or its rematch."""
        with self.writing() as connection:
            new = _swap(connection, old, new, opening.latest if opening else None)
            if opening:
                _insert_opening(connection, new.id, opening)
            if created:
                insert_table(connection, created)
        return new

    def update_in_secret(self, old: Table, new: Table) -> Table:
        """As `update`, but its revision and time stay, since everybody is shown those."""
        new = replace(new, secret_revision=old.secret_revision + 1)
        with self.writing() as connection:
            _compare_and_set(connection, [_change(old, new)])
            notify(connection, table=new.id)
        return new

    def remove(self, table: Table) -> list[Table]:
        """Delete the table, if it still is as given. Returns any whose rematch it was, which can now have another."""
        with self.writing() as connection:
            earlier = connection.scalars(sa.select(tables.c.id).where(tables.c.rematch == table.id)).all()
            changed = rewrite(connection, earlier, lambda one: replace(one, rematch=None))
            removal = tables.delete().where(tables.c.id == table.id, tables.c.revision == table.revision)
            if not connection.execute(removal).rowcount:
                raise Overtaken(_OVERTAKEN)
            notify(connection, table=table.id)
        return changed

    def advance(self, steps: Sequence[Step]) -> list[Table]:
        """Store a step for each of these tables, or none. `Overtaken` means that each must be tried again, alone."""
        with self.writing() as connection:
            try:
                swapped = _swap_all(connection, [(step.old, step.new, step.latest) for step in steps], now())
                connection.execute(_APPEND, [step.entry for step in steps])
            except OperationalError:
                raise  # locked or full, which each would only wait for again
            except Exception:
                if len(steps) > 1:  # one damaged table must not stop the others
                    raise Overtaken(_OVERTAKEN) from None
                raise
        return swapped

    def messages(self, table_id: str, after: int = 0, *wanted: sa.ColumnElement[bool]) -> list[Message]:
        here = messages.c.table_id == table_id, messages.c.number > after, messages.c.text != ""
        query = _select(messages, Message).where(*here, *wanted)
        with self.reading() as connection:
            return [Message(**row) for row in connection.execute(query.order_by(messages.c.number)).mappings()]

    def add_message(self, table_id: str, message: Message, profile: str | None) -> Message:
        """Store the message under the next number, and forget those that are no longer shown."""
        here = messages.c.table_id == table_id
        # This changes nothing, but holds the table's row, so that two processes cannot take one number.
        hold = tables.update().where(tables.c.id == table_id).values(revision=tables.c.revision)
        with self.writing() as connection:
            if not connection.execute(hold).rowcount:
                raise Missing(_NO_TABLE)
            last = connection.scalar(sa.select(sa.func.max(messages.c.number)).where(here)) or 0
            message = replace(message, number=last + 1)
            connection.execute(messages.insert(), {"table_id": table_id, "profile": profile, **_shallow(message)})
            connection.execute(messages.delete().where(here, messages.c.number <= message.number - limits.CHAT_SHOWN))
            notify(connection, table=table_id)
        return message

    def _readable(self, wanted: sa.ColumnElement[bool]) -> list[Table]:
        with self.reading() as connection:
            return readable(connection.execute(TABLES.where(wanted)))


def readable(rows: sa.Result[Any]) -> list[Table]:
    """The tables in these rows of `TABLES`, without any that are damaged."""
    found = []
    for row in rows.mappings():
        with suppress(Unavailable):
            found.append(_table(dict(row)))
    return found


def rewrite(connection: sa.Connection, ids: Iterable[str], change: Callable[[Table], Table]) -> list[Table]:
    """Change who holds these tables' seats, without their games or rooms. Returns those that have changed."""
    locked = TABLES.where(tables.c.id.in_(list(ids))).order_by(tables.c.id).with_for_update()
    pairs = [(old, change(old)) for old in readable(connection.execute(locked))]
    return [_swap(connection, old, new, None, updated=old.updated) for old, new in pairs if new != old]


def _one(connection: sa.Connection, query: sa.Select[Any], table_id: str) -> Data:
    if could_be_id(table_id) and (row := connection.execute(query.where(tables.c.id == table_id)).mappings().first()):
        return dict(row)
    raise Missing(_NO_TABLE)


def _swap(
    connection: sa.Connection, old: Table, new: Table, latest: Latest | None, updated: datetime | None = None
) -> Table:
    return _swap_all(connection, [(old, new, _shallow(latest) if latest else None)], updated or now())[0]


def _swap_all(
    connection: sa.Connection, changes: Sequence[tuple[Table, Table, Data | None]], updated: datetime
) -> list[Table]:
    """Those that change the same columns share a statement, which costs more than a row does."""
    alike: dict[tuple[str, ...], list[Data]] = {}
    pairs = []
    for old, changed, latest in changes:
        new = changed.but(revision=old.revision + 1, updated=updated)
        row = _change(old, new, _STEP_COLUMNS) | latest if latest else _change(old, new)
        alike.setdefault(tuple(row), []).append(row)
        pairs.append((old, new))
    for rows in alike.values():
        _compare_and_set(connection, rows)
    for old, new in pairs:
        _follow(connection, old, new)
    return [new for _, new in pairs]


def _follow(connection: sa.Connection, old: Table, new: Table) -> None:
    memberships.keep_in_step(connection, old, new)
    outbox.add_news(connection, old, new)
    if new.rated:
        for created in results.follow(connection, old, new):
            insert_table(connection, created)
    notify(connection, table=new.id, revision=new.revision)


def _compare_and_set(connection: sa.Connection, rows: Sequence[Data]) -> None:
    if connection.execute(_SWAP, rows).rowcount != len(rows):
        raise Overtaken(_OVERTAKEN)


def insert_table(connection: sa.Connection, created: CreatedTable) -> None:
    pieces = created.pieces
    connection.execute(tables.insert(), _row(created.table, _COLUMNS) | (_shallow(pieces.latest) if pieces else {}))
    memberships.keep_in_step(connection, None, created.table)
    outbox.add_news(connection, None, created.table)
    if pieces:
        _insert_opening(connection, created.table.id, pieces)


def _insert_opening(connection: sa.Connection, table_id: str, pieces: Pieces) -> None:
    connection.execute(openings.insert(), {"table_id": table_id, "opening": pieces.opening})
    connection.execute(_APPEND, [_entry_row(table_id, version, entry) for version, entry in enumerate(pieces.entries)])


def _entry_row(table_id: str, version: int, entry: Entry, time: datetime | None = None) -> Data:
    return {"table_id": table_id, "version": version, "time": time, **_shallow(entry)}


def _shallow(value: Any) -> Data:
    return {name: getattr(value, name) for name in value.__slots__}


def _change(old: Table, new: Table, anyway: Collection[str] = ()) -> Data:
    """What `_SWAP` takes: the columns in which the table differs from what is stored, and these others."""
    before = vars(old)
    names = [
        name
        for name, value in vars(new).items()
        if name in anyway or (value is not before[name] and value != before[name])
    ]
    if new.bot_to_move != old.bot_to_move:  # to set it at all rewrites its index
        names.append("bot_to_move")
    return {"table": old.id, "expected": old.revision, "expected_secret": old.secret_revision, **_row(new, names)}


def _row(table: Table, names: Iterable[str]) -> Data:
    row = {name: getattr(table, name) for name in names}
    if "seats" in row:
        row["seats"] = with_messages([vars(seat) for seat in table.seats])
    if row.get("clock"):
        row["clock"] = _shallow(table.clock)
    return row


def _table(row: Data) -> Table:
    try:
        seats = tuple(Seat(**seat) for seat in row["seats"])
        row |= {"seats": seats, "stage": Stage(row["stage"]), "winners": tuple(row["winners"])}
        row["clock"] = row["clock"] and Clock(**row["clock"])
        table = Table(**row)
        shares = [table.shown_options[name] for name in GAMES[table.game].seat_options]
        if (table.to_move or 0) >= len(seats) or any(len(share) != len(seats) for share in shares):
            raise ValueError("it has lost a seat")
    except (TypeError, ValueError, KeyError) as cause:
        raise damaged(row["id"], cause) from None
    return table
