"""Ctrl-C, a kill and a closed terminal, which all stop a command in the same way."""

import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def on_stop(handler: Callable[..., object] = signal.default_int_handler) -> Iterator[None]:
    with ExitStack() as handlers:
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            if number and (name == "SIGINT" or signal.getsignal(number) != signal.SIG_IGN):  # as under nohup
                handlers.callback(signal.signal, number, signal.signal(number, handler))
        yield


class Interrupter:
    """A handler for `on_stop`. It raises KeyboardInterrupt once, and not while it is `busy`."""

    def __init__(self) -> None:
        self.busy = self._asked = False

    def __call__(self, *_: object) -> None:
        self._asked = True
        if not self.busy:
            self.busy = True
            raise KeyboardInterrupt

    @contextmanager
    def undisturbed(self) -> Iterator[None]:
        """Hold a stop back until the block has ended, so that it never finds a move or a count half made."""
        self.busy = True
        try:
            yield
        finally:
            self.busy = self._asked
        if self._asked:
            raise KeyboardInterrupt
