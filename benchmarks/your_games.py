"""How long "Your games" takes on a server with many tables, from the request to the whole answer, on loopback.

The tables are those of `deadlines.py`, and each seat belongs to one of many profiles. One profile asks, over and over.
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from deadlines import databases, fill, harness

from mythtable.server import tokens
from mythtable.server.storage import maintenance
from mythtable.server.storage.people.profile_tables import ProfileTables
from mythtable.server.storage.people.profiles import Browser, Profiles
from mythtable.server.storage.store import Store

COOKIE = "0" * 48
REQUESTS = 200


def seat_profiles(store: Store, ids: list[str], games: int) -> None:
    """Give each profile the first seat at this many tables, which lie scattered among the rest."""
    count = -(-len(ids) // games)
    for number in range(count):
        cookie = tokens.unknown_digest() if number else tokens.digest(COOKIE)
        profile = Profiles(store).create(Browser(cookie, "")).profile
        own = store.tables(ids[number::count]).values()
        ProfileTables(store).tie(profile, {table.id: [table.seats[0].token or ""] for table in own})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20_000)
    parser.add_argument("--games", type=int, default=200, help="of each profile; the first 50 are listed")
    arguments = parser.parse_args()
    if not 1 <= arguments.games <= arguments.tables - 4:
        parser.error("--games must be at least 1, and fewer than --tables")

    with tempfile.TemporaryDirectory() as name:
        database = Path(name, "tables.db")
        url = databases.database_at(database)
        with maintenance.opened(url) as engine:
            seat_profiles(Store(engine), fill(database, engine, arguments.tables), arguments.games)
        with harness.command(Path(name), "--database", url) as site:
            taken = []
            for _ in range(REQUESTS):
                began = time.perf_counter()
                answer = site.call("GET", "/api/profile/games", headers={"cookie": f"mythtable={COOKIE}"})
                taken.append(1000 * (time.perf_counter() - began))
    median, slow = statistics.median(taken), statistics.quantiles(taken, n=20)[-1]
    print(f"{arguments.tables:,} tables on {url.partition(':')[0]}, {len(harness.ok(answer))} listed")
    print(f"Your games: median {median:.1f} ms, 95th percentile {slow:.1f} ms, slowest {max(taken):.1f} ms")


if __name__ == "__main__":
    main()
