"""Worker processes give way to people, ignore Ctrl-C, and never outlive their parent."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import parent_process, resource_tracker


def become_worker(niceness: int, wait_for_the_end: Callable[[], object] | None = None) -> None:
    parent = parent_process()
    assert parent
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and the parent stops us in order
    if hasattr(os, "nice"):
        os.nice(niceness)

    def leave() -> None:
        with suppress(EOFError, OSError):
            (wait_for_the_end or parent.join)()
        os._exit(0)

    threading.Thread(target=leave, daemon=True).start()


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A worker that is started meanwhile inherits this, and so is deaf to Ctrl-C even while it is importing."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it would unblock the signal again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
