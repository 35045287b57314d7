"""The conditions in which a search runs fastest."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from mythtable.core.learning.network import one_thread


@contextmanager
def search_conditions() -> Iterator[None]:
    """One core, and no garbage collector: a tree has no cycles, and tracing it would take two fifths of the time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        with one_thread():
            yield
    finally:
        if collecting:
            gc.enable()
