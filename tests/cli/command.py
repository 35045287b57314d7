"""Running the real command, through pipes or on a pseudo-terminal."""

import os
import pty
import select
import subprocess
import sys
from contextlib import contextmanager

COMMAND = [sys.executable, "-m", "mythtable"]
PATIENCE = 180  # seconds; only a hang takes this long, even beside a compiler


def environment(**more):
    plain = {name: value for name, value in os.environ.items() if "COLOR" not in name and name != "MYTHTABLE_COMMAND"}
    return plain | {"COLUMNS": "100", "PYTHONUTF8": "1", "TERM": "xterm-256color", **more}


def run(folder, *arguments, typed=(), **variables):
    """Run to the end with these lines as input. No run may show a traceback."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input="".join(f"{line}\n" for line in typed),
        cwd=folder,
        env=environment(**variables),
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )
    assert "Traceback" not in done.stdout + done.stderr, done.stderr
    done.words = " ".join(done.stdout.split())
    return done


class Keyboard:
    def __init__(self, process, terminal):
        self.process = process
        self._terminal = terminal
        self._unread = b""

    def until(self, text):
        """All that appears up to and including this text."""
        while text.encode() not in self._unread:
            assert select.select([self._terminal], [], [], PATIENCE)[0], self._unread.decode(errors="replace")
            self._unread += os.read(self._terminal, 1 << 16)
        seen, _, self._unread = self._unread.partition(text.encode())
        return seen.decode(errors="replace") + text

    def type(self, line):
        os.write(self._terminal, f"{line}\n".encode())


@contextmanager
def at_keyboard(folder, *arguments, **variables):
    ours, theirs = pty.openpty()
    ends = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    command = [*COMMAND, *map(str, arguments)]
    with subprocess.Popen(command, cwd=folder, env=environment(**variables), **ends) as process:
        try:
            yield Keyboard(process, ours)
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
