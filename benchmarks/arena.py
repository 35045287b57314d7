"""How the arena scales with jobs, and its memory with games: `./run bench arena [scaling|memory]`.

Scaling times the whole command, start-up included, and needs two idle cores. Memory is the peak resident size.
"""

import argparse
import json
import platform
import statistics
import subprocess
import sys
import tempfile
import time

LEAST_SPEED_UP = 1.7
MOST_GROWTH = 1.1
TIMED = ["delphi", "--bots", "adept,novice", "--seed", "1", "--json"]
# Many games matter here, not long ones.
WEIGHED = [
    ["gods", "--bots", "adept,novice,random", "--max-rounds", "1"],
    ["delphi", "--bots", "novice,random", "--max-rounds", "1"],
]
# The real command, which then tells its own peak and its largest worker's.
WEIGH = """
import atexit, resource, sys
from mythtable.cli import main
peak = lambda who: resource.getrusage(who).ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))
atexit.register(lambda: print([peak(resource.RUSAGE_SELF), peak(resource.RUSAGE_CHILDREN)]))
main()
"""


def output(*arguments: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run(
            [sys.executable, *arguments], cwd=folder, capture_output=True, text=True, check=True
        ).stdout


def scaling(games: int, laps: int) -> bool:
    print(f"mythtable arena {' '.join(TIMED)} --games {games}")
    ratios, results = [], set()
    for _ in range(laps):
        seconds = []
        for jobs in ("1", "2"):
            start = time.perf_counter()
            results.add(output("-m", "mythtable", "arena", *TIMED, "--games", str(games), "--jobs", jobs))
            seconds.append(time.perf_counter() - start)
        ratios.append(seconds[0] / seconds[1])
        print(f"  one job {seconds[0]:.1f} s, two jobs {seconds[1]:.1f} s: {ratios[-1]:.2f} times")
    ratio = statistics.median(ratios)
    print(
        f"  median {ratio:.2f} times (the aim is {LEAST_SPEED_UP}); the results {'agree' if len(results) == 1 else 'DIFFER'}"
    )
    return ratio >= LEAST_SPEED_UP and len(results) == 1


def memory() -> bool:
    flat = True
    for arguments in WEIGHED:
        command = ["arena", *arguments, "--seed", "1", "--jobs", "2", "--out", "run"]
        print(f"mythtable {' '.join(command)}")
        peaks = []
        for games in (1_000, 10_000):
            peaks.append(json.loads(output("-c", WEIGH, *command, "--games", str(games)).splitlines()[-1]))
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
    sys.exit(None if all(met) else "An aim was missed.")


if __name__ == "__main__":
    main()
