"""Many tables in play at once on loopback: how soon a move is answered, and the server's memory. Linux only.

Each table has three people, each with a socket like the page's. Moves go out at a steady rate, and each is timed
from when it was due, so a server that falls behind cannot hide it by slowing this script. Then the same is done to
an empty route that makes one commit.
"""

import argparse
import asyncio
import gc
import resource
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

import uvloop
from timing.compiling import run_compiled
from timing.crowd import Crowd, request
from timing.processes import megabytes, processor_seconds

from mythtable.core.build import COMPILED
from mythtable.registry import WORKSHOP
from mythtable.server.http.network import allow_many_sockets

sys.path.insert(0, str(Path(__file__).parent.parent))
harness, databases, games = map(import_module, ("tests.server.harness", "tests.server.databases", "tests.core.games"))

GAMES = ("delphi", "gods")
TARGET = 100  # milliseconds
OPENING = 8  # moves at each table that are not timed, so that the games are under way
AT_ONCE = 8  # of those
EMPTY_SECONDS = 10


@dataclass(frozen=True)
class Timing:
    """In milliseconds: each answer's wait in order of size, and the server's and this script's work for one."""

    waits: list[float]
    work: float
    own_work: float

    def within(self, share: float) -> float:
        return self.waits[int(share * len(self.waits))]


async def steadily(crowd: Crowd, pid: int, rate: int, seconds: int) -> Timing:
    start, before, own, moves = time.monotonic(), processor_seconds(pid), time.process_time(), []
    for number in range(rate * seconds):
        if (early := start + number / rate - time.monotonic()) > 0:
            await asyncio.sleep(early)
        moves.append(asyncio.create_task(crowd.move(start + number / rate)))
    waits = sorted([await move for move in moves])
    work, own_work = processor_seconds(pid) - before, time.process_time() - own
    return Timing(waits, 1000 * work / len(waits), 1000 * own_work / len(waits))


async def play(site: Any, tables: list[Any], rate: int, seconds: int) -> tuple[Timing, str]:
    """The moves' timing, and what the sockets were sent meanwhile."""
    crowd = Crowd(site.port)

    async def settle() -> None:
        while crowd.turns.qsize() + len(crowd.ended) < len(tables):
            await asyncio.sleep(0.01)

    async with asyncio.timeout(10 * seconds + len(tables) / 2 + 60):
        for table in tables:
            await asyncio.gather(*(crowd.sit(table.id, token) for token in table.tokens))
        for _ in range(OPENING * len(tables) // AT_ONCE):
            await asyncio.gather(*(crowd.move(0) for _ in range(AT_ONCE)))
        await settle()
        for page in crowd.pages:
            page.tables = page.heartbeats = page.bytes = 0
            page.longest_silence = 0
        timing = await steadily(crowd, site.process.pid, rate, seconds)
        await settle()
        while sum(page.tables for page in crowd.pages) < 3 * len(timing.waits):  # every seat hears of every move
            await asyncio.sleep(0.01)
    size = sum(page.bytes for page in crowd.pages) / len(timing.waits) / 1000
    beats = sum(page.heartbeats for page in crowd.pages)
    silence = max(max(page.longest_silence, time.monotonic() - page.heard) for page in crowd.pages)
    crowd.leave()
    return timing, f"{size:.1f} kB a move and {beats:,} heartbeats, and none was silent for over {silence:.1f} s"


async def call_empty_route(database: str, rate: int, seconds: int) -> Timing:
    script = Path(__file__).parent / "timing" / "empty_route.py"
    with subprocess.Popen([sys.executable, "-P", script, database], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            crowd = Crowd(int(server.stdout.readline()))
            for _ in range(rate * seconds + 1):
                crowd.turns.put_nowait(request("/", "none", {}))
            await crowd.move(0)
            timing = await steadily(crowd, server.pid, rate, seconds)
            crowd.leave()
            return timing
        finally:
            server.kill()


def most_memory(pid: int, done: threading.Event, every: float | None) -> float:
    """A reading holds up the server, so it is repeated only if there are workers, which come and go."""
    most = megabytes(pid)
    while not done.wait(every):
        most = max(most, megabytes(pid))
    return max(most, megabytes(pid))


def queue_long_work(site: Any) -> None:
    for number, game in enumerate(GAMES * 2):
        site.table(game, ["master"] * 3, seed=number)
        harness.ok(site.upload(games.started(game, 150, number).record()).call("POST", "/review"))
        run = {"deck": WORKSHOP.starter(), "games": 1000 - number}
        harness.ok(site.call("POST", "/api/workshop/runs", body=run))


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=2000)
    parser.add_argument("--rate", type=int, default=500, help="moves a second")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--busy", action="store_true", help="with master bots, reviews and balance runs queued")
    parser.add_argument("--plain", action="store_true", help="do not compile the engine")
    parser.add_argument("--brief", action="store_true", help="only show that it works: --plain, 10 tables, 1 second")
    asked = parser.parse_args()
    if asked.brief:
        asked.tables, asked.rate, asked.seconds, asked.plain = 10, 100, 1, True
    if min(asked.tables, asked.rate, asked.seconds) < 1 or asked.rate * asked.seconds > 50 * asked.tables:
        parser.error("give numbers from 1, and at most 50 moves for each table, so that no game ends")
    return asked


def main() -> None:
    asked = arguments()
    if not asked.plain:
        run_compiled()
    allow_many_sockets()
    if (files := resource.getrlimit(resource.RLIMIT_NOFILE)[0]) < 4 * asked.tables:
        sys.exit(f"A process may open only {files:,} files here. Raise `ulimit -Hn`, or give fewer --tables.")
    gc.disable()  # this script's pauses are not the server's
    with tempfile.TemporaryDirectory() as folder:
        database = databases.database_at(Path(folder, "tables.db"))
        with harness.command(Path(folder), "--no-browser", "--database", database) as site:
            tables = [site.table(GAMES[number % 2], ["human"] * 3, seed=number) for number in range(asked.tables)]
            if asked.busy:
                queue_long_work(site)
            with ThreadPoolExecutor(1) as watcher:
                done = threading.Event()
                memory = watcher.submit(most_memory, site.process.pid, done, 2 if asked.busy else None)
                try:
                    moves, sent = uvloop.run(play(site, tables, asked.rate, asked.seconds))
                finally:
                    done.set()
        database = databases.database_at(Path(folder, "empty.db"))
        empty = uvloop.run(call_empty_route(database, asked.rate, min(asked.seconds, EMPTY_SECONDS)))
    build = "compiled" if COMPILED else "plain Python"
    print(f"{asked.tables:,} tables, {3 * asked.tables:,} sockets, {len(moves.waits):,} moves", end=" ")
    print(f"at {asked.rate} a second, {build}")
    print(f"{'Milliseconds':14}{'Median':>8}{'99% within':>12}{'Slowest':>9}{'Processor':>11}{'This script':>13}")
    for name, one in (("A move", moves), ("An empty route", empty)):
        waits = f"{one.within(0.5):8.1f}{one.within(0.99):12.1f}{one.waits[-1]:9.1f}"
        print(f"{name:14}{waits}{one.work:11.2f}{one.own_work:13.2f}")
    print(f"A move took {moves.work / empty.work:.1f} times the empty route's processor time")
    print(f"The aim of 99% within {TARGET} ms was {'met' if moves.within(0.99) <= TARGET else 'missed'}")
    print(f"The sockets were sent {sent}")
    print(f"The server and its workers held at most {memory.result():.0f} MB")


if __name__ == "__main__":
    main()
