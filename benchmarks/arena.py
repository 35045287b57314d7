"""How the arena scales with jobs, and its memory with games: `./run bench arena [scaling|memory]`.

Scaling times the whole command, start-up included, and needs two idle cores. Memory is read from Linux's /proc.
"""

import argparse
import contextlib
import platform
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LEAST_SPEED_UP = 1.7
MOST_GROWTH = 1.1
TIMED = ["delphi", "--bots", "adept,novice", "--seed", "1", "--json"]
# Many games matter here, not long ones.
WEIGHED = [
    ["gods", "--bots", "adept,novice,random", "--max-rounds", "1"],
    ["delphi", "--bots", "novice,random", "--max-rounds", "1"],
]
COMMAND = [sys.executable, "-m", "mythtable", "arena"]


def peaks_of(arguments: list[str]) -> tuple[float, float]:
    """In MB, the command's and its largest worker's. Not from getrusage, where a child starts with its parent's."""
    peaks: dict[str, float] = {}
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [*COMMAND, *arguments], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as process,
    ):
        while process.poll() is None:
            with contextlib.suppress(OSError):
                lists = Path(f"/proc/{process.pid}/task").glob("*/children")
                for pid in [str(process.pid), *(pid for path in lists for pid in path.read_text().split())]:
                    if found := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text()):
                        peaks[pid] = int(found[1]) / 1024
            time.sleep(0.02)
    if process.returncode:
        sys.exit("The arena failed.")
    return peaks.pop(str(process.pid)), max(peaks.values())


def output(*arguments: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run([*COMMAND, *arguments], cwd=folder, capture_output=True, text=True, check=True).stdout


def scaling(games: int, laps: int) -> bool:
    print(f"mythtable arena {' '.join(TIMED)} --games {games}")
    ratios, results = [], set()
    for _ in range(laps):
        seconds = []
        for jobs in ("1", "2"):
            start = time.perf_counter()
            results.add(output(*TIMED, "--games", str(games), "--jobs", jobs))
            seconds.append(time.perf_counter() - start)
        ratios.append(seconds[0] / seconds[1])
        print(f"  one job {seconds[0]:.1f} s, two jobs {seconds[1]:.1f} s: {ratios[-1]:.2f} times")
    ratio = statistics.median(ratios)
    print(f"  median {ratio:.2f} times (the aim is {LEAST_SPEED_UP})")
    if len(results) > 1:
        sys.exit("One job and two gave different results.")
    return ratio >= LEAST_SPEED_UP


def memory() -> bool:
    flat = True
    for arguments in WEIGHED:
        command = [*arguments, "--seed", "1", "--jobs", "2", "--out", "run"]
        print(f"mythtable arena {' '.join(command)}")
        peaks = []
        for games in (1_000, 10_000):
            peaks.append(peaks_of([*command, "--games", str(games)]))
            print(f"  {games:6,} games: the command {peaks[-1][0]:.1f} MB, a worker {peaks[-1][1]:.1f} MB")
        flat &= all(many <= MOST_GROWTH * few for few, many in zip(*peaks, strict=True))
    return flat


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["scaling", "memory"], help="both by default")
    parser.add_argument("--games", type=int, default=100, help="for scaling")
    parser.add_argument("--laps", type=int, default=3, help="for scaling")
    given = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}")
    met = [given.part == "memory" or scaling(given.games, given.laps), given.part == "scaling" or memory()]
    if not all(met):
        print("An aim was missed.")
        sys.exit(3)


if __name__ == "__main__":
    main()
