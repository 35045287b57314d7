"""What a process and its workers use. Linux only."""

import os
from contextlib import suppress
from pathlib import Path


def family(pid: int) -> list[int]:
    children: list[int] = []
    for path in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):  # a thread has just ended
            children += map(int, path.read_text().split())
    return [pid, *(one for child in children for one in family(child))]


def megabytes(pid: int) -> float:
    """The proportional set size, which counts a page that they share once."""
    total = 0
    for one in family(pid):
        with suppress(OSError, IndexError):  # a worker has just ended
            total += int(Path(f"/proc/{one}/smaps_rollup").read_text().partition("Pss:")[2].split()[0])
    return total / 1024


def processor_seconds(pid: int) -> float:
    """Of the process alone."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
