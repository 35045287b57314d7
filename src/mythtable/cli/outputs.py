"""Choosing the file that a command will make, before its work and never over another."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from mythtable.core.errors import BadOption
from mythtable.core.io.files import create, name_of, reason, unused_paths
from mythtable.core.messages import tr
from mythtable.core.words import file_stem


def output_path(given: Path | None, stem: str, suffix: str) -> Path:
    """The given file, or else the first free name with this stem. Raises now if it could not be written later."""
    if given is None:
        given = free_path(Path(file_stem(stem) + suffix))
    elif given.suffix.lower() != suffix:
        fault = tr("--out names a file that ends in {suffix}, and {file} does not.", suffix=suffix, file=name_of(given))
        raise BadOption(fault)
    create(given, b"", BadOption)
    given.unlink()
    return given


def output_folder(given: Path | None, stem: str) -> Path:
    """The given folder, which must be new or empty, or else the first free name with this stem."""
    if given is None:
        name = file_stem(stem)
        given = next(unused_paths(Path(), f"{name}-", "", first=2)) if os.path.lexists(name) else Path(name)
    if os.path.lexists(given) and not _is_empty_folder(given):
        raise BadOption(tr("{name} already exists, and was left as it is. Choose another name.", name=name_of(given)))
    return given


def write_folder(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """All of the files, or none."""
    is_new, written = not os.path.lexists(folder), []
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as cause:
        raise BadOption(tr("Cannot write {name}: {cause}.", name=name_of(folder), cause=reason(cause))) from None
    try:
        for name, raw in files:
            create(folder / name, raw, BadOption)
            written.append(folder / name)
    except BaseException:
        with suppress(OSError):
            for path in written:
                path.unlink()
            if is_new:
                folder.rmdir()
        raise


def _is_empty_folder(path: Path) -> bool:
    try:
        return not any(path.iterdir())
    except OSError:
        return False


def write_output(path: Path, raw: bytes) -> Path:
    """Make the file, under the next free name if its own was taken during the work."""
    create(free := free_path(path), raw, BadOption)
    return free


def free_path(path: Path) -> Path:
    return next(unused_paths(path.parent, f"{path.stem}-", path.suffix, first=2)) if os.path.lexists(path) else path
