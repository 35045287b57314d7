"""Opening a database, and bringing its schema up to date."""

import json
import logging
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import ArgumentError, OperationalError, SQLAlchemyError

from mythtable.core.errors import Error
from mythtable.core.words import printable
from mythtable.server import limits
from mythtable.server.json_text import quickly
from mythtable.server.storage.locking import refuse_second_name, server_lock

log = logging.getLogger(__name__)

_EXAMPLE = "--database sqlite:///tables.db"
_PSYCOPG = "postgresql+psycopg"
_MIGRATING = int.from_bytes(b"mythtabl")  # an advisory lock; tables' are smaller numbers


def open_database(address: str | sa.URL | None, as_it_is: bool = False) -> sa.Engine:
    """The database at this URL, or else the user's own. Raises an `Error` that says what to do.

    It is made or brought up to date, unless it is wanted `as_it_is`: an older server may be using it.
    """
    url = _usual_url() if address is None else _parse(address)
    shown = printable(url.database or "") if _is_sqlite(url) else without_password(url)
    if _is_sqlite(url):
        if as_it_is and not _file(url).exists():
            raise Error(f"There is no database {shown}. Name the server's, as in {_EXAMPLE}.")
        refuse_second_name(_file(url))
    try:
        engine = _engine(url)
    except ImportError:
        raise Error(
            "PostgreSQL needs the extra 'postgresql', and psycopg is not installed. "
            'In Mythtable\'s folder, run: pip install ".[postgresql]"'
        ) from None
    except (ArgumentError, ValueError, TypeError):
        raise Error(f"Mythtable cannot use the database {shown}. Give a URL, as in {_EXAMPLE}.") from None
    try:
        _migrate(engine, shown, as_it_is)
    except BaseException as cause:
        engine.dispose()
        if not isinstance(cause, SQLAlchemyError):
            raise
        reason = reason_of(cause)
        advice = "Check that its folder exists and can be written to" if _is_sqlite(url) else "Check that it is running"
        raise Error(
            f"Cannot use the database {shown}: {reason}. {advice}, or name another, as in {_EXAMPLE}."
        ) from None
    return engine


@contextmanager
def open_to_serve(address: str | None) -> Iterator[sa.Engine]:
    """As `open_database`, and an SQLite file is refused to any other server meanwhile."""
    url = _usual_url() if address is None else _parse(address)
    with server_lock(_file(url)) if _is_sqlite(url) else nullcontext():
        engine = open_database(url)
        try:
            yield engine
        finally:
            engine.dispose()


def reason_of(cause: Exception) -> str:
    """The driver's first line, since PostgreSQL's next ones may quote a row."""
    return printable(str(getattr(cause, "orig", cause)).partition("\n")[0])


def without_password(url: str | sa.URL) -> str:
    parsed = sa.make_url(url)
    return parsed.difference_update_query([key for key in parsed.query if "pass" in key.lower()]).render_as_string()


def _usual_url() -> sa.URL:
    folder = platformdirs.user_data_path("mythtable", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as cause:
        raise Error(f"Cannot make {folder}: {cause.strerror}. Keep the tables elsewhere, as in {_EXAMPLE}.") from None
    return sa.URL.create("sqlite", database=str(folder / "tables.db"))


def _parse(address: str | sa.URL) -> sa.URL:
    try:
        url = sa.make_url(address)
    except (ArgumentError, ValueError):
        raise Error(f"A database is named by a URL, as in {_EXAMPLE}.") from None
    if url.drivername not in ("sqlite", "postgres", "postgresql", _PSYCOPG):
        kinds = "it takes sqlite:// and postgresql://"
        raise Error(f"Mythtable cannot use a database at {printable(url.drivername)}://; {kinds}, as in {_EXAMPLE}.")
    if _is_sqlite(url) and url.database in (None, "", ":memory:"):
        raise Error(f"A database in memory would lose every game. Name a file, as in {_EXAMPLE}.")
    if _is_sqlite(url) and "uri" in url.query and (url.database or "").startswith("file:"):
        raise Error(f"Name the database by its path and not by a file: URI, as in {_EXAMPLE}.")
    return url


def _file(url: sa.URL) -> Path:
    return Path(os.path.abspath(url.database or ""))  # noqa: PTH100 (as SQLAlchemy reads it)


def _is_sqlite(url: sa.URL) -> bool:
    return url.get_backend_name() == "sqlite"


def _engine(url: sa.URL) -> sa.Engine:
    """Every wait is bounded, so that a database in trouble refuses a move and does not hang it."""
    seconds = limits.DATABASE_SECONDS
    make = partial(
        sa.create_engine,
        hide_parameters=True,
        json_serializer=quickly,
        json_deserializer=_read_json,
        pool_size=8,
        max_overflow=12,
        pool_timeout=seconds,
    )
    if _is_sqlite(url):
        engine = make(url, connect_args={"timeout": seconds})
        sa.event.listen(engine, "connect", _tune_sqlite)
        return engine
    usual = {
        "application_name": "mythtable",
        "client_encoding": "utf8",
        "connect_timeout": seconds,
        "keepalives_idle": seconds,
        "keepalives_interval": seconds,
        "tcp_user_timeout": 3000 * seconds,
    }
    settings = {name: value for name, value in usual.items() if name not in url.query}
    engine = make(url.set(drivername=_PSYCOPG), connect_args=settings, pool_pre_ping=True)
    sa.event.listen(engine, "connect", partial(_tune_postgres, seconds))
    return engine


def _read_json(text: str | bytes) -> object:
    """A damaged value reads as null, and so spoils only its own table and not a whole query."""
    try:
        return json.loads(text)
    except (ValueError, TypeError):
        return None


def _tune_sqlite(connection: Any, _: object) -> None:
    # Without fullfsync, macOS leaves a commit in the drive's cache.
    for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _tune_postgres(seconds: int, connection: Any, _: object) -> None:
    connection.execute(f"SET lock_timeout = '{seconds}s'")
    connection.execute("SET idle_in_transaction_session_timeout = '60s'")  # a frozen process must not keep its locks
    connection.execute("SET default_transaction_isolation = 'read committed'")  # so the loser of a swap is no error
    if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
        connection.execute("SET synchronous_commit = on")
    connection.commit()


def _migrate(engine: sa.Engine, shown: str, as_it_is: bool) -> None:
    """All in one transaction, which a process that starts at the same moment waits for."""
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    with engine.begin() as connection:
        if not _is_sqlite(engine.url):
            if connection.exec_driver_sql("SHOW server_encoding").scalar() not in ("UTF8", "SQL_ASCII"):
                raise Error(f"The database {shown} cannot hold every name. Make one with 'createdb --encoding UTF8'.")
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATING})")
        found = MigrationContext.configure(connection).get_current_heads()
        if not {script.revision for script in scripts.walk_revisions()}.issuperset(found):
            raise Error(f"The database {shown} comes from a newer Mythtable. Upgrade, or name another with --database.")
        if as_it_is and list(found) != scripts.get_heads():
            raise Error(
                f"The database {shown} is empty, or of an older Mythtable. Start this one's server on it first."
            )
        if _is_sqlite(engine.url):
            _write_ahead(connection)
        if list(found) != scripts.get_heads():
            log.info("Bringing the database %s up to date.", shown)
            if _is_sqlite(engine.url):
                connection.exec_driver_sql("BEGIN IMMEDIATE")  # its driver begins none for a change of schema
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def _write_ahead(connection: sa.Connection) -> None:
    """SQLite does not wait for the lock that this takes."""
    deadline = time.monotonic() + limits.DATABASE_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError as cause:
            if "locked" not in str(cause) or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
