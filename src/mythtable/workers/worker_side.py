"""What runs inside a worker process. It is imported before the priority is lowered, so it imports little."""

import faulthandler
import gc
import multiprocessing
import os
import pickle
import shutil
import signal
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from multiprocessing.connection import Connection
from typing import Any


@dataclass(frozen=True)
class Settings:
    niceness: int
    memory: int | None
    folder: str | None


_parent: Connection
_shared = b""


@cache
def shared() -> Any:
    """What the pool's `shared` function makes. Each worker makes it once, when its work first asks."""
    return pickle.loads(_shared)()


def report(*news: object) -> None:
    """Have the pool's `on_report` called with these arguments."""
    _parent.send(news)


def begin(parent: Connection, settings: Settings, environment: dict[str, str | None]) -> None:
    global _parent, _shared
    # The parent hears Ctrl-C, and stops its workers. Unlike SIG_IGN, this is not passed on to a bot's own processes.
    signal.signal(signal.SIGINT, lambda *_: None)
    faulthandler.enable()  # so that a crash in compiled code leaves its trace
    multiprocessing.set_start_method(None, force=True)  # a bot's own processes start in the usual way, not in loky's
    restore(environment)
    gc.set_threshold(20_000)  # a search makes many objects and few cycles, and looking for those took 7% of its time
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        os.setpgid(0, 0)
        os.nice(settings.niceness)
    if sys.platform == "linux" and settings.memory:
        import resource

        if not 0 <= resource.getrlimit(resource.RLIMIT_AS)[0] <= settings.memory:
            resource.setrlimit(resource.RLIMIT_AS, (settings.memory, settings.memory))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(EOFError, OSError):
        _parent, _shared = parent, parent.recv_bytes()
    threading.Thread(target=_end_with, args=[parent, settings.folder], daemon=True).start()


def restore(environment: dict[str, str | None]) -> None:
    for name, value in environment.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value


def _end_with(parent: Connection, folder: str | None) -> None:
    with suppress(EOFError, OSError):
        parent.recv_bytes()  # it sends nothing more, so this waits until it has gone
    if folder:
        shutil.rmtree(folder, ignore_errors=True)
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)  # with any process that a bot has started
    os._exit(0)
