"""Importing the compiled modules from the folder that `./run` names in `MYTHTABLE_ENGINE`, and the rest as usual.

Each process checks for itself that the folder was made from its own source and by its own Python. So a worker that
starts after an edit is plain. `building/engine_cache.py` makes and removes these folders.
"""

import hashlib
import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

LISTING = "modules.txt"  # of the compiled files. Whoever uses them holds a shared lock on it.
_UNSEEN = ("cli", "server", "web", "__pycache__")  # the import rules keep these from the compiler


def fingerprint(package: Path = Path(__file__).parent) -> str:
    """Plain modules count too, since the compiler copies their constants and trusts their types."""
    digest = hashlib.sha256(f"{sys.version} {EXTENSION_SUFFIXES}".encode())
    for folder, inner, names in os.walk(package):
        place = Path(folder).relative_to(package)
        inner[:] = sorted(name for name in inner if place.parts or name not in _UNSEEN)
        for name in sorted(names):
            if name.endswith(".py") and name[:-3].isidentifier():  # not an editor's lock file
                source = Path(folder, name).read_bytes()
                digest.update(f"{place}/{name} {len(source)} ".encode() + source)
    return digest.hexdigest()[:20]


def compiled_files(build: Path) -> dict[str, Path]:
    """Each compiled module's file, or none unless all are there."""
    try:
        names = (build / LISTING).read_text(encoding="utf-8").split()
    except OSError:
        return {}
    files = {name.partition(".")[0].replace("/", "."): build / name for name in names}
    return files if all(file.is_file() for file in files.values()) else {}


class _Finder:
    def __init__(self, files: dict[str, Path]) -> None:
        self._files = files

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return spec_from_file_location(name, self._files[name]) if name in self._files else None


def use(folder: str) -> None:
    """Use all of this build or, if it does not fit, none of it."""
    build = Path(folder).absolute()
    if sys.platform == "win32" or not build.name.endswith(fingerprint()):
        return
    import fcntl

    try:
        # It stays open until the process ends, because a module may first be imported hours from now.
        fcntl.flock(os.open(build / LISTING, os.O_RDONLY), fcntl.LOCK_SH)
    except OSError:
        return
    sys.meta_path.insert(0, _Finder(compiled_files(build)))
