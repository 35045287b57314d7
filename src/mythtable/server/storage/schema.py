"""The schema as it is now. A change here needs a migration, and a test compares the two."""

import json
from datetime import UTC, datetime

import orjson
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


class Seconds(sa.TypeDecorator[datetime]):
    """A moment as seconds since 1970, so that every database can add to it in the same way."""

    impl = sa.Double
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> float | None:
        return None if value is None else value.timestamp()

    def process_result_value(self, value: float | None, dialect: sa.Dialect) -> datetime | None:
        return None if value is None else datetime.fromtimestamp(value, UTC)


class Words(sa.TypeDecorator[object]):
    """JSON data whose messages keep their entries and facts, to be worded for whoever reads them later."""

    impl = sa.JSON
    cache_ok = True

    def process_bind_param(self, value: object, dialect: sa.Dialect) -> object:
        return value if isinstance(value, orjson.Fragment) else stored(value)  # that is JSON text already

    def process_result_value(self, value: object, dialect: sa.Dialect) -> object:
        return restored(value)


class Sentence(sa.TypeDecorator[str]):
    """As `Words`, in a column of text. SQLite can change a column's type only by making its table anew."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return None if value is None else json.dumps(stored(value))

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return None if value is None else restored(json.loads(value))


def _of_table() -> sa.Column[str]:
    return sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def _of_profile(name: str = "profile", primary_key: bool = False, nullable: bool = False) -> sa.Column[str]:
    """A row with this column is deleted with its profile, and follows it into a merge."""
    key = sa.ForeignKey("profiles.id", ondelete="CASCADE")
    return sa.Column(name, sa.String(32), key, primary_key=primary_key, nullable=nullable, index=not primary_key)


def _of_club() -> sa.Column[str]:
    return sa.Column("club", sa.String(32), sa.ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False, index=True)


metadata = sa.MetaData()

# In a merge, a column that is null takes the other profile's value.
profiles = sa.Table(
    "profiles",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("name", sa.Text),
    sa.Column("settings", sa.JSON, nullable=False),
    sa.Column("recovery_code", sa.String(64), index=True),  # a digest
    sa.Column("created", Time, nullable=False),
)

devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    _of_profile(),
    sa.Column("cookie", sa.String(64), nullable=False, index=True, unique=True),  # a digest
    sa.Column("label", sa.Text, nullable=False),
    sa.Column("created", Time, nullable=False),
    sa.Column("seen", Time, nullable=False),
    sa.Column("link", sa.String(64), index=True),  # the digest of the one that it has made for another device
    sa.Column("link_ends", Time),
    sa.Column("knows_code", sa.Boolean, nullable=False),  # it has made or used the profile's recovery code
)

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
    sa.Column("result", Sentence),
    sa.Column("rematch", sa.String(32), index=True),
    sa.Column("bot_to_move", sa.Boolean, nullable=False, index=True),
    sa.Column("state", sa.JSON),
    sa.Column("luck", sa.JSON),
    sa.Column("hints", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("name", sa.Text),
    sa.Column("host_profile", sa.String(32)),
    sa.Column("auto_start", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("clock", sa.JSON),
    sa.Column("deadline", Seconds, index=True),
    sa.Column("warning", Seconds, index=True),
    sa.Column("abandoned", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("club", sa.String(32), index=True),
    sa.Column("league", sa.String(32), index=True),
    sa.Column("rated", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("places", sa.JSON),
    sa.Column("secret_revision", sa.Integer, nullable=False, server_default="0"),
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
    sa.Column("time", Time),  # null for version 0, and from before times were kept
)

# The last sign of life of any server. It has one row while a clock runs, and otherwise none.
uptime = sa.Table("uptime", metadata, sa.Column("alive", Time, primary_key=True))

messages = sa.Table(
    "messages",
    metadata,
    _of_table(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer),
    sa.Column("name", sa.Text),
    sa.Column("text", sa.Text, nullable=False),  # empty once it is erased, so that its number is not used again
    sa.Column("time", Time, nullable=False),
    _of_profile(nullable=True),
)

decks = sa.Table(
    "decks",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("maker", sa.String(64), nullable=False, index=True),  # the digest of their token
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("updated", Time, nullable=False),
    sa.Column("deck", sa.JSON, nullable=False),
    _of_profile("owner", nullable=True),
    sa.Column("used", Time, nullable=False),
)

# What an `Edit` holds comes last.
drafts = sa.Table(
    "drafts",
    metadata,
    _of_profile("owner", primary_key=True),
    sa.Column("key", sa.String(32), primary_key=True),
    sa.Column("used", Time, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("edited", sa.BigInteger, nullable=False),
    sa.Column("version", sa.Integer),
    sa.Column("history", sa.JSON, nullable=False),
    sa.Column("draft", sa.JSON, nullable=False),
)

# How far a draft had come when it was saved or deleted, so that another device's copy does not bring it back.
spent_drafts = sa.Table(
    "spent_drafts",
    metadata,
    _of_profile("owner", primary_key=True),
    sa.Column("key", sa.String(32), primary_key=True),
    sa.Column("history", sa.JSON, nullable=False),
)

# The columns of a `Study`. Its `origin` is no key, since it outlives the table that it was made from.
studies = sa.Table(
    "studies",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    _of_profile("owner"),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("name", sa.Text),
    sa.Column("seat", sa.Integer),
    sa.Column("origin", sa.String(32)),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("changed", Time, nullable=False),
    sa.Column("position", sa.JSON, nullable=False),
    sa.Column("nodes", sa.JSON, nullable=False),
)

# What is large comes last. No row refers to one by a key: decks name them in their JSON.
pictures = sa.Table(
    "pictures",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("used", Time, nullable=False, index=True),
    sa.Column("preview", sa.LargeBinary, nullable=False),
    sa.Column("whole", sa.LargeBinary, nullable=False),
)

# Reviews and balance runs. What is large comes last.
jobs = sa.Table(
    "jobs",
    metadata,
    sa.Column("kind", sa.String(16), primary_key=True),
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    _of_profile(nullable=True),
    sa.Column("client", sa.String(64)),  # the digest of its address, while it waits
    sa.Column("status", sa.String(16), nullable=False, index=True),
    sa.Column("runner", sa.String(32)),  # the process that holds it
    sa.Column("renewed", Time),
    sa.Column("created", Time, nullable=False),
    sa.Column("used", Time, nullable=False),
    sa.Column("size", sa.Integer),  # of the final result
    sa.Column("done", sa.Double, nullable=False),
    sa.Column("note", Sentence, nullable=False),
    sa.Column("order", Words),  # until it ends
    sa.Column("result", Words),
)

# What each profile holds at each table. All but `listed` is derived from the table.
memberships = sa.Table(
    "memberships",
    metadata,
    _of_profile(primary_key=True),
    _of_table(),
    sa.Column("seats", sa.Integer, nullable=False),  # a bit for each
    sa.Column("tokens", sa.JSON, nullable=False),  # digests
    sa.Column("listed", sa.Boolean, nullable=False),  # false once the person has left
    sa.Index("ix_memberships_table_id", "table_id"),
)

clubs = sa.Table(
    "clubs",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("invitation", sa.String(64), index=True),  # a digest
    sa.Column("chat", sa.Text),
    sa.Column("chat_language", sa.Text),
    sa.Column("rated_bots", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("created", Time, nullable=False),
)

# A member's row outlasts their leaving and their profile, since results refer to it.
club_members = sa.Table(
    "club_members",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    _of_club(),
    sa.Column("profile", sa.String(32), sa.ForeignKey("profiles.id", ondelete="SET NULL"), index=True),
    sa.Column("organiser", sa.Boolean, nullable=False),
    sa.Column("active", sa.Boolean, nullable=False),
    sa.Column("merged_into", sa.String(32)),
    sa.Column("bot_games", sa.JSON(none_as_null=True)),  # those that it plays; null for a person
    sa.Column("joined", Time, nullable=False),
)

# A result outlasts its table, which the host may prune.
results = sa.Table(
    "results",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    _of_club(),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("league", sa.String(32)),
    sa.Column("ended", Time, nullable=False),
    sa.Column("void", sa.Boolean, nullable=False),
    sa.Column("placings", sa.JSON, nullable=False),
)

leagues = sa.Table(
    "leagues",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    _of_club(),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("clock", sa.JSON, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("rounds", sa.Integer, nullable=False),
    sa.Column("automatic", sa.Boolean, nullable=False),
    sa.Column("entrants", sa.JSON, nullable=False),
    sa.Column("schedule", sa.JSON, nullable=False),
    sa.Column("created", Time, nullable=False),
)

subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column("device", sa.String(32), sa.ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("endpoint", sa.Text, nullable=False, index=True),
    sa.Column("p256dh", sa.Text, nullable=False),
    sa.Column("auth", sa.Text, nullable=False),
    sa.Column("language", sa.Text, nullable=False),
)

emails = sa.Table(
    "emails",
    metadata,
    _of_profile(primary_key=True),
    sa.Column("address", sa.Text, nullable=False),
    sa.Column("digest", sa.String(64), nullable=False, index=True),  # of the address
    sa.Column("device", sa.String(32), nullable=False, index=True),  # that gave it, or last came in by it
    sa.Column("language", sa.Text, nullable=False),
    sa.Column("confirmed", Time),
    sa.Column("notices", sa.Boolean, nullable=False),
    sa.Column("stop", sa.String(64), index=True),  # the digest of the token that turns its notices off
    sa.Column("rested", Time),  # when its allowance of notices is whole again
)

# The last link that each mailbox was sent, until it is used. It outlives a profile, and so has only digests.
email_links = sa.Table(
    "email_links",
    metadata,
    sa.Column("mailbox", sa.String(64), primary_key=True),
    sa.Column("address", sa.String(64), nullable=False, index=True),
    sa.Column("link", sa.String(64), index=True),
    sa.Column("profile", sa.String(32), sa.ForeignKey("profiles.id", ondelete="SET NULL"), index=True),  # that asked
    sa.Column("language", sa.Text, nullable=False),
    sa.Column("unanswered", sa.Integer, nullable=False),
    sa.Column("ends", Time, nullable=False, index=True),
)

# A column for each field of a `Notice`, and when to send it.
outbox = sa.Table(
    "outbox",
    metadata,
    sa.Column("key", sa.String(64), primary_key=True),
    sa.Column("lease", sa.String(32)),
    sa.Column("channel", sa.String(8), nullable=False),
    sa.Column("target", sa.Text, nullable=False),
    sa.Column("tries", sa.Integer, nullable=False),
    sa.Column("kind", sa.String(16)),
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    _of_profile(nullable=True),
    sa.Column("due", Time, nullable=False),
    sa.Index("ix_outbox_due", "channel", "due"),
)

server_keys = sa.Table(
    "server_keys",
    metadata,
    sa.Column("name", sa.String(16), primary_key=True),
    sa.Column("secret", sa.String(64), nullable=False),
)

puzzle_results = sa.Table(
    "puzzle_results",
    metadata,
    _of_profile(primary_key=True),
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("puzzle", sa.String(32), primary_key=True),
    sa.Column("result", sa.String(8), nullable=False),
    sa.Column("time", Time, nullable=False),  # of the first try
)

# The errors of a review for which somebody has found a good move.
mended_mistakes = sa.Table(
    "mended_mistakes",
    metadata,
    _of_profile(primary_key=True),
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=True),
    sa.Column("moment", sa.Integer, primary_key=True),
)
