"""Whether a server slows or swells with age: late moves against early ones, and 50,000 stored games against 500.

The two sides of each comparison take turns, so that a busy machine slows both alike. Linux only.
"""

import argparse
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any

import sqlalchemy as sa
from timing.processes import megabytes

import mythtable
from mythtable.server import limits, tokens
from mythtable.server.json_text import encode
from mythtable.server.model import creation
from mythtable.server.storage.maintenance import opened
from mythtable.server.storage.schema import entries, openings, tables
from mythtable.server.storage.store import Store

sys.path.insert(0, str(Path(__file__).parent.parent))
harness, databases, games = map(import_module, ("tests.server.harness", "tests.server.databases", "tests.core.games"))

ENDLESS = {"delphi": {}, "gods": {"goal": 99, "die": [0], "max_rounds": 1000}}
EARLY = 100  # moves
LISTED = 20  # games on the home page
FEW = 500


@contextmanager
def serving(folder: Path, database: str) -> Iterator[Any]:
    with harness.command(folder, "--no-browser", "--database", database) as site:
        yield site


def milliseconds(request: Callable[[], object]) -> float:
    began = time.perf_counter()
    request()
    return 1000 * (time.perf_counter() - began)


class Sitting:
    """Random moves at a table, chosen on a twin of its game."""

    def __init__(self, site: Any, name: str, seed: int) -> None:
        self.table = site.table(name, ["human"] * 3, seed=seed, options=ENDLESS[name])
        self.twin, self.rng, self.version = mythtable.new_game(name, 3, seed, **ENDLESS[name]), random.Random(seed), 0

    def move(self) -> float:
        move, token = self.rng.choice(self.twin.moves()), self.table.tokens[self.twin.to_move]
        body = {"version": self.version, "move": move.text}
        taken = milliseconds(lambda: harness.ok(self.table.call("POST", "/moves", token, body, since=self.version)))
        self.twin.play(move)
        self.version += 1
        return taken


def late_against_early(site: Any, name: str, late: int, timed: int) -> str:
    old, young, times = Sitting(site, name, 0), Sitting(site, name, 1), []
    for _ in range(late):
        old.move()
    for number in range(timed):
        young = young if young.version < EARLY else Sitting(site, name, number)
        times.append((young.move(), old.move()))
    first, last = map(median, zip(*times, strict=True))
    return f"A move in {name}: {first:.1f} ms in the first {EARLY}, and {last:.1f} ms after {late:,}"


def stock(database: str, count: int) -> list[str]:
    """Store copies of one short game, and give their ids."""
    game = games.play_on(mythtable.new_game("delphi", seed=1, **harness.SHORT["delphi"]))
    ids = [tokens.new_id() for _ in range(count - 1)]
    with opened(database) as engine:
        Store(engine).insert(creation.from_upload(encode(game.record()).encode()))
        with engine.begin() as connection:
            for table, key in ((tables, "id"), (openings, "table_id"), (entries, "table_id")):
                row = connection.execute(table.select()).mappings().one()
                columns = [sa.bindparam("new", type_=sa.String) if c.name == key else c for c in table.c]
                copy = table.insert().from_select(list(table.c), sa.select(*columns).where(table.c[key] == row[key]))
                connection.execute(copy, [{"new": new} for new in ids])
    return ids


def home_page(site: Any, ids: list[str]) -> None:
    site.call("GET", "/").raise_for_status()
    harness.ok(site.call("GET", "/api/server"))
    listed = [{"id": one} for one in random.sample(ids, LISTED)]
    assert len(harness.ok(site.call("POST", "/api/summaries", body={"tables": listed}))) == LISTED


def many_against_few(folder: Path, many: int, timed: int) -> Iterator[str]:
    with ExitStack() as stack:
        sides = []
        for count in (FEW, many):
            database = databases.database_at(folder / f"{count}.db")
            ids = stock(database, count)
            sides.append((stack.enter_context(serving(folder, database)), ids))
        times = [[milliseconds(partial(home_page, *side)) for side in sides] for _ in range(timed)]
        for count, taken, (site, _) in zip((FEW, many), zip(*times, strict=True), sides, strict=True):
            memory = megabytes(site.process.pid)
            yield f"With {count:,} stored games: the home page in {median(taken):.1f} ms, and {memory:.0f} MB"
        site, ids = sides[1]
        for number, one in enumerate(ids[: 4 * limits.IDLE_TABLES], 1):
            harness.ok(site.call("GET", f"/api/tables/{one}"))
            if number % limits.IDLE_TABLES == 0:
                yield f"After a look at {number:,} of them: {megabytes(site.process.pid):.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--late", type=int, default=2000, help="moves made before the late ones")
    parser.add_argument("--games", type=int, default=50_000, help="in the larger database, at about 20 kB each")
    parser.add_argument("--requests", type=int, default=300, help="that are timed on each side")
    asked = parser.parse_args()
    if not 0 <= asked.late <= 3000 or asked.games <= FEW:
        parser.error(f"--late is at most 3000, so that no game ends, and --games is over {FEW}")
    if not 1 <= asked.requests <= 300:
        parser.error("--requests is from 1 to 300")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with serving(folder, databases.database_at(folder / "long.db")) as site:
            for game in ENDLESS:
                print(late_against_early(site, game, asked.late, asked.requests), flush=True)
        for line in many_against_few(folder, asked.games, asked.requests):
            print(line, flush=True)


if __name__ == "__main__":
    main()
