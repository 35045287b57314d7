"""Plays games on invented decks through the checker: python -m tests.gods.cards.many_games --games 10000"""

import argparse
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.checker.checker import Checker
from tests.gods.cards.invention import invented_cards, table

CARDS = 800  # are invented for so many
GAMES = 1000


def checker_for(seed, decks, share):
    """Short games, since most of a card's work is done in its own round. A few can reach the goal, or go on longer."""
    options = {"max_rounds": 6, "goal": 5} if seed % 10 == 0 else {"max_rounds": 2, "goal": 30}
    return Checker("gods", seed, wildness=0.85, zeal=0.75, share=share, decks=decks, **options)


def check(seeds, share):
    total, start = Counter(), time.process_time()
    for seed in seeds:
        decks = table(seed, cards=invented_cards(CARDS, seed // GAMES))
        try:
            checker = checker_for(seed, decks, share).run()
        except Exception:
            print(f"Game {seed} fails. {traceback.format_exc(limit=-6)}", flush=True)
            total["failed"] += 1
        else:
            seen = checker.seen
            total.update({"passed": 1, "steps": len(checker.trail), "steps with every check": seen["step"]})
            total.update({"changed secrets": seen["secret"], "undone moves": seen["undo"]})
    return total + Counter({"seconds of processor time": round(time.process_time() - start)})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--share", type=float, default=1, help="of the steps that get every check")
    parser.add_argument("--workers", type=int, default=2)
    given = parser.parse_args()
    seeds = range(given.first, given.first + given.games)
    size = min(GAMES, -(-given.games // given.workers))
    batches = [seeds[start : start + size] for start in range(0, len(seeds), size)]
    with ProcessPoolExecutor(given.workers) as pool:
        total = sum(pool.map(check, batches, [given.share] * len(batches)), Counter())
    print(", ".join(f"{number:,} {what}" for what, number in total.items()))
    sys.exit(bool(total["failed"]))


if __name__ == "__main__":
    main()
