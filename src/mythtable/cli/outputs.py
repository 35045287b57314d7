"""Choosing the file that a command will make, before its work and never over another."""

import os
import re
from pathlib import Path

from mythtable.core.errors import BadOption
from mythtable.core.io.files import create, name_of, unused_paths
from mythtable.core.messages import tr


def output_path(given: Path | None, stem: str, suffix: str) -> Path:
    """The given file, or else the first free name with this stem. Raises now if it could not be written later."""
    if given is None:
        given = _free(Path(re.sub(r'[<>:"/\\|?*]', "-", stem) + suffix))
    elif given.suffix.lower() != suffix:
        fault = tr("--out names a file that ends in {suffix}, and {file} does not.", suffix=suffix, file=name_of(given))
        raise BadOption(fault)
    create(given, b"", BadOption)
    given.unlink()
    return given


def write_output(path: Path, raw: bytes) -> Path:
    """Make the file, under the next free name if its own was taken during the work."""
    create(free := _free(path), raw, BadOption)
    return free


def _free(path: Path) -> Path:
    return next(unused_paths(path.parent, f"{path.stem}-", path.suffix, first=2)) if os.path.lexists(path) else path
