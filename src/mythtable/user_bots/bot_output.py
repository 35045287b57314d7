"""What a bot prints. It is passed on up to a limit for each decision, and no longer once the bot has passed that."""

import contextlib
import os
import select
import sys
import threading
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TextIO, cast

from mythtable.core.messages import tr
from mythtable.user_bots.checked_bot import BotFault

MOST_OUTPUT = 1 << 20
FLOODED = tr("printed over 1 MB for one decision")

_STANDARD = (1, 2)  # the file descriptors of output and errors


class _Flood(BaseException):
    """Not an Exception, which a bot may well catch."""


@dataclass
class Meter:
    written: int = 0  # for this decision
    muted: bool = False

    @property
    def flooded(self) -> bool:
        return self.written > MOST_OUTPUT

    def admits(self, size: int) -> bool:
        self.written += size
        self.muted |= self.flooded
        return not self.muted


def pass_on(text: str) -> None:
    """To standard error, past the pipe of whichever bot is running."""
    with contextlib.suppress(OSError, ValueError):
        print(text, end="", file=_real_errors or sys.__stderr__, flush=True)


@contextlib.contextmanager
def output_limited(bot: str, in_worker: bool) -> Iterator[None]:
    """Raises `BotFault` at a flood. In a worker it also counts what compiled code and child processes write."""
    if threading.current_thread() is not threading.main_thread():  # the streams are the whole process's
        yield
        return
    meter = _meters[bot] if in_worker else Meter()
    meter.written = 0
    try:
        with (
            _piped(bot) if in_worker and sys.platform != "win32" else contextlib.nullcontext(),
            contextlib.redirect_stdout(cast(TextIO, _Metered(sys.stdout, meter))),
            contextlib.redirect_stderr(cast(TextIO, _Metered(sys.stderr, meter))),
        ):
            yield
    except (_Flood, BotFault):  # a full pipe is closed, and the bot may have failed at that
        if not meter.flooded:
            raise
    if meter.flooded:
        raise BotFault(FLOODED)


class _Metered:
    """Stands in for one of Python's own streams, and stops a flood at once."""

    def __init__(self, stream: TextIO, meter: Meter) -> None:
        self._stream, self._meter = stream, meter

    def write(self, text: str) -> int:
        if self not in (sys.stdout, sys.stderr):  # a logger has kept it
            return self._stream.write(text)
        if self._meter.admits(len(text)):
            (_real_errors or self._stream).write(text)  # in a pipe, the last words before a crash would be lost
        elif self._meter.flooded:
            raise _Flood
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


# The rest runs in a worker.


class _Pipe:
    """Stands in for the standard file descriptors. It is closed at a flood, which makes the writer fail."""

    def __init__(self, meter: Meter) -> None:
        self._meter, self._lock = meter, threading.Lock()
        self._exit, self.entry = os.pipe()
        self.spent = False
        os.set_blocking(self._exit, False)
        if sys.platform == "linux":
            import fcntl

            with contextlib.suppress(OSError):  # code that holds the interpreter's lock must not wait for our thread
                fcntl.fcntl(self.entry, fcntl.F_SETPIPE_SZ, MOST_OUTPUT)
        threading.Thread(target=self._relay, daemon=True).start()

    def drain(self) -> None:
        with self._lock, contextlib.suppress(BlockingIOError):
            while not self.spent:
                chunk = os.read(self._exit, 1 << 16)
                if self._meter.admits(len(chunk)):
                    pass_on(chunk.decode(errors="replace"))
                self.spent = self._meter.flooded or not chunk

    def _relay(self) -> None:
        while not self.spent:
            select.select([self._exit], [], [])
            self.drain()
        os.close(self._exit)


_meters: defaultdict[str, Meter] = defaultdict(Meter)
_pipes: dict[str, _Pipe] = {}  # one for each bot, so that none is blamed for another's child process
_real_errors: TextIO | None = None


@contextlib.contextmanager
def _piped(bot: str) -> Iterator[None]:
    global _real_errors
    _real_errors = _real_errors or os.fdopen(os.dup(2), "w", buffering=1, errors="backslashreplace")
    if bot in _pipes and _pipes[bot].spent:
        os.close(_pipes.pop(bot).entry)
    pipe = _pipes[bot] = _pipes.get(bot) or _Pipe(_meters[bot])
    before = [os.dup(number) for number in _STANDARD]
    try:
        for number in _STANDARD:
            os.dup2(pipe.entry, number)
        yield
    finally:
        for number, kept in zip(_STANDARD, before, strict=True):
            os.dup2(kept, number)
            os.close(kept)
        pipe.drain()
        _real_errors.flush()
