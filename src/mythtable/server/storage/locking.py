"""Keeping an SQLite file to one server. SQLite has no notices, so a second would hear of each move seconds late."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from mythtable.core.errors import Error
from mythtable.core.io.files import name_of


@contextmanager
def server_lock(path: Path) -> Iterator[None]:
    """Only servers take it, and the system frees it if one is killed."""
    real = Path(os.path.realpath(path))
    lock = FileLock(f"{real}.lock", timeout=0)
    try:
        real.parent.stat()  # filelock would make a mistyped folder
        lock.acquire()
    except Timeout:
        raise Error(
            f"Another Mythtable server is using the database {name_of(path)}. "
            "Use that server or stop it, or give this one another database with --database."
        ) from None
    except OSError as cause:
        raise Error(
            f"Cannot lock the database {name_of(path)}: {(cause.strerror or str(cause)).lower()}. "
            "Check that its folder exists and can be written to, or name another with --database."
        ) from None
    try:
        yield
    finally:
        lock.release()


def refuse_second_name(path: Path) -> None:
    """Each hard link would get a log of its own, so through a second one moves are missed and the file is spoilt."""
    real = Path(os.path.realpath(path))
    if not os.path.isfile(real) or real.stat().st_nlink == 1 or Path(f"{real}-wal").exists():  # noqa: PTH113
        return
    # Whoever has the file open holds SQLite's own shared lock, and that goes by the file and not by its name.
    try:
        with closing(sqlite3.connect(real, timeout=0)) as connection:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA schema_version")
    except sqlite3.Error as cause:  # any other fault is told when the file is opened
        if cause.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Error(
                f"Another Mythtable server or program is using the database {name_of(path)} under another name, "
                "a hard link. Stop it, or use that name."
            ) from None
