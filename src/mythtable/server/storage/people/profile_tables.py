"""A profile's tables: finding them, and changing all of them at once."""

from collections.abc import Callable, Collection, Mapping

import sqlalchemy as sa

from mythtable.server.model import ownership
from mythtable.server.model.table import Message, Stage, Table
from mythtable.server.storage.schema import devices, memberships, messages, tables
from mythtable.server.storage.store import TABLES, Store, readable, rewrite
from mythtable.server.tokens import could_be_id

_AT_ONCE = 500  # ids in a query

_YOUR_TURN = sa.and_(
    tables.c.stage == Stage.PLAYING,
    tables.c.bot_to_move == sa.false(),
    memberships.c.seats.bitwise_rshift(tables.c.to_move).bitwise_and(1) == 1,
)
_RANK = sa.case((_YOUR_TURN, 0), (tables.c.stage.in_([Stage.PLAYING, Stage.WAITING]), 1), else_=2)
# A list needs no `options`, which may hold whole decks.
_OWN = (
    sa.select(*(sa.null().label("options") if one.name == "options" else one for one in TABLES.selected_columns))
    .join_from(memberships, tables)
    .where(memberships.c.profile == sa.bindparam("profile"))
)
_LISTED = _OWN.where(memberships.c.listed == sa.true()).order_by(
    _RANK, sa.case((_YOUR_TURN, tables.c.deadline)).nulls_last(), tables.c.updated.desc(), tables.c.id
)
_FINISHED = _OWN.where(tables.c.stage == Stage.OVER).order_by(tables.c.moved.desc(), tables.c.id)
_HELD = (
    sa.select(memberships.c.tokens)
    .join_from(devices, memberships, devices.c.profile == memberships.c.profile)
    .where(devices.c.cookie == sa.bindparam("cookie"), memberships.c.table_id == sa.bindparam("table"))
)


class ProfileTables:
    """Cookies and tokens here are digests."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def listed(self, profile: str, most: int) -> list[Table]:
        """First those that wait for the profile, by time left, and last the finished. They lack their `options`."""
        with self._store.reading() as connection:
            return readable(connection.execute(_LISTED.limit(most), {"profile": profile}))

    def finished(self, profile: str, game: str, most: int) -> list[Table]:
        """The latest first, also of those that it has taken off its list. They lack their `options`."""
        query = _FINISHED.where(tables.c.game == game).limit(most)
        with self._store.reading() as connection:
            return readable(connection.execute(query, {"profile": profile}))

    def ids(self, profile: str) -> list[str]:
        """Also of those that it has taken off its list."""
        with self._store.reading() as connection:
            return _ids(connection, profile)

    def chat(self, profile: str, table: Table) -> list[Message]:
        return self._store.messages(table.id, 0, _written_by(table, profile))

    def holds(self, cookie: str, table_id: str, token: str) -> bool:
        if not could_be_id(table_id):
            return False
        with self._store.reading() as connection:
            return token in (connection.scalar(_HELD, {"cookie": cookie, "table": table_id}) or ())

    def opened_by(self, shown: Mapping[str, Collection[str]]) -> dict[str, tuple[Table, set[str]]]:
        """These tables, and the rematches that the same tokens open, each with the tokens that are good there."""
        found: dict[str, tuple[Table, set[str]]] = {}
        while shown:
            later: dict[str, Collection[str]] = {}
            for table in self._store.tables(shown).values():
                good = {token for token in shown[table.id] if table.recognise(token)}
                if good and table.rematch and not good <= found.get(table.rematch, (table, set()))[1]:
                    later[table.rematch] = good
                found[table.id] = table, good | found.get(table.id, (table, set()))[1]
            shown = later
        return found

    def tie(self, profile: str, shown: Mapping[str, Collection[str]]) -> list[Table]:
        """Returns the tables that have changed."""
        with self._store.writing() as connection:
            return rewrite(connection, shown, lambda table: ownership.tied(table, profile, shown[table.id]))

    def unlist(self, profile: str, table_id: str) -> None:
        here = memberships.c.profile == profile, memberships.c.table_id == table_id
        with self._store.writing() as connection:
            connection.execute(memberships.update().where(*here).values(listed=False))


def rewrite_all(connection: sa.Connection, profile: str, change: Callable[[Table], Table]) -> list[Table]:
    """Change each of the profile's tables. Returns those that have changed."""
    ids = _ids(connection, profile)
    batches = (ids[first : first + _AT_ONCE] for first in range(0, len(ids), _AT_ONCE))
    return [table for batch in batches for table in rewrite(connection, batch, change)]


def erase(connection: sa.Connection, profile: str) -> list[Table]:
    """Take the profile's names and chat from its tables, and leave no way into its seats."""
    blanking = messages.update().values(text="", name=None, profile=None)

    def erased(table: Table) -> Table:
        connection.execute(blanking.where(messages.c.table_id == table.id, _written_by(table, profile)))
        return ownership.without(table, profile)

    changed = rewrite_all(connection, profile, erased)
    connection.execute(blanking.where(messages.c.profile == profile))  # where it no longer sits
    return changed


def _written_by(table: Table, profile: str) -> sa.ColumnElement[bool]:
    """A line from before its seat had a profile counts as that of whoever has the seat now."""
    seated: sa.ColumnElement[bool] = messages.c.seat.in_(ownership.holding(table, profile).seats)
    if table.host_profile == profile:
        seated |= messages.c.seat.is_(None)
    return (messages.c.profile == profile) | (messages.c.profile.is_(None) & seated)


def _ids(connection: sa.Connection, profile: str) -> list[str]:
    query = sa.select(memberships.c.table_id).where(memberships.c.profile == profile).order_by(memberships.c.table_id)
    return list(connection.scalars(query))
