"""Charging nobody for the time in which no server was up.

While any clock runs, each process keeps storing a sign of life. One that finds the last sign old moves every
deadline on by its age. A restored backup counts as a server that was down since it was taken.
"""

import logging
from datetime import datetime, timedelta

import sqlalchemy as sa

from mythtable.server.model.table import now
from mythtable.server.storage.postgres import is_postgres
from mythtable.server.storage.schema import tables, uptime
from mythtable.server.storage.transactions import Transactions

log = logging.getLogger(__name__)

_RUNNING = tables.c.deadline > datetime.fromisoformat("1970-01-01T00:00Z")  # a range, for which the index is used
_LAST_SIGN = sa.select(uptime.c.alive)
_ANY_RUNNING = sa.select(sa.exists().where(_RUNNING))
_LAST_CHANGE = sa.select(sa.func.max(tables.c.updated)).where(_RUNNING)
_NEEDED = sa.select(sa.or_(sa.exists(_LAST_SIGN), sa.exists().where(_RUNNING)))


def show_life(database: Transactions, longest_silence: timedelta) -> bool:
    """True if the silence before it was longer, so that time was given back."""
    with database.reading() as connection:
        if not connection.scalar(_NEEDED):
            return False
    with database.writing() as connection:
        if is_postgres(connection):  # so that only one of several gives the time back
            connection.exec_driver_sql("LOCK TABLE uptime IN EXCLUSIVE MODE")
        last = connection.scalar(_LAST_SIGN)
        connection.execute(uptime.delete())
        if not connection.scalar(_ANY_RUNNING):
            return False
        last = last or connection.scalar(_LAST_CHANGE) or now()  # a first clock has only just started
        silence = now() - last
        if silence > longest_silence:
            _give_back(connection, silence.total_seconds(), began_before=now() - longest_silence)
        connection.execute(uptime.insert(), {"alive": max(last, now())})  # another machine's time may be ahead
    return silence > longest_silence


def _give_back(connection: sa.Connection, seconds: float, began_before: datetime) -> None:
    """A decision that a bot has only just handed on has lost nothing."""
    waiting = tables.update().where(_RUNNING, tables.c.moved <= began_before)
    later = {name: sa.type_coerce(tables.c[name], sa.Double) + seconds for name in ("deadline", "warning")}
    moved = connection.execute(waiting.values(revision=tables.c.revision + 1, **later))
    log.info("No server was up for %.0f s, which %d running clocks have been given back.", seconds, moved.rowcount)
