"""Many tables asleep on running clocks: what they cost a server, and how late their deadlines are met. Linux only.

The tables are copies of games under way, and the server finds them after a day's downtime. First it is left alone.
Then some tables' deadlines are brought forward, all to the same moment, and the database is watched for their bots.
"""

import argparse
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import timedelta
from importlib import import_module
from pathlib import Path

import sqlalchemy as sa
from timing.processes import megabytes, processor_seconds

from mythtable.server import tokens
from mythtable.server.model.table import now
from mythtable.server.storage import maintenance
from mythtable.server.storage.schema import entries, openings, tables, uptime

sys.path.insert(0, str(Path(__file__).parent.parent))
harness, databases = (import_module(f"tests.server.{name}") for name in ("harness", "databases"))

DAY = 86_400
CLOCK = {"start": 3 * DAY, "add": DAY, "cap": 3 * DAY}
MOVES = 10  # made at each table before it sleeps


def fill(database: Path, engine: sa.Engine, count: int) -> list[str]:
    with harness.running(database) as site:
        models = [site.table(game, clock=CLOCK) for game in ("delphi", "gods")]
        for model in models:
            model.play_until(lambda seen: seen["version"] == MOVES)
    ids = [tokens.new_id() for _ in range(count - len(models))]
    yesterday = now() - timedelta(days=1)
    with engine.begin() as connection:
        connection.execute(tables.update().values(moved=yesterday, updated=yesterday))
        connection.execute(uptime.update().values(alive=yesterday))
        for number, model in enumerate(models):
            for source, key in ((tables, "id"), (openings, "table_id"), (entries, "table_id")):
                copied = (sa.bindparam("new", type_=sa.String) if c.name == key else c for c in source.c)
                copy = source.insert().from_select(list(source.c), sa.select(*copied).where(source.c[key] == model.id))
                connection.execute(copy, [{"new": new} for new in ids[number :: len(models)]])
    return ids


def lateness(engine: sa.Engine, ids: list[str]) -> float:
    """The seconds from these tables' deadline until a bot stands in at the last of them."""
    deadline = now() + timedelta(seconds=3)
    with engine.begin() as connection:
        soon = tables.update().values(deadline=deadline, warning=None, revision=tables.c.revision + 1)
        connection.execute(soon.where(tables.c.id.in_(ids)))
    while True:
        with engine.connect() as connection:
            if not connection.scalar(sa.select(sa.exists().where(tables.c.deadline <= deadline))):
                return (now() - deadline).total_seconds()
        time.sleep(0.02)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20_000)
    parser.add_argument("--due", type=int, default=200, help="how many deadlines fall at one moment")
    parser.add_argument("--seconds", type=int, default=60, help="for which the server is left alone")
    parser.add_argument("--servers", type=int, default=1, help="more than one needs PostgreSQL")
    arguments = parser.parse_args()
    if min(arguments.due, arguments.seconds, arguments.servers) < 1 or arguments.tables < 2 * arguments.due + 4:
        parser.error("each number must be at least 1, and --tables more than twice --due")

    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        url = databases.database_at(folder / "tables.db")
        engine = stack.enter_context(maintenance.opened(url))
        ids = fill(folder / "tables.db", engine, arguments.tables)
        began = time.monotonic()
        sites = [stack.enter_context(harness.command(folder, "--database", url)) for _ in range(arguments.servers)]
        for site in sites:
            harness.ok(site.call("GET", "/api/health"))
        print(f"{arguments.tables:,} tables on {url.partition(':')[0]}, served after {time.monotonic() - began:.1f} s")
        pids = [site.process.pid for site in sites]
        before = [processor_seconds(pid) for pid in pids]
        time.sleep(arguments.seconds)
        for pid, used in zip(pids, before, strict=True):
            share = (processor_seconds(pid) - used) / arguments.seconds
            print(f"A server at rest: {share:.2%} of a core, {megabytes(pid):.0f} MB")
        print(f"One deadline: met after {lateness(engine, ids[:1]):.2f} s")
        for batch, when in enumerate(("at once", "more, while those tables' bots play")):
            due = ids[1 + batch * arguments.due :][: arguments.due]
            print(f"{arguments.due:,} {when}: the last met after {lateness(engine, due):.2f} s")
        print(f"With their bots at work: {max(map(megabytes, pids)):.0f} MB")


if __name__ == "__main__":
    main()
