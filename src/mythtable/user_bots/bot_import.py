"""Importing a user's bot. Only a command line or a Python caller may lead here: never a file or a request."""

import contextlib
import importlib
import sys
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path
from types import ModuleType

from mythtable.user_bots.bot_files import code_files

_neighbours: set[str] = set()  # the modules that came from beside a bot's file


def import_file(path: Path) -> ModuleType:
    """Run the file afresh, with its folder on the path as if it were a script."""
    root = path.parent
    files = code_files(root, path)
    names = {file.relative_to(root).parts[0].removesuffix(".py") for file in files}
    # Two versions of a bot often have a helper of the same name, and each must get its own.
    for name in [name for name in sys.modules if name.partition(".")[0] in names & _neighbours]:
        del sys.modules[name]
    _neighbours.update(names - sys.modules.keys())
    module = ModuleType(f"_bot_{blake2b(bytes(path), digest_size=6).hexdigest()}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    with _first_on_path(root):
        exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), module.__dict__)
    return module


def import_module(name: str, root: Path) -> ModuleType:
    with _first_on_path(root):
        return importlib.import_module(name)


@contextlib.contextmanager
def _first_on_path(root: Path) -> Iterator[None]:
    """Afterwards the folder comes last, where it serves late imports and shadows nothing."""
    sys.path.insert(0, str(root))
    importlib.invalidate_caches()
    try:
        yield
    finally:
        with contextlib.suppress(ValueError):
            sys.path.remove(str(root))
        add_to_path(root)


def add_to_path(root: Path) -> None:
    if str(root) not in sys.path:
        sys.path.append(str(root))
