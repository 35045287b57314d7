"""A bot in any language: a program that reads and writes lines of JSON. docs/bots.md has the protocol."""

import contextlib
import json
import subprocess
import threading
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import IO, cast

import psutil

from mythtable.core.events import Event
from mythtable.core.game import View
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.core.words import printable, quote
from mythtable.user_bots.bot_output import FLOODED, MOST_OUTPUT, pass_on
from mythtable.user_bots.checked_bot import BotFault, Closable

PROTOCOL = 1

_LONGEST_LINE = 1 << 16
_LONGEST_TRACE = 4000
_SECONDS_TO_GREET = 60
_SECONDS_TO_END = 1

_flooders: set[tuple[str, ...]] = set()  # what they print is no longer passed on


class Program(Closable):
    """One process for one seat of one game. Any fault ends it, and the next decision starts another."""

    def __init__(self, command: Sequence[str], folder: Path, seed: int) -> None:
        self._command, self._folder, self._seed = command, folder, seed
        self._child: _Child | None = None
        self._told: tuple[Event, ...] = ()
        self._unanswered = False  # its time ran out, or the user stopped the run
        self.greeting = self._start()

    def choose(self, view: View) -> str:
        if self._child is None or self._unanswered:
            self.close()
            self._start()
        history = view.history
        # After an undo, the log may have parted from what the program was told.
        told = len(self._told) if history[: len(self._told)] == self._told else 0
        question = {
            "type": "choose",
            "view": view.to_dict(),
            "moves": [move.to_dict() for move in view.moves],
            "log": {"from": told, "events": [event.to_dict() for event in history[told:]]},
        }
        self._told = history
        answer = self._ask(question)
        if not isinstance(move := answer.get("move"), str):
            raise self._fail(f'answered {quote(json.dumps(answer))}, which has no text under "move"')
        return move

    def close(self) -> None:
        if self._child:
            self._child.end(0 if self._unanswered else _SECONDS_TO_END)
            self._child = None

    def _start(self) -> Data:
        try:
            self._child = child = _Child(self._command, self._folder)
        except (OSError, ValueError) as cause:
            names = {"program": quote(self._command[0]), "cause": str(getattr(cause, "strerror", cause))}
            raise BotFault(tr("could not start {program}: {cause}", **names)) from None
        self._told = ()
        silent = tr(
            "did not answer the greeting within {seconds} s: each line needs a line break and a flush",
            seconds=_SECONDS_TO_GREET,
        )
        timer = threading.Timer(_SECONDS_TO_GREET, child.kill_for, [silent])
        timer.daemon = True
        timer.start()
        try:
            return self._ask({"type": "hello", "protocol": PROTOCOL, "seed": self._seed % (1 << 32)})
        finally:
            timer.cancel()

    def _ask(self, message: Data) -> Data:
        assert self._child
        self._unanswered = True
        line = self._child.exchange(json.dumps(message, separators=(",", ":")).encode() + b"\n")
        if len(line) > _LONGEST_LINE:
            raise self._fail(tr("wrote a line of over {size} kB", size=_LONGEST_LINE >> 10))
        if not line:
            status = self._child.end(_SECONDS_TO_END)
            how = f"signal {-status}" if status < 0 else f"status {status}"
            raise self._fail(self._child.killed_for or tr("ended without answering ({how})", how=how))
        with contextlib.suppress(ValueError, RecursionError):
            if isinstance(answer := json.loads(line), dict):
                self._unanswered = False
                return answer
        shown = quote(line.decode(errors="replace").strip())
        raise self._fail(
            tr("wrote {line}, which is not a JSON object (other output belongs on standard error)", line=shown)
        )

    def _fail(self, reason: str) -> BotFault:
        child, self._unanswered = self._child, True
        assert child
        self.close()
        return BotFault(reason, "\n".join(map(printable, child.last_words.decode(errors="replace").splitlines())))


class _Child:
    """The process. What it writes on standard error is passed on, within bounds, and the end of that is kept."""

    def __init__(self, command: Sequence[str], folder: Path) -> None:
        self.killed_for = ""
        self.last_words = b""
        self._command = tuple(command)
        self._written = 0
        pipe = subprocess.PIPE
        self._process = psutil.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, stderr=pipe)
        self._at_exit = weakref.finalize(self, _kill_family, self._process)
        self._relay = threading.Thread(target=self._pass_on, args=[self._process.stderr], daemon=True)
        self._relay.start()

    def exchange(self, line: bytes) -> bytes:
        self._written = 0
        with contextlib.suppress(OSError):  # it has ended, and may have said why
            self._process.stdin.write(line)
            self._process.stdin.flush()
        return b"" if self.killed_for else cast("bytes", self._process.stdout.readline(_LONGEST_LINE + 1))

    def kill_for(self, reason: str) -> None:
        self.killed_for = reason
        _kill_family(self._process)

    def end(self, patience: float) -> int:
        """Close its input, kill what is left after so many seconds, and return its exit status.

        A time limit's alarm may interrupt this, so it can be called again.
        """
        family = _family(self._process)
        if not patience:
            _kill(*family)  # first, since closing a pipe that is full would wait
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        with contextlib.suppress(psutil.TimeoutExpired):
            self._process.wait(patience)
        _kill(*family)
        status = self._process.wait()
        self._at_exit.detach()
        self._process.stdout.close()
        self._relay.join(_SECONDS_TO_END)
        return int(status or 0)

    def _pass_on(self, errors: IO[bytes]) -> None:
        with errors:
            while line := errors.readline(_LONGEST_LINE):
                self._written += len(line)
                self.last_words = (self.last_words + line)[-_LONGEST_TRACE:]
                if self._written > MOST_OUTPUT:
                    _flooders.add(self._command)
                    self.kill_for(FLOODED)
                    return
                if self._command not in _flooders:
                    pass_on(line.decode(errors="replace"))


def _family(process: psutil.Process) -> list[psutil.Process]:
    """A command is often a script that starts the real program."""
    try:
        return [process, *process.children(recursive=True)]
    except psutil.Error:
        return []


def _kill_family(process: psutil.Process) -> None:
    _kill(*_family(process))


def _kill(*processes: psutil.Process) -> None:
    for member in processes:
        with contextlib.suppress(psutil.Error):
            member.kill()
