"""Importing what only an extra installs."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def extra(name: str, *packages: str) -> Iterator[None]:
    """If an import in this block misses one of the extra's packages, say how to get it."""
    try:
        yield
    except ModuleNotFoundError as cause:
        if (cause.name or "").partition(".")[0] not in packages:
            raise
        raise ModuleNotFoundError(
            f"mythtable.lab.{name} needs the extra '{name}', and {cause.name} is not installed. "
            f'In Mythtable\'s folder, run: pip install ".[{name}]"',
            name=cause.name,
        ) from None
