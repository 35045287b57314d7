"""When a deck, a draft or a picture was last used, so that pruning spares those that somebody still wants."""

from contextlib import suppress
from datetime import timedelta
from typing import Final

import sqlalchemy as sa

from mythtable.server.model.table import now
from mythtable.server.refusals import Unavailable
from mythtable.server.storage.transactions import Transactions

PRECISION: Final = timedelta(hours=1)  # so that a read seldom costs a write


def note_use(store: Transactions, table: sa.Table, rows: sa.ColumnElement[bool]) -> None:
    due = sa.and_(rows, table.c.used < now() - PRECISION)
    with store.reading() as connection:
        if not connection.scalar(sa.select(sa.exists().where(due))):
            return
    with suppress(Unavailable), store.writing() as connection:  # a full disk must not keep a deck from being read
        connection.execute(table.update().where(due).values(used=now()))
