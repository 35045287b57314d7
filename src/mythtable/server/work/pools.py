"""The sizes and priorities of the server's pools. Each kind of work has its own, and so never waits for another."""

import os
from typing import Final

from mythtable.workers.pool import Pool

# How far a worker gives way: quick bots and hints, `master`, and long jobs.
LOW, LOWER, LOWEST = 5, 10, 19
_MOST_WORKERS: Final = 4


def size_for(share_of_cores: float) -> int:
    return max(1, min(_MOST_WORKERS, int(share_of_cores * (os.cpu_count() or 1))))


def pool_for(share_of_cores: float, niceness: int, tries: int = 1) -> Pool:
    return Pool(size_for(share_of_cores), tries=tries, niceness=niceness)
