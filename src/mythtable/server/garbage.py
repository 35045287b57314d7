"""When Python's garbage collector runs. It stops every table: with 2,000 of them, a full collection takes a second.

So a full one waits for a quiet moment, unless memory has grown too far. Python itself counts only objects, however
large they are. Under heavy load even young objects wait: moves leave no cycles, and the search for some would take
0.1 ms a move, in pauses of 20 ms or more.
"""

import gc
import threading
import time
from typing import Final

import psutil

from mythtable.core.io.files import MEGABYTE

_YOUNG: Final = 6000  # new objects; more than the moves of one commit make and drop again
_YOUNG_BEFORE_FULL: Final = 1500  # collections
# How far memory may grow after a full collection, if the server is quiet and if it is not.
_GROWTH_IF_QUIET: Final = 32 * MEGABYTE
_MOST_GROWTH: Final = min(1000 * MEGABYTE, psutil.virtual_memory().total // 8)
_LOOK_SECONDS: Final = 10
_QUIET_SHARE: Final = 0.05  # of a core
_HEAVY_SHARE: Final = 0.5


def collect_seldom() -> None:
    """For a server's own process, once it has started."""
    gc.freeze()
    gc.set_threshold(_YOUNG, _YOUNG_BEFORE_FULL, 1)
    threading.Thread(target=_watch, name="garbage", daemon=True).start()


def collect_if_grown(memory: int, quiet: bool) -> int:
    """`memory` is the least that the process has held since the last full collection. Returns that as it is now."""
    if _memory() - memory < (_GROWTH_IF_QUIET if quiet else _MOST_GROWTH):
        return min(memory, _memory())
    gc.collect()
    return _memory()


def suit_load(share: float) -> None:
    """Only quiet ends the wait, since the next collection must look at all that was made meanwhile."""
    if share > _HEAVY_SHARE:
        gc.disable()
    elif share < _QUIET_SHARE:
        gc.enable()


def _watch() -> None:
    memory = _memory()
    while True:
        before = time.process_time()
        time.sleep(_LOOK_SECONDS)
        share = (time.process_time() - before) / _LOOK_SECONDS
        memory = collect_if_grown(memory, quiet=share < _QUIET_SHARE)
        suit_load(share)


def _memory() -> int:
    return psutil.Process().memory_info().rss
