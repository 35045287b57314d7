"""What processes that share a PostgreSQL database use beside its tables: notifications and advisory locks."""

import json
import logging
import threading
from collections.abc import Callable
from typing import Any, Final

import sqlalchemy as sa

from mythtable.core.io.json_fields import Data

log = logging.getLogger(__name__)

_CHANNEL: Final = "mythtable"
_NOTIFY: Final = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("news", type_=sa.Text)))
_BREATH: Final = 0.5  # seconds
_BREATHS_BETWEEN_PINGS: Final = 10


def is_postgres(engine: sa.Engine | sa.Connection) -> bool:
    return engine.dialect.name == "postgresql"


def notify(connection: sa.Connection, **news: object) -> None:
    """Every process hears this when the transaction commits, and none if it does not."""
    if is_postgres(connection):
        connection.execute(_NOTIFY, {"news": json.dumps(news)})


class Listener:
    """Hears notifications in a thread. Those sent while it had no connection are gone, so it tells when it has one."""

    def __init__(self, engine: sa.Engine, on_news: Callable[[Data], object], on_connect: Callable[[], object]) -> None:
        self.connected = False
        self._engine, self._on_news, self._on_connect = engine, on_news, on_connect
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._keep_listening, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def _keep_listening(self) -> None:
        while not self._closed.is_set():
            try:
                with _own_connection(self._engine) as connection:
                    self._listen(connection)
            except Exception as cause:
                if self.connected:
                    log.warning("Lost the database's live updates, and will catch up when it is back: %s", cause)
                self.connected = False
                self._closed.wait(_BREATH)

    def _listen(self, connection: Any) -> None:
        connection.execute(f"LISTEN {_CHANNEL}")
        log.info("Listening for the database's live updates.")
        self.connected = True
        self._on_connect()
        while True:
            for _ in range(_BREATHS_BETWEEN_PINGS):
                for notice in connection.notifies(timeout=_BREATH):
                    self._on_news(json.loads(notice.payload))
                if self._closed.is_set():
                    return
            connection.execute("SELECT 1")  # a line that is cut without a word fails only when it is used


class Claims:
    """Which process thinks for a table's bots. PostgreSQL drops a process's claims when its connection ends.

    A claim only saves work: it is the swap of a table's row that lets just one move count.
    """

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._lock = threading.Lock()
        self._connection: Any = None

    def take(self, table_id: str) -> bool:
        return self._call("pg_try_advisory_lock", table_id)

    def drop(self, table_id: str) -> None:
        self._call("pg_advisory_unlock", table_id)

    def close(self) -> None:
        with self._lock:
            self._hang_up()

    def _call(self, function: str, table_id: str) -> bool:
        key = int(table_id[:15], 16)
        with self._lock:
            try:
                self._connection = self._connection or _own_connection(self._engine)
                return bool(self._connection.execute(f"SELECT {function}(%s::bigint)", [key]).fetchone()[0])
            except Exception:
                self._hang_up()
                return True  # better that two think than none

    def _hang_up(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None


def _own_connection(engine: sa.Engine) -> Any:
    """One of psycopg's, with the engine's settings but outside its pool."""
    pooled = engine.raw_connection()
    connection: Any = pooled.driver_connection
    pooled.detach()
    connection.autocommit = True
    return connection
