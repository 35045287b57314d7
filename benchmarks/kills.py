"""Kill a server on loopback again and again under load, and check that nothing is lost or done twice.

A club's members play rated games as fast as they can, and get their notices by push and by mail. Others play against
bots. Each kill is a SIGKILL, after a random number of moves or while a notice is on its way. The players' own account
is then compared with the records, the ratings and the notices that arrived.
"""

import argparse
import sys
import tempfile
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))
kills, databases = (import_module(f"tests.server.{name}") for name in ("ordeal.kills", "databases"))

COUNTS = (
    "rated games",
    "games against bots",
    "moves of people",
    "moves of bots",
    "sent again",
    "of those, already stored",
    "games whose last move was sent again",
    "kills while a notice was on its way",
    "notices of a turn",
    "notices of an end",
    "notices that came again",
)
MOST_TABLES = 30  # whose members can all confirm an address from one machine in a day


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=12, help="rated tables in play")
    parser.add_argument("--bot-tables", type=int, default=4)
    arguments = parser.parse_args()
    if min(arguments.kills, arguments.tables, arguments.bot_tables) < 1 or arguments.tables > MOST_TABLES:
        parser.error(f"each number must be at least 1, and --tables at most {MOST_TABLES}")

    def tell(kill: int) -> None:
        print(f"\rKill {kill} of {arguments.kills}", end="", file=sys.stderr, flush=True)

    with tempfile.TemporaryDirectory() as folder:
        database = databases.database_at(Path(folder, "tables.db"))
        ordeal = kills.Ordeal(Path(folder), database, arguments.tables, arguments.bot_tables)
        ordeal.run(arguments.kills, tell)
    print(file=sys.stderr)
    tables = arguments.tables + arguments.bot_tables
    print(f"{arguments.kills} kills on {database.partition(':')[0]}, with {tables} tables in play:")
    for name in COUNTS:
        print(f"{ordeal.counts[name]:>8,}  {name}")
    print("No move was lost or made twice, each game was rated once and rightly, and every notice that was due came.")
    print("The bots always resumed, and no worker outlived its server.")


if __name__ == "__main__":
    main()
