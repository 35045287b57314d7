"""Which files a user's bot is made of, so that they can go to a cluster and a change can be noticed."""

import ast
import contextlib
from collections.abc import Iterable, Iterator
from hashlib import blake2b, file_digest
from pathlib import Path

from mythtable.core.errors import BadOption
from mythtable.core.words import printable, quote


def is_installed(path: Path) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(path.parts)


def code_files(root: Path, first: Path) -> set[Path]:
    """This file and all that it imports from under the root, at any depth, inside functions too."""
    found, waiting = set(), [first]
    while waiting:
        if (path := waiting.pop()) not in found:
            found.add(path)
            for parts in _imports(path, path.relative_to(root).parts[:-1]):
                waiting += _files_of(root, parts)
    return found


def _imports(path: Path, package: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    yield package
    with contextlib.suppress(OSError, SyntaxError, ValueError):  # importing it will say what is wrong
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (tuple(alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = package[: len(package) + 1 - node.level] if node.level else ()
                module = tuple(node.module.split(".")) if node.module else ()
                yield from ((*base, *module, alias.name) for alias in node.names)


def _files_of(root: Path, parts: tuple[str, ...]) -> list[Path]:
    if parts[:1] == ("mythtable",):
        return []
    places = [root.joinpath(*parts[:depth]) for depth in range(1, len(parts) + 1)]
    candidates = (path for place in places for path in (place / "__init__.py", place.with_name(f"{place.name}.py")))
    return [path for path in candidates if path.is_file()]


def data_files(folder: Path, patterns: object, bot: str) -> set[Path]:
    """The files that a bot's `data_files` names, in or under its own folder."""
    if isinstance(patterns, str):
        patterns = [patterns]
    if not isinstance(patterns, list | tuple) or not all(isinstance(pattern, str) for pattern in patterns):
        raise BadOption(f"The data_files of the bot {bot} should be a list of file names.")
    found = set()
    for pattern in patterns:
        inside = Path(pattern).parts and not Path(pattern).is_absolute() and ".." not in Path(pattern).parts
        matches = {path for path in folder.glob(pattern) if path.is_file()} if inside else set()
        if not matches:
            where = printable(str(folder))
            raise BadOption(f"The bot {bot} has {quote(pattern)} in data_files, but there is no such file in {where}.")
        found |= matches
    return found


def digest(root: Path, files: Iterable[Path]) -> str:
    """The same wherever the root lies."""
    whole = blake2b(digest_size=12)
    for path in sorted(files):
        with path.open("rb") as file:
            whole.update(path.relative_to(root).as_posix().encode() + file_digest(file, "sha256").digest())
    return whole.hexdigest()
