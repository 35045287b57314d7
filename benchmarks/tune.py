"""How long `deck tune` takes to mend decks that are too strong or too weak, and whether it does.

They are made from the Greek deck. Each is measured before and after in games of this script's own, which share no code
and no seed with the tuning. It ends with status 3 unless each tuned deck then comes within 3 points of fair.
"""

import argparse
import json
import random
import re
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

from timing.compiling import run_compiled

import mythtable
from mythtable.core.io.json_fields import Data
from mythtable.registry import WORKSHOP

COMMAND = [sys.executable, "-m", "mythtable"]


def strong(card: Data) -> Data:
    """One Entity has far too much Faith."""
    return card | {"faith": 11} if card["name"] == "Herakles" else card


def weak(card: Data) -> Data:
    """Spells and Accessories change Faith by only 1, so that no one card is to blame."""
    return card if card["type"] == "Entity" else weaker(card)


def weaker(card: Data) -> Data:
    """So do the Entities."""
    return card | {"text": re.sub("(?<=[+-])[0-9]+", "1", card["text"])}


DECKS: dict[str, Callable[[Data], Data]] = {"strong": strong, "weak": weak, "weaker": weaker}


def result_of(deck: Data, number: int) -> float:
    """The deck's share of one game's win, less a fair share."""
    rng, players = random.Random(number), 3 + number % 3
    decks: list[Data | str] = [*rng.sample(WORKSHOP.built_in, players - 1)]
    decks.insert(seat := rng.randrange(players), deck)
    game = mythtable.new_game("gods", seed=number, decks=decks)
    bot = mythtable.new_bot("adept", seed=number)
    while not game.over:
        game.play(bot.choose(game.view(game.to_move)))
    return (seat in game.winners) / len(game.winners) - 1 / players


def measured(sheet: Path, games: int, jobs: int) -> tuple[float, str]:
    with ProcessPoolExecutor(jobs) as pool:
        results = list(pool.map(partial(result_of, WORKSHOP.open(sheet)), range(games), chunksize=30))
    edge = 100 * fmean(results)
    return edge, f"{edge:+.1f} ± {196 * stdev(results) / sqrt(games):.1f} points in {games:,} games"


def processor_time() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def is_mended(name: str, folder: Path, asked: argparse.Namespace) -> bool:
    games, jobs = asked.games, asked.jobs
    sheet, tuned = folder / f"{name}.csv", folder / f"{name}-tuned.csv"
    cards = [DECKS[name](card) for card in WORKSHOP.open("greek")["cards"]]
    sheet.write_bytes(WORKSHOP.write({"name": name, "cards": cards}, sheet.name))
    print(f"{name}: {measured(sheet, games // 3, jobs)[1]}", flush=True)
    words = ["deck", "tune", str(sheet), "--out", str(tuned), "--seed", str(asked.seed), "--jobs", str(jobs), "--json"]
    words += ["--bot", asked.bot, *(["--games", str(asked.most)] if asked.most else [])]
    start, used = time.perf_counter(), processor_time()
    done = subprocess.run([*COMMAND, *words], stdout=subprocess.PIPE, check=False)
    seconds, used = time.perf_counter() - start, processor_time() - used
    result = json.loads(done.stdout)
    print(f"  tuned in {seconds:.0f} s ({used:.0f} s of processor time) and {result['games']:,} games")
    for change in result["changes"]:
        print(
            f"  {change['card']}, {change['column']}: {change['old']} → {change['new']} ({100 * change['effect']:+.1f})"
        )
    print(f"  {'confirmed' if result['fair'] else 'NOT confirmed'} at {100 * result['after']['edge']:+.1f} points")
    if not result["fair"]:
        return False
    edge, figure = measured(tuned, games, jobs)
    print(f"  checked: {figure}", flush=True)
    return abs(edge) <= 3


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench tune", description=__doc__)
    parser.add_argument("--deck", choices=DECKS, action="append", help="all by default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=6000, help="for the check of each tuned deck")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--bot", default="adept", help="that tunes; the checks are always by adept")
    parser.add_argument("--most", type=int, help="games for each tuning")
    parser.add_argument("--plain", action="store_true", help="use plain Python, not the compiled build")
    arguments = parser.parse_args()
    if not arguments.plain:
        run_compiled()
    subprocess.run([*COMMAND, "--version"], check=True)
    with TemporaryDirectory() as folder:
        mended = [is_mended(name, Path(folder), arguments) for name in arguments.deck or DECKS]
    sys.exit(0 if all(mended) else 3)


if __name__ == "__main__":
    main()
