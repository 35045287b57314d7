"""Whether the levels rise in even steps: each plays the level below, one against one in Delphi and one against two in
the card game. The aim is to win 1.5 to 3 times as often as each rival. It ends with status 3 if a step misses that."""

import argparse
import sys

from timing.compiling import run_compiled

import mythtable
from mythtable.core.abilities.ladder import LADDER
from mythtable.reports.intervals import win_rate_interval

RIVALS = {"delphi": 1, "gods": 2}
LEAST_ODDS, MOST_ODDS = 1.5, 3.0


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench ladder", description=__doc__)
    parser.add_argument("game", choices=RIVALS)
    upper = range(2, len(LADDER) + 1)
    parser.add_argument("--levels", type=int, nargs="+", choices=upper, default=upper, help="the upper of each step")
    parser.add_argument("--games", type=int, default=300, help="for each step")
    parser.add_argument("--seed", type=int, default=2000, help="each step adds its level to it")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--plain", action="store_true", help="use plain Python, not the compiled build")
    asked = parser.parse_args()
    if not asked.plain:
        run_compiled()
    rivals = RIVALS[asked.game]
    least, most = (odds / (odds + rivals) for odds in (LEAST_ODDS, MOST_ODDS))
    print(f"The aim is {least:.0%} to {most:.0%}.")
    missed = False
    for level in asked.levels:
        bots = [LADDER[level - 1], *[LADDER[level - 2]] * rivals]
        result = mythtable.arena(
            asked.game, bots, asked.games, seed=asked.seed + level, jobs=asked.jobs, progress=False
        )
        rate, rounds = result.win_rates[0], result.to_dict()["rounds_mean"]
        low, high = win_rate_interval(rate * asked.games, asked.games)
        print(
            f"{','.join(bots)}: {rate:.1%} ({low:.1%} to {high:.1%}) of {asked.games}, {rounds:.1f} rounds", flush=True
        )
        missed |= not least <= rate <= most
    sys.exit(3 if missed else 0)


if __name__ == "__main__":
    main()
