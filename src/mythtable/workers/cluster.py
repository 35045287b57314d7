"""Playing games on a Dask cluster. Dask plays a lost batch again, and a game is the same wherever it is played."""

import contextlib
import logging
import pickle
import queue
import secrets
import time
import warnings
from collections.abc import Callable, Generator, Iterator
from importlib import import_module
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import Any

from mythtable.core.errors import BadOption, Error
from mythtable.core.words import printable, quote
from mythtable.workers.cluster_task import dismiss, play_batch
from mythtable.workers.games import Number, Outcome, Schedule

INSTALL = "pip install '.[dask]' in Mythtable's folder"
_CONNECT_SECONDS = 5
_BATCH_SECONDS = 1.0  # long enough to hide the scheduler's cost, and little to lose
_LARGEST_BATCH = 50
_LARGEST_ENCLOSED = 100_000  # bytes
_BATCHES_A_THREAD = 3
_CENSUS_SECONDS = 2
# They log tracebacks of Ctrl-C and of a lost scheduler, which are reported here in a sentence.
_NOISY_LOGGERS = ("distributed", "distributed.client", "tornado.application")


def play_on_cluster(
    unpack: Callable[[Path], Schedule[Outcome]], numbers: Iterator[Number], address: str, tell: Callable[[str], None]
) -> Generator[Outcome, None, None]:
    """Each process that plays first calls `unpack`, with an empty folder of its own."""
    parcel, run = pickle.dumps((version("mythtable"), pickle.dumps(unpack))), secrets.token_hex(8)
    running: set[Any] = set()
    with _connected(address) as client:
        try:
            _check_installed(client)
            yield from _play(client, run, parcel, numbers, running, tell)
        except Error:
            raise
        except Exception as cause:
            if client.status != "running" or isinstance(cause, OSError):
                raise Error(f"Lost the Dask scheduler at {printable(address)}.") from None
            raise Error(f"The cluster failed: {type(cause).__name__}: {printable(str(cause))[:500]}") from cause
        finally:
            if client.status == "running":
                with contextlib.suppress(Exception):
                    client.cancel(running)
                    client.run(dismiss, run, on_error="ignore", callback_timeout=_CONNECT_SECONDS)


@contextlib.contextmanager
def _connected(address: str) -> Iterator[Any]:
    if not isinstance(address, str) or ":" not in address:
        raise BadOption(f"A cluster is its scheduler's address, such as tcp://HOST:8786, not {quote(address)}.")
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise BadOption(f"A cluster needs Dask, the extra 'dask'. To install it, run {INSTALL}.") from None
    with contextlib.ExitStack() as quiet:
        for logger in map(logging.getLogger, _NOISY_LOGGERS):
            quiet.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL + 1)
        try:
            client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except ValueError as cause:
            raise BadOption(f"{quote(address)} is not a scheduler's address: {printable(str(cause))}.") from None
        except Exception:
            waited = f"none answered within {_CONNECT_SECONDS} seconds"
            raise Error(f"Cannot reach a Dask scheduler at {printable(address)}: {waited}.") from None
        try:
            yield client
        finally:
            with contextlib.suppress(Exception):
                client.close(timeout=_CONNECT_SECONDS)


def _check_installed(client: Any) -> None:
    """Ask with a function of the standard library, which a machine without Mythtable can run."""
    wanted = version("mythtable")
    found = {f"worker {name}": answer for name, answer in client.run(version, "mythtable", on_error="return").items()}
    try:
        found["scheduler"] = client.run_on_scheduler(version, "mythtable")
    except ImportError:
        found["scheduler"] = None
    for machine, answer in found.items():
        if answer != wanted and not isinstance(answer, OSError):  # a worker may just have left
            has = f"Mythtable {answer}" if isinstance(answer, str) else "no Mythtable"
            raise Error(f"The Dask {machine} has {has}. Install Mythtable {wanted} on every machine of the cluster.")


def _play(
    client: Any, run: str, parcel: bytes, numbers: Iterator[Number], running: set[Any], tell: Callable[[str], None]
) -> Iterator[Any]:
    # Dask sends a task to where its data is, so a small parcel travels with each batch and the batches spread at once.
    shared: Any = parcel
    if len(parcel) > _LARGEST_ENCLOSED:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            # A task, not scattered data: the scheduler can make it again when the workers that held it die.
            shared = client.submit(bytes, parcel, key=f"mythtable-bots-{run}")
    finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
    size, threads, census = 1, 1, 0.0
    while True:
        if time.monotonic() >= census:
            if client.status != "running":
                raise ConnectionError
            before, threads = threads, sum(client.nthreads().values())
            census = time.monotonic() + _CENSUS_SECONDS
            if before and not threads:
                tell("The cluster has no workers. Waiting for one; Ctrl-C stops.")
        while len(running) < _BATCHES_A_THREAD * max(1, threads) and (batch := list(islice(numbers, size))):
            future = client.submit(play_batch, run, shared, batch, key=(f"mythtable-games-{run}", str(batch[0])))
            future.add_done_callback(finished.put)
            running.add(future)
        if not running:
            return
        try:
            future = finished.get(timeout=0.5)
            results, seconds = future.result(timeout=_CONNECT_SECONDS)
        except queue.Empty:
            continue
        except TimeoutError:  # its worker died holding the result, and it is being played again
            finished.put(future)
            continue
        running.remove(future)
        future.release()
        size = max(1, min(_LARGEST_BATCH, 2 * size, int(_BATCH_SECONDS * len(results) / max(seconds, 1e-6))))
        for result in results:
            if isinstance(result, Error):
                raise result
            yield result
