"""The processes in which bots think: they give way to people, ignore Ctrl-C, and never outlive the server."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


def become_worker(wait_for_the_end: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and the server stops us in order
    if hasattr(os, "nice"):
        os.nice(5)

    def leave() -> None:
        with suppress(EOFError, OSError):
            wait_for_the_end()
        os._exit(0)

    threading.Thread(target=leave, daemon=True).start()


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A worker that is started meanwhile inherits this, and so is deaf to Ctrl-C even while it is importing."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
