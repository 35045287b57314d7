"""Kill a server on loopback again and again under load, and check that nothing is lost or done twice.

People play against bots as fast as they can, and each kill is a SIGKILL after a random number of their moves. Every
game is then played again with no server, and must give the same record and the log that the sockets were sent.
"""

import argparse
import sys
import tempfile
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))
ordeal, databases = (import_module(f"tests.server.{name}") for name in ("ordeal", "databases"))

COUNTS = ("games checked", "moves of people", "moves of bots", "sent again", "of those, already stored")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=12)
    arguments = parser.parse_args()
    if min(arguments.kills, arguments.tables) < 1:
        parser.error("--kills and --tables must be at least 1")

    def tell(kill: int) -> None:
        print(f"\rKill {kill} of {arguments.kills}", end="", file=sys.stderr, flush=True)

    players = [ordeal.Player(number) for number in range(arguments.tables)]
    with tempfile.TemporaryDirectory() as folder:
        database = databases.database_at(Path(folder, "tables.db"))
        counts = ordeal.ordeal(Path(folder), database, arguments.kills, players, tell)
    print(file=sys.stderr)
    print(f"{arguments.kills} kills on {database.partition(':')[0]}, with {arguments.tables} tables in play:")
    for name in COUNTS:
        print(f"{counts[name]:>8,}  {name}")
    print("No move was lost or made twice, the bots always resumed, and no worker outlived its server.")


if __name__ == "__main__":
    main()
