"""The finished games of a run, a line each, written as they come so that even a kill loses none."""

import contextlib
import heapq
import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from zlib import crc32

from filelock import FileLock

from mythtable.tournaments.outcome import Outcome


class Journal:
    def __init__(self, path: Path) -> None:
        """Raises filelock's Timeout if another run has it."""
        self._path = path
        with contextlib.ExitStack() as opened:
            opened.enter_context(FileLock(path.with_suffix(".lock"), timeout=0))
            self._file = opened.enter_context(path.open("ab", buffering=0))
            self._opened = opened.pop_all()

    def add(self, outcome: Outcome) -> None:
        text = json.dumps(outcome.to_dict(), separators=(",", ":")).encode()
        # The line break comes first, so that a line that was cut short does not spoil the next.
        line = b"\n%08x %s" % (crc32(text), text)
        while line:
            line = line[self._file.write(line) :]

    def outcomes(self) -> Iterator[Outcome]:
        """In order. Only those that overtook an earlier game are held in memory."""
        early: list[tuple[int, bytes]] = []
        last = 0
        for entry in chain(self._entries(), [None]):  # at the end, those that came after a gap are due too
            if entry:
                heapq.heappush(early, entry)
            while early and (entry is None or early[0][0] <= last + 1):
                number, text = heapq.heappop(early)
                if number > last:
                    last = number
                    yield Outcome.from_dict(json.loads(text))

    def _entries(self) -> Iterator[tuple[int, bytes]]:
        """A damaged line is passed over, and so its game is played again."""
        with self._path.open("rb") as file:
            for line in file:
                check, _, text = line.rstrip().partition(b" ")
                if text and check == b"%08x" % crc32(text):
                    yield json.loads(text)["number"], text

    def close(self) -> None:
        self._opened.close()
