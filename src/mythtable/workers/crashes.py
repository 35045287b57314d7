"""Finding out whose code ended a worker process, or hung where no signal could reach it.

Work marks the stretches in which it runs somebody's code. During an inquiry each mark goes to a file, which outlives
the process, and so does Python's account of a crash.
"""

import faulthandler
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from mythtable.workers.process import WorkerDied

_MARK = "\0"
_LONGEST_TRACE = 8000


@dataclass(frozen=True)
class Crash:
    step: int
    how: str | None  # the process ended, as in "signal 11"; None if it was ended for taking too long
    trace: str


@dataclass
class Inquiry:
    log: Path
    known: dict[int, Crash] = field(default_factory=dict)  # by who caused it

    def culprit(self, death: WorkerDied) -> tuple[int, Crash] | None:
        """Who was running when the process ended, if anybody was."""
        mark, _, trace = self.log.read_text(errors="replace").rpartition(_MARK)[2].partition("\n")
        if not mark:
            return None
        who, step = map(int, mark.split())
        return who, Crash(step, None if trace.startswith("Timeout") else str(death), trace[:_LONGEST_TRACE].strip())


@contextmanager
def new_inquiry() -> Iterator[Inquiry]:
    with tempfile.TemporaryDirectory(prefix="mythtable-crash-", ignore_cleanup_errors=True) as folder:
        (log := Path(folder, "log")).touch()
        yield Inquiry(log)


# The rest runs in a worker.


@dataclass(frozen=True)
class Watch:
    known: dict[int, Crash]
    file: int

    @contextmanager
    def running(self, who: int, step: int, seconds: float) -> Iterator[None]:
        """After so many seconds the process ends, by a thread that needs no turn at the interpreter's lock."""
        os.write(self.file, f"{_MARK}{who} {step}\n".encode())
        faulthandler.dump_traceback_later(seconds, exit=True, file=self.file)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()
            os.write(self.file, f"{_MARK}\n".encode())


_watch: Watch | None = None


def current_watch() -> Watch | None:
    """None in a process that must not be ended, such as the user's own."""
    return _watch


@contextmanager
def watching(inquiry: Inquiry | None) -> Iterator[None]:
    global _watch
    with Path(inquiry.log if inquiry else os.devnull).open("wb", buffering=0) as file:
        _watch = Watch(inquiry.known if inquiry else {}, file.fileno())
        if inquiry:
            faulthandler.enable(file)
        try:
            yield
        finally:
            _watch = None
            faulthandler.enable(2)
