"""Opening a database, and bringing its schema up to date."""

import json
from functools import partial
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from mythtable.core.errors import Error
from mythtable.core.words import printable

_EXAMPLE = "--database sqlite:///tables.db"


def open_database(address: str | None) -> sa.Engine:
    """The database at this URL, or else the user's own. Raises an `Error` that says what to do."""
    url = _usual_url() if address is None else _parse(address)
    shown = printable(url.database or "") if _is_sqlite(url) else without_password(url)
    try:
        engine = sa.create_engine(url, hide_parameters=True, json_serializer=partial(json.dumps, separators=(",", ":")))
    except ImportError as cause:
        raise Error(f"The database {shown} needs a driver: install {cause.name} with pip.") from None
    except (ArgumentError, ValueError, TypeError):
        raise Error(f"SQLAlchemy cannot use the database {shown}. Give a URL, as in {_EXAMPLE}.") from None
    if _is_sqlite(url):
        sa.event.listen(engine, "connect", _tune_sqlite)
    try:
        _migrate(engine, shown)
    except BaseException as cause:
        engine.dispose()
        if not isinstance(cause, SQLAlchemyError):
            raise
        reason = printable(str(getattr(cause, "orig", cause)).partition("\n")[0])
        advice = "Check that its folder exists and can be written to" if _is_sqlite(url) else "Check that it is running"
        raise Error(
            f"Cannot use the database {shown}: {reason}. {advice}, or name another, as in {_EXAMPLE}."
        ) from None
    return engine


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


def _parse(address: str) -> sa.URL:
    try:
        url = sa.make_url(address)
    except (ArgumentError, ValueError):
        raise Error(f"A database is named by a URL, as in {_EXAMPLE}.") from None
    if _is_sqlite(url) and url.database in (None, "", ":memory:"):
        raise Error(f"A database in memory would lose every game. Name a file, as in {_EXAMPLE}.")
    return url


def _is_sqlite(url: sa.URL) -> bool:
    return url.get_backend_name() == "sqlite"


def _tune_sqlite(connection: Any, _: object) -> None:
    for pragma in ("synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(engine: sa.Engine, shown: str) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.begin() as connection:
        if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
            raise Error(f"The database {shown} comes from a newer Mythtable. Upgrade, or name another with --database.")
        if _is_sqlite(engine.url):
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            connection.exec_driver_sql("BEGIN IMMEDIATE")  # its driver begins no transaction for a change of schema
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
