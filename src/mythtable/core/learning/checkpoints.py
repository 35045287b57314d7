"""A folder that holds a training run so far. Each file is whole or not there, and none of them is ever run as code."""

import io
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from mythtable.core.errors import BadOption, BadRecord
from mythtable.core.io.files import name_of, read_json, reason, write_bytes, write_json
from mythtable.core.words import printable

Arrays: TypeAlias = dict[str, NDArray[Any]]

_SETTINGS = "training.json"
_ELSEWHERE = "Delete it, or choose another --out."


def numbered(name: str, arrays: list[NDArray[Any]]) -> Arrays:
    return {f"{name} {number}": array for number, array in enumerate(arrays)}


def listed(name: str, arrays: Arrays) -> list[NDArray[Any]]:
    """What `numbered` was given."""
    return [array for label, array in arrays.items() if label.rpartition(" ")[0] == name]


class Checkpoints:
    """It refuses a folder that holds another run, or anything else."""

    def __init__(self, folder: Path, settings: Mapping[str, object]) -> None:
        self.folder = folder
        name = name_of(folder)
        try:
            folder.mkdir(exist_ok=True)
            others = [path for path in folder.iterdir() if not path.name.startswith(".")]
        except OSError as cause:
            raise BadOption(f"Cannot keep the training in {name}: {reason(cause)}.") from None
        if not others:
            write_json(folder / _SETTINGS, settings)
        saved = read_json(folder / _SETTINGS) if (folder / _SETTINGS).exists() else None
        if not isinstance(saved, dict):
            raise BadOption(f"{name} holds files that are not a training run's. Choose another --out.")
        for setting, wanted in settings.items():
            if saved.get(setting) != wanted:
                difference = f"its {setting} is {printable(str(saved.get(setting)))}, not {wanted}"
                raise BadOption(f"{name} holds another training run: {difference}. {_ELSEWHERE}")

    def save(self, name: str, arrays: Arrays) -> None:
        file = io.BytesIO()
        np.savez_compressed(file, allow_pickle=False, **arrays)
        write_bytes(self._path(name), file.getvalue())

    def load(self, name: str) -> Arrays | None:
        path = self._path(name)
        try:
            with path.open("rb") as file, np.load(file) as arrays:
                return dict(arrays)
        except FileNotFoundError:
            return None
        except (OSError, ValueError, EOFError, BadZipFile, zlib.error):
            raise BadRecord(f"{name_of(path)} is damaged. Delete its folder to start again.") from None

    def drop(self, name: str) -> None:
        with suppress(OSError):
            self._path(name).unlink()

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.npz"


def clear(folder: Path) -> None:
    """Remove a finished run. What somebody else has put in its folder stays."""
    with suppress(OSError):
        for pattern in ("games-*.npz", "trainer.npz", ".mythtable-*.tmp", _SETTINGS):
            for path in folder.glob(pattern):
                path.unlink()
        folder.rmdir()
