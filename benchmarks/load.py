"""Many tables in play at once on loopback: how soon a move is answered, and the server's memory. Linux only.

Each table has three people, each with a socket like the page's. Moves go out at a steady rate, and each is timed
from when it was due, so a server that falls behind cannot hide it by slowing this script.
"""

import argparse
import asyncio
import gc
import json
import random
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from importlib import import_module
from pathlib import Path
from typing import Any

from timing.processes import megabytes, processor_seconds
from websockets.asyncio.client import ClientConnection, connect

from mythtable.registry import WORKSHOP
from mythtable.server.http.network import allow_many_sockets

sys.path.insert(0, str(Path(__file__).parent.parent))
harness, databases, games = map(import_module, ("tests.server.harness", "tests.server.databases", "tests.core.games"))

GAMES = ("delphi", "gods")
TARGET = 100  # milliseconds
OPENING = 8  # moves at each table that are not timed, so that the games are under way
Line = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Crowd:
    def __init__(self, port: int) -> None:
        self.port, self.rng = port, random.Random(1)
        self.turns: asyncio.Queue[bytes] = asyncio.Queue()  # a request for each table that waits for a move
        self.spare: list[tuple[float, Line]] = []

    async def sit(self, socket: ClientConnection, table: str, token: str) -> None:
        await socket.send(json.dumps({"token": token, "brief": True, "heartbeat": True, "snapshots": True}))
        answered = -1
        async for text in socket:
            if '"moves":[{' in str(text) and (seen := json.loads(text)["table"])["version"] > answered:
                answered = seen["version"]
                body = json.dumps({"version": answered, "move": self.rng.choice(seen["moves"])["text"]})
                self.turns.put_nowait(
                    f"POST /api/tables/{table}/moves?brief=true HTTP/1.1\r\nhost: localhost\r\n"
                    f"authorization: Bearer {token}\r\ncontent-type: application/json\r\naccept-encoding: gzip\r\n"
                    f"content-length: {len(body)}\r\n\r\n{body}".encode()
                )

    async def move(self, due: float) -> float:
        """By hand, since an HTTP client would take from the two cores about as much as the server does."""
        request = await self.turns.get()
        while self.spare and self.spare[0][0] < time.monotonic() - 2:  # before the server hangs up
            self.spare.pop(0)[1][1].close()
        reader, writer = self.spare.pop()[1] if self.spare else await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"A move was refused: {body!r}")
        self.spare.append((time.monotonic(), (reader, writer)))
        return 1000 * (time.monotonic() - due)


async def play(site: Any, tables: list[Any], rate: int, seconds: int) -> tuple[list[float], float]:
    """Each move's milliseconds, in order of size, and the server's processor time for one."""
    crowd, seated, moves = Crowd(site.port), [], []
    async with AsyncExitStack() as stack:
        for table in tables:
            for token in table.tokens:
                address = f"ws://127.0.0.1:{site.port}/api/tables/{table.id}/live"
                line = connect(
                    address, proxy=None, max_size=None, open_timeout=60, ping_interval=None
                )  # as a browser's
                socket = await stack.enter_async_context(line)
                seated.append(asyncio.create_task(crowd.sit(socket, table.id, token)))
        async with asyncio.timeout(10 * seconds + 120):
            while crowd.turns.qsize() < len(tables):
                await asyncio.sleep(0.1)
            for _ in range(OPENING * len(tables)):
                await crowd.move(0)
            gc.disable()  # this script's pauses are not the server's
            start, before = time.monotonic(), processor_seconds(site.process.pid)
            for number in range(rate * seconds):
                await asyncio.sleep(start + number / rate - time.monotonic())
                moves.append(asyncio.create_task(crowd.move(start + number / rate)))
            times = sorted(await asyncio.gather(*moves))
            return times, 1000 * (processor_seconds(site.process.pid) - before) / len(times)


def most_memory(pid: int, done: threading.Event) -> float:
    most = megabytes(pid)
    while not done.wait(2):
        most = max(most, megabytes(pid))
    return most


def queue_long_work(site: Any) -> None:
    for number, game in enumerate(GAMES * 2):
        site.table(game, ["master"] * 3, seed=number)
        harness.ok(site.upload(games.started(game, 150, number).record()).call("POST", "/review"))
        run = {"deck": WORKSHOP.starter(), "games": 1000 - number}
        harness.ok(site.call("POST", "/api/workshop/runs", body=run))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--rate", type=int, default=200, help="moves a second")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--busy", action="store_true", help="with master bots, reviews and balance runs queued")
    asked = parser.parse_args()
    if min(asked.tables, asked.rate, asked.seconds) < 1 or asked.rate * asked.seconds > 50 * asked.tables:
        parser.error("give numbers from 1, and at most 50 moves for each table, so that no game ends")
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder:
        database = databases.database_at(Path(folder, "tables.db"))
        with harness.command(Path(folder), "--no-browser", "--database", database) as site:
            tables = [site.table(GAMES[number % 2], ["human"] * 3, seed=number) for number in range(asked.tables)]
            if asked.busy:
                queue_long_work(site)
            with ThreadPoolExecutor(1) as watcher:
                memory = watcher.submit(most_memory, site.process.pid, done := threading.Event())
                try:
                    times, work = asyncio.run(play(site, tables, asked.rate, asked.seconds))
                finally:
                    done.set()
    median, most = (times[int(share * len(times))] for share in (0.5, 0.99))
    print(f"{asked.tables} tables, {3 * asked.tables} sockets, {len(times):,} moves at {asked.rate} a second")
    print(f"Median {median:.0f} ms, 99% within {most:.0f} ms (the target is {TARGET}), slowest {times[-1]:.0f} ms")
    print(f"A move took {work:.2f} ms of the server's processor time")
    print(f"The server and its workers held at most {memory.result():.0f} MB")


if __name__ == "__main__":
    main()
