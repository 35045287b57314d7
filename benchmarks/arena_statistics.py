"""How often the arena's rating intervals hold the truth, and how often its sequential test errs.

The games are simulated, so that the true strengths are known. They follow the arena's own schedule.
"""

import argparse
import math
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from mythtable.tournaments.rotation import league_seating, seating
from mythtable.tournaments.statistics.ratings import Ratings
from mythtable.tournaments.statistics.sprt import Hypotheses, SequentialTest


def winner(luck: random.Random, table: Sequence[int], elos: Sequence[float], first_seat: float) -> int:
    strengths = [10 ** ((elos[bot] + first_seat * (seat == 0)) / 400) for seat, bot in enumerate(table)]
    return luck.choices(table, strengths)[0]


def coverage(elos: Sequence[float], seats: int, games: int, runs: int, first_seat: float = 0) -> float:
    """The share of intervals that hold their bot's rating. The first seat may be worth so many Elo."""
    luck, mean = random.Random(1), 400 * math.log10(fmean(10 ** (elo / 400) for elo in elos))
    tables = [league_seating(index, len(elos), seats, 1) for index in range(games)]
    held = 0
    for _ in range(runs):
        wins: dict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
        for table in tables:
            wins[tuple(sorted(table))][winner(luck, table, elos, first_seat)] += 1
        ratings = Ratings(len(elos), {table: [won[bot] for bot in table] for table, won in wins.items()})
        for elo, rating in zip(elos, ratings.bots, strict=True):
            held += (rating.low is None or rating.low <= elo - mean) and elo - mean <= rating.high
    return held / (runs * len(elos))


def passes(hypotheses: Hypotheses, lead: float, seats: int, runs: int, first_seat: float = 0) -> tuple[float, float]:
    """The share of tests that a bot with this lead passes, and their mean number of games."""
    luck, elos = random.Random(1), [lead, *[0] * (seats - 1)]
    tables = [seating(index, seats) for index in range(math.factorial(seats))]
    tests = [SequentialTest(hypotheses, seats) for _ in range(runs)]
    for test in tests:
        while test.passed is None:
            won = winner(luck, tables[test.games % len(tables)], elos, first_seat)
            test.add(test.games + 1, won == 0, won == 1)
    return fmean(bool(test.passed) for test in tests), fmean(test.games for test in tests)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    runs = parser.parse_args().runs
    fields = {"level": [0] * 6, "spread": [150, 80, 0, 0, -100, -300], "far apart": [900, 600, 550, 0, -50, -900]}
    for name, elos in fields.items():
        for seats, games, first_seat in ((2, 60, 0), (3, 60, 0), (3, 600, 0), (3, 600, 60), (5, 300, 0)):
            held = coverage(elos, seats, games, runs, first_seat)
            print(f"6 bots, {name}, {games} games of {seats}, first seat +{first_seat}: {held:.1%} of intervals hold")
    for seats, first_seat in ((2, 0), (3, 0), (3, 60)):
        for lead in (0, 30):
            share, mean = passes(Hypotheses(0, 30), lead, seats, runs, first_seat)
            print(f"--sprt 0,30, lead {lead}, {seats} seats, first +{first_seat}: {share:.1%} pass in {mean:.0f} games")


if __name__ == "__main__":
    main()
