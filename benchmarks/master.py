"""What a decision of `master` costs: processor time, on average and at worst, and the peak memory of its process."""

import argparse
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import fmean
from typing import Any

import mythtable
from mythtable.core.build import BUILD

# The default tables, and those that ask the most of it.
TABLES: list[tuple[str, dict[str, Any]]] = [
    ("delphi", {"players": 2}),
    ("delphi", {"players": 4, "ships": "draft", "map": "open"}),
    ("gods", {"players": 3}),
    ("gods", {"players": 5}),
]


def measure(name: str, options: dict[str, Any], games: int) -> str:
    """Master has the last seat, which drafts first, against `adept`. Its first decision loads NumPy and the weights."""
    seconds = []
    for seed in range(games):
        game = mythtable.new_game(name, seed=seed, **options)
        adept, master = mythtable.new_bot("adept", seed), mythtable.new_bot("master", seed)
        while game.to_move is not None:
            view, start = game.view(game.to_move), time.process_time()
            move = (master if view.seat == game.players - 1 else adept).choose(view)
            if view.seat == game.players - 1 and len(view.moves) > 1:
                seconds.append(time.process_time() - start)
            game.play(move)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return f"{len(seconds)} decisions, mean {fmean(seconds):.3f} s, worst {max(seconds):.2f} s, {megabytes:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench master", description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="at each table")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be above 0")
    print(f"Build: {BUILD}")
    for name, options in TABLES:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            print(name, options, process.submit(measure, name, options, games).result(), flush=True)


if __name__ == "__main__":
    main()
