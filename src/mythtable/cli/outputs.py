"""Choosing the file that a command will make, before its work and never over another."""

import itertools
import os
import re
from pathlib import Path

from mythtable.core.errors import BadOption
from mythtable.core.files import create, name_of


def output_path(given: Path | None, stem: str, suffix: str, folder: Path = Path()) -> Path:
    """The given file, or else the first free name with this stem. Raises now if it could not be written later."""
    if given is None:
        stem = re.sub(r'[<>:"/\\|?*]', "-", stem)
        paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in itertools.count(1))
        given = next(path for path in paths if not os.path.lexists(path))
    elif given.suffix.lower() != suffix:
        raise BadOption(f"--out names a file that ends in {suffix}, and {name_of(given)} does not.")
    create(given, b"", BadOption)
    given.unlink()
    return given
