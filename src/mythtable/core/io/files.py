"""Files in and out: bounded reads, and writes that are whole or not at all."""

import codecs
import contextlib
import itertools
import json
import os
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path

from mythtable.core.errors import BadRecord, Error
from mythtable.core.messages import tr
from mythtable.core.words import printable, quote

FilePath = str | os.PathLike[str]

MEGABYTE = 1 << 20
LARGEST_RECORD = 64 * MEGABYTE
ZIP = b"PK\x03\x04"  # how .xlsx, .ods and .numbers files begin
WORKBOOKS = (ZIP, b"\xd0\xcf\x11\xe0")  # and .xls files


def name_of(path: FilePath, error: type[Error] = BadRecord) -> str:
    """The path, fit to stand in a message."""
    name = os.fspath(path) if isinstance(path, str | os.PathLike) else None
    if not name or not isinstance(name, str):
        raise error(tr("Give the path of a file, not {path}.", path=quote(path)))
    return printable(name)


def read_bytes(path: FilePath, limit: int, error: type[Error]) -> bytes:
    """The file, or just enough of it to show that it is over the limit."""
    name = name_of(path, error)
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as cause:
        raise error(tr("Cannot read {name}: {cause}.", name=name, cause=reason(cause))) from None


def decode_text(raw: bytes, name: str, limit: int, error: type[Error], form: str) -> str:
    """The text of a file, in whichever usual encoding an editor saved it. `form` is what it should hold."""
    if len(raw) > limit:
        raise error(tr("{name} is too large: the limit is {limit} MB.", name=name, limit=limit // MEGABYTE))
    if raw.startswith(WORKBOOKS):
        raise error(tr("{name} is a spreadsheet workbook or an archive, not {form}.", name=name, form=form))
    for encoding in _encodings(raw):
        with contextlib.suppress(UnicodeDecodeError):
            text = raw.decode(encoding)
            if not text.strip():
                raise error(tr("{name} is empty.", name=name))
            if "\0" not in text:
                return text
    if b"\0" not in raw:
        raise error(tr("{name} has letters in an old encoding, such as Mac Roman. Save it again as UTF-8.", name=name))
    raise error(tr("{name} is not a text file, so it is not {form}.", name=name, form=form))


def _encodings(raw: bytes) -> tuple[str, ...]:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    for encoding, high_bytes in (("utf-16-le", raw[1:16:2]), ("utf-16-be", raw[0:16:2])):
        if high_bytes == bytes(8):  # UTF-16 without its mark
            return (encoding,)
    return ("utf-8-sig", "cp1252")


def read_json(path: FilePath) -> object:
    return decode_json(read_bytes(path, LARGEST_RECORD, BadRecord), name_of(path))


def decode_json(raw: bytes, name: str) -> object:
    """What `read_json` gives for a file of these bytes."""
    text = decode_text(raw, name, LARGEST_RECORD, BadRecord, tr("a Mythtable record"))
    if not text.lstrip().startswith(("{", "[")):
        raise BadRecord(tr("{name} is not a Mythtable record: it is not JSON.", name=name))
    try:
        return json.loads(text)
    except json.JSONDecodeError as cause:
        facts = {"name": name, "lineno": cause.lineno, "colno": cause.colno}
        broken = tr("{name} is damaged or cut short: its JSON breaks at line {lineno}, column {colno}.", **facts)
        raise BadRecord(broken) from None
    except RecursionError:
        raise BadRecord(tr("{name} is not a Mythtable record: it is nested too deeply.", name=name)) from None
    except ValueError:
        raise BadRecord(tr("{name} is damaged: it holds a number of absurd length.", name=name)) from None


def contents(path: FilePath) -> bytes:
    """What a record that is saved here would replace. It is empty where there is no ordinary file."""
    name_of(path)
    return read_bytes(path, LARGEST_RECORD, BadRecord) if os.path.isfile(path) else b""  # noqa: PTH113 (never raises)


def unused_paths(folder: Path, before: str, after: str, first: int = 1) -> Iterator[Path]:
    """The free names that have a number between these two parts."""
    paths = (folder / f"{before}{number}{after}" for number in itertools.count(first))
    return (path for path in paths if not os.path.lexists(path))


def back_up(path: Path) -> str:
    """Copy a file that is about to be replaced. Returns the sentence that tells its owner."""
    kept = next(unused_paths(path.parent, f"{path.name}.", ".bak"))
    try:
        shutil.copy2(path, kept)
    except OSError as cause:
        raise BadRecord(tr("Cannot save {path}: {cause}.", path=name_of(path), cause=reason(cause))) from None
    return tr("{path} was in use; what it held is now in {kept}.", path=name_of(path), kept=name_of(kept))


def write_json(path: FilePath, data: object) -> bytes:
    """As `write_bytes` does. Returns what it wrote."""
    name = name_of(path)
    raw = json.dumps(data, separators=(",", ":")).encode() + b"\n"
    if len(raw) > LARGEST_RECORD:
        limit = LARGEST_RECORD // MEGABYTE
        raise BadRecord(tr("Cannot save {name}: the record is over {limit} MB.", name=name, limit=limit))
    write_bytes(path, raw)
    return raw


def write_bytes(path: FilePath, raw: bytes) -> None:
    """Write beside the file and rename, so that a failure leaves the old one as it was."""
    name = name_of(path)
    try:
        _replace(Path(os.path.realpath(path)), raw)
    except (OSError, ValueError) as cause:
        raise BadRecord(tr("Cannot save {name}: {cause}.", name=name, cause=reason(cause))) from None


def create(path: FilePath, raw: bytes, error: type[Error]) -> None:
    """Write a file that does not exist yet."""
    name = name_of(path, error)
    try:
        file = Path(path).open("xb")  # noqa: SIM115 (only a file made here may be removed below)
        try:
            with file:
                file.write(raw)
        except OSError:
            Path(path).unlink()
            raise
    except FileExistsError:
        raise error(tr("{name} already exists, and was left as it is. Choose another name.", name=name)) from None
    except (OSError, ValueError) as cause:
        raise error(tr("Cannot write {name}: {cause}.", name=name, cause=reason(cause))) from None


def _replace(target: Path, raw: bytes) -> None:
    if target.exists() and not target.is_file():
        raise ValueError("it is a folder" if target.is_dir() else "it is not an ordinary file")
    if target.exists() and not os.access(target, os.W_OK):  # a rename would not ask
        raise ValueError("it is read-only")
    draft = target.with_name(f".mythtable-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def reason(cause: Exception) -> str:
    words = cause.strerror if isinstance(cause, OSError) and cause.strerror else str(cause)
    return words[:1].lower() + words[1:]
