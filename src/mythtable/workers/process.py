"""A process that plays games, and the handle that its parent keeps.

It is not made with `multiprocessing`, so a user's script needs no `__main__` guard, a Dask worker may have one,
and it has a process group of its own from its first instant, where Ctrl-C does not reach it.
"""

import contextlib
import json
import os
import pickle
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import traceback
from importlib.metadata import version
from pathlib import Path
from typing import IO, Any, Generic, NoReturn, Protocol, TypeVar, cast

from mythtable.core.errors import BadOption, Error
from mythtable.user_bots.entrants import Entrant

_START = f"import json, sys; sys.path[:] = json.loads(sys.argv.pop()); from {__name__} import serve; serve()"
_GRACE = 2  # seconds for a worker to leave by itself


Result_co = TypeVar("Result_co", covariant=True)


class Schedule(Protocol[Result_co]):
    """Numbered games that any process can play, such as a tournament's."""

    @property
    def bots(self) -> tuple[Entrant, ...]: ...

    def play(self, number: int) -> Result_co: ...


class GameFailed(Error):
    """A game that cannot be played to its end even by a stand-in."""

    def __init__(self, message: str, number: int = 0) -> None:
        super().__init__(message)
        self.number = number


def pack(tournament: Schedule[object], with_files: bool = False) -> bytes:
    """All that a worker needs. One on another machine needs the bots' files too."""
    try:
        files = [
            {name: (bot.root / name).read_bytes() for name in bot.files} if with_files and bot.root else None
            for bot in tournament.bots
        ]
    except OSError as cause:
        raise BadOption(f"Cannot read {cause.filename}: {cause.strerror}.") from None
    return pickle.dumps((version("mythtable"), pickle.dumps(tournament), files))


class Worker(Generic[Result_co]):
    """One thread plays through it, and any may close it."""

    def __init__(self, parcel: bytes) -> None:
        self._parcel = parcel
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._lock = threading.Lock()

    def play(self, number: int) -> Result_co:
        status = None
        for _ in range(2):  # the first death may have nothing to do with the game
            try:
                answer = self._ask(number)
            except (EOFError, OSError, ValueError, pickle.UnpicklingError):
                status = self._end()
                continue
            if isinstance(answer, Error):
                raise answer
            return cast("Result_co", answer)
        how = f"signal {-status}" if status and status < 0 else f"status {status}"
        raise GameFailed(f"Game {number} ended its process twice ({how}): a bot crashes or runs out of memory.", number)

    def _ask(self, number: int) -> object:
        with self._lock:
            if self._closed:
                raise Error("The run was stopped.")
            fresh = self._process is None
            process = self._process = self._process or _spawn()
        assert process.stdin
        assert process.stdout
        if fresh:
            _send(process.stdin, self._parcel)
        _send(process.stdin, number)
        return pickle.load(process.stdout)

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._end()

    def _end(self) -> int | None:
        with self._lock:
            process, self._process = self._process, None
        if process is None:
            return None
        assert process.stdin
        assert process.stdout
        with contextlib.suppress(OSError):
            process.stdin.close()
        try:
            process.wait(_GRACE)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()
        process.stdout.close()
        return process.returncode


def _spawn() -> "subprocess.Popen[bytes]":
    apart: dict[str, Any] = {"process_group": 0}
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    command = [sys.executable, "-P", "-c", _START, json.dumps([str(entry) for entry in sys.path])]
    try:
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **apart)
    except OSError as cause:
        raise Error(f"Cannot start a worker process: {cause.strerror}. Try fewer jobs.") from None


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def serve() -> NoReturn:
    """The worker's side. It leaves as soon as its parent does, even in mid-game."""
    orders, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a bot prints or reads must stay out of the pipes.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    scratch: list[Path] = []

    def leave() -> NoReturn:
        for folder in scratch:
            shutil.rmtree(folder, ignore_errors=True)
        if hasattr(os, "killpg") and os.getpgrp() == os.getpid():
            os.killpg(os.getpid(), signal.SIGKILL)  # with any process that a bot has started
        os._exit(0)

    def listen() -> None:
        try:
            while True:
                inbox.put(pickle.load(orders))
        finally:
            leave()

    threading.Thread(target=listen, daemon=True).start()
    parcel, tournament = inbox.get(), None
    while True:
        number = inbox.get()
        answer: object
        try:
            tournament = tournament or _unpack(parcel, scratch)
            answer = tournament.play(number)
        except Error as refusal:
            answer = refusal
        except BaseException:
            answer = GameFailed(f"Game {number} failed.\n{traceback.format_exc()}", number)
        try:
            _send(answers, answer)
        except OSError:
            leave()


def _unpack(parcel: bytes, scratch: list[Path]) -> Schedule[object]:
    wanted, pickled, files = pickle.loads(parcel)
    if wanted != version("mythtable"):
        raise Error(f"A worker has Mythtable {version('mythtable')}, and this run needs {wanted}.")
    tournament: Schedule[object] = pickle.loads(pickled)
    homes: dict[Path, Path] = {}
    for bot, contents in zip(tournament.bots, files, strict=True):
        if contents is None or bot.root is None or bot.root in scratch:
            continue
        if bot.root not in homes:
            scratch.append(Path(tempfile.mkdtemp(prefix="mythtable-bot-")))
            homes[bot.root] = scratch[-1]
        bot.root = homes[bot.root]
        for name, content in contents.items():
            (bot.root / name).parent.mkdir(parents=True, exist_ok=True)
            (bot.root / name).write_bytes(content)
    return tournament
