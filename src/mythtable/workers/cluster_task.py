"""What runs on a Dask worker.

Games are played in a pool of child processes, as on one machine. So a worker's threads do not share one interpreter
lock, a time limit can stop a bot, and no user's code is left in a worker that outlives the run.
"""

import pickle
import tempfile
import threading
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mythtable.core.errors import Error
from mythtable.workers.games import Number, play_in, pool_for_games
from mythtable.workers.pool import Pool

_IDLE_SECONDS = 30  # then a pool is closed, since a client that was killed cannot ask for that
_MOST_PROCESSES = 512  # they start as they are needed, so there are only as many as the worker has threads


@dataclass
class _Run:
    pool: Pool
    batches: int = 0  # under way
    timer: threading.Timer | None = None


_lock = threading.Lock()
_runs: dict[str, _Run] = {}
_dismissed: deque[str] = deque(maxlen=100)  # a batch that was already on its way must not start a new pool


def play_batch(run: str, parcel: bytes, numbers: list[Number]) -> tuple[list[Any], float]:
    """The outcomes, up to a refusal, and the seconds that they took."""
    results, start = [], time.perf_counter()
    try:
        with _pool_of(run, parcel) as pool:
            for number in numbers:
                results.append(play_in(pool, number))
    except CancelledError:
        results.append(Error("The run was stopped."))
    except Error as refusal:
        results.append(refusal)
    return results, time.perf_counter() - start


def dismiss(run: str) -> None:
    with _lock:
        _dismissed.append(run)
        if ended := _runs.pop(run, None):
            threading.Thread(target=ended.pool.close).start()  # this is the worker's event loop, which must not wait


@contextmanager
def _pool_of(name: str, parcel: bytes) -> Iterator[Pool]:
    with _lock:
        if name in _dismissed:
            raise CancelledError
        if name not in _runs:
            folder = tempfile.mkdtemp(prefix="mythtable-bot-")
            _runs[name] = _Run(pool_for_games(_MOST_PROCESSES, partial(_unpack, parcel, folder), folder))
        run = _runs[name]
        run.batches += 1
        if run.timer:
            run.timer.cancel()
    try:
        yield run.pool
    finally:
        with _lock:
            run.batches -= 1
            if not run.batches:
                run.timer = threading.Timer(_IDLE_SECONDS, _close_if_idle, [name])
                run.timer.daemon = True
                run.timer.start()


def _close_if_idle(name: str) -> None:
    with _lock:
        if name not in _runs or _runs[name].batches:
            return
        run = _runs.pop(name)
    run.pool.close()


def _unpack(parcel: bytes, folder: str) -> Any:
    wanted, pickled = pickle.loads(parcel)
    if wanted != version("mythtable"):
        raise Error(f"A worker has Mythtable {version('mythtable')}, and this run needs {wanted}.")
    return pickle.loads(pickled)(Path(tempfile.mkdtemp(dir=folder)))
