"""The schema as it is now. A change here needs a migration, and a test compares the two."""

from datetime import UTC, datetime

import sqlalchemy as sa

from mythtable.core.messages import restored, stored


class Time(sa.TypeDecorator[datetime]):
    """A moment in UTC. SQLite keeps no time zone, so none is stored anywhere."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Words(sa.TypeDecorator[object]):
    """JSON data whose messages keep their entries and facts, to be worded for whoever reads them later."""

    impl = sa.JSON
    cache_ok = True

    def process_bind_param(self, value: object, dialect: sa.Dialect) -> object:
        return stored(value)

    def process_result_value(self, value: object, dialect: sa.Dialect) -> object:
        return restored(value)


def _of_table() -> sa.Column[str]:
    return sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


metadata = sa.MetaData()

# A column for each field of a `Table`, then what is derived from them, then the game's latest state and luck.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("host", sa.String(64), nullable=False),
    sa.Column("seats", Words, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("shown_options", sa.JSON, nullable=False),
    sa.Column("pace", sa.Double, nullable=False),
    sa.Column("updated", Time, nullable=False),
    sa.Column("moved", Time, nullable=False),
    sa.Column("stage", sa.String(16), nullable=False),
    sa.Column("seed", sa.BigInteger),
    sa.Column("chosen_seed", sa.Boolean, nullable=False),
    sa.Column("from_record", sa.Boolean, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("to_move", sa.Integer),
    sa.Column("winners", sa.JSON, nullable=False),
    sa.Column("result", sa.Text),
    sa.Column("rematch", sa.String(32)),
    sa.Column("bot_to_move", sa.Boolean, nullable=False, index=True),
    sa.Column("state", sa.JSON),
    sa.Column("luck", sa.JSON),
    sa.Column("hints", sa.Boolean, nullable=False, server_default=sa.false()),
)

openings = sa.Table("openings", metadata, _of_table(), sa.Column("opening", sa.JSON, nullable=False))

entries = sa.Table(
    "entries",
    metadata,
    _of_table(),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("steps_dropped", sa.Integer, nullable=False),
    sa.Column("steps", sa.JSON, nullable=False),
    sa.Column("events_dropped", sa.Integer, nullable=False),
    sa.Column("events", sa.JSON, nullable=False),
)

messages = sa.Table(
    "messages",
    metadata,
    _of_table(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer),
    sa.Column("name", sa.Text),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("time", Time, nullable=False),
)

decks = sa.Table(
    "decks",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("maker", sa.String(64), nullable=False, index=True),  # the digest of their token
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("updated", Time, nullable=False),
    sa.Column("deck", sa.JSON, nullable=False),
    sa.Column("owner", sa.String(64), index=True),  # the digest of their browser's cookie
    sa.Column("used", Time, nullable=False),
)

# What an `Edit` holds comes last.
drafts = sa.Table(
    "drafts",
    metadata,
    sa.Column("owner", sa.String(64), primary_key=True),
    sa.Column("key", sa.String(32), primary_key=True),
    sa.Column("used", Time, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("edited", sa.BigInteger, nullable=False),
    sa.Column("version", sa.Integer),
    sa.Column("history", sa.JSON, nullable=False),
    sa.Column("draft", sa.JSON, nullable=False),
)

holdings = sa.Table(
    "holdings",
    metadata,
    sa.Column("owner", sa.String(64), primary_key=True),  # the digest of a browser's cookie
    sa.Column("token", sa.String(64), primary_key=True),  # a digest too
    _of_table(),
    sa.Index("ix_holdings_table_id", "table_id"),
)
