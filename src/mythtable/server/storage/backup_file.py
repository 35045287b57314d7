"""The file that a restore reads: its checksum, a private copy of it, and the signs of damage.

SQLite keeps no checksum, but leaves two fields of its header to the application. `user_version` holds the CRC-32 of
the file. `application_id` holds that of the header's first fields, which SQLite changes with any write, so a backup
that has since been served or edited counts as having no checksum, and not as damaged.
"""

import os
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from typing import BinaryIO, Final

import sqlalchemy as sa

from mythtable.core.errors import Error
from mythtable.core.io.files import MEGABYTE, name_of
from mythtable.server import limits
from mythtable.server.storage.locking import refuse_second_name
from mythtable.server.storage.schema import metadata, tables

_HEADER: Final = 100
_LOG_HEADER: Final = 32
_FRAME_HEADER: Final = 24
_USER_VERSION: Final = slice(60, 64)
_APPLICATION_ID: Final = slice(68, 72)


def add_checksum(path: Path) -> None:
    """The file is on disk when this returns."""
    with path.open("r+b") as file:
        header = bytearray(file.read(_HEADER))
        header[_APPLICATION_ID] = _mark(header)
        header[_USER_VERSION] = _checksum(header, file)
        file.seek(0)
        file.write(header)
        file.flush()
        os.fsync(file.fileno())


def copy_checked(path: Path, copy: Path) -> bool:
    """Copy a backup, or a server's own file with its log, unless it is damaged. True if a checksum vouches for it."""
    real = Path(os.path.realpath(path))  # SQLite keeps its log beside the file, not beside a link to it
    with real.open("rb") as file:
        header = bytearray(file.read(_HEADER))
        has_checksum = header[_APPLICATION_ID] == _mark(header)
        if has_checksum and header[_USER_VERSION] != _checksum(header, file):
            raise _damaged(path)
    if has_checksum:
        shutil.copyfile(real, copy)
    else:
        refuse_second_name(path)
        _check_log(Path(f"{real}-wal"), path)
        _copy_with_log(real, copy)
    with closing(sqlite3.connect(copy)) as connection:
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not {"alembic_version", tables.name} <= names:
            raise Error(f"{name_of(path)} is not a backup of Mythtable's.")
        if (
            # SQLite reads the missing end of a page as zeros, without a word.
            real.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]
            or connection.execute("PRAGMA integrity_check").fetchone() != ("ok",)
            or connection.execute("PRAGMA foreign_key_check").fetchone()
        ):
            raise _damaged(path)
    return has_checksum


def check_values(url: sa.URL, path: Path) -> None:
    """Read every value of an up-to-date copy strictly, where a server would take broken JSON for null."""
    with sa.create_engine(url, poolclass=sa.NullPool).connect() as connection:
        try:
            for table in metadata.sorted_tables:
                with connection.execute(table.select()) as rows:
                    if any(isinstance(value, str) and "\0" in value for row in rows for value in row):
                        raise _damaged(path)
        except (ValueError, TypeError):
            raise _damaged(path) from None


def _check_log(log: Path, path: Path) -> None:
    """SQLite takes a log that was cut short for one that ends earlier, without a word."""
    if not log.exists() or not (size := log.stat().st_size):
        return
    with log.open("rb") as file:
        page = int.from_bytes(file.read(_LOG_HEADER)[8:12])
    # A frame's header is written apart from its page, so a server that runs or was killed may be between the two.
    if size < _LOG_HEADER or (size - _LOG_HEADER) % (_FRAME_HEADER + page) not in (0, _FRAME_HEADER):
        raise Error(
            f"The -wal file beside {name_of(path)} is cut short, so its latest games are missing, and nothing was "
            "restored. Copy both files again. If these are all that is left, start a server on them and back that up."
        )


def _copy_with_log(real: Path, copy: Path) -> None:
    if Path(f"{real}-shm").exists():  # a server may be writing, so only SQLite can read one moment of it
        source = sqlite3.connect(f"{real.as_uri()}?mode=ro", uri=True, timeout=limits.DATABASE_SECONDS)
        with closing(source), closing(sqlite3.connect(copy)) as target:
            source.execute("PRAGMA schema_version")  # this gives up on a lock, where `backup` would wait for ever
            source.backup(target)
        return
    # To open it where it lies, SQLite would have to write to its folder.
    for ending in ("", "-wal", "-journal"):
        if Path(f"{real}{ending}").exists():
            shutil.copyfile(f"{real}{ending}", f"{copy}{ending}")


def _mark(header: bytearray) -> bytes:
    return zlib.crc32(header[: _USER_VERSION.start]).to_bytes(4)


def _checksum(header: bytearray, rest: BinaryIO) -> bytes:
    total = zlib.crc32(header[_USER_VERSION.stop :])
    while piece := rest.read(MEGABYTE):
        total = zlib.crc32(piece, total)
    return total.to_bytes(4)


def _damaged(path: Path) -> Error:
    return Error(f"{name_of(path)} is damaged or cut short, and nothing was restored. Restore another backup.")
