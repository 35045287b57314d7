"""An insert that can meet a row with its key, in either database's dialect."""

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from mythtable.core.io.json_fields import Data
from mythtable.server.storage.postgres import is_postgres


def put(connection: sa.Connection, table: sa.Table, row: Data) -> None:
    """The row's values replace those that are there."""
    insert = _insert(connection, table).values(row)
    connection.execute(insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=row))


def put_if_new(connection: sa.Connection, table: sa.Table, row: Data) -> None:
    connection.execute(_insert(connection, table).values(row).on_conflict_do_nothing())


def _insert(connection: sa.Connection, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    return postgresql.insert(table) if is_postgres(connection) else sqlite.insert(table)
