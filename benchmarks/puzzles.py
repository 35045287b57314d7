"""Plays shipped puzzles to the end on fresh luck: how much does a solution gain over its nearest rival?

The gap that a puzzle stores comes from the rollouts that chose it, so it is too high on average.
"""

import argparse
from statistics import fmean

from timing.compiling import run_compiled

from mythtable.core.abilities.puzzles import HasPuzzles, Plan
from mythtable.practice.attempt import moves_of, reached
from mythtable.practice.confirmation import Trials
from mythtable.practice.puzzle import Puzzle, shipped
from mythtable.reports.intervals import mean_interval


def gain(name: str, puzzle: Puzzle, trials: int, seed: int) -> float:
    game = puzzle.game(name)
    s, view = game._state, game.view(game.to_move)
    own, rival = (tuple(moves_of(s, line)) for line in (puzzle.line, puzzle.rivals[0]))
    lacking = max(set(puzzle.aims) - reached(HasPuzzles.of(game._rules).puzzles(), s, rival).aims, default=None)
    one, other = (Trials(view, Plan(0, line), aim, seed, None) for line, aim in ((own, None), (rival, lacking)))
    return fmean(one.result(trial) - other.result(trial) for trial in range(trials))


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench puzzles", description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--every", type=int, default=2, help="take one puzzle in so many")
    parser.add_argument("--trials", type=int, default=4, help="for each puzzle")
    parser.add_argument("--plain", action="store_true", help="use plain Python, not the compiled build")
    asked = parser.parse_args()
    if not asked.plain:
        run_compiled()
    puzzles = list(shipped(asked.game).values())[:: asked.every]
    gains = [gain(asked.game, puzzle, asked.trials, seed) for seed, puzzle in enumerate(puzzles)]
    low, high = mean_interval(gains, 0)
    stored = fmean(puzzle.gap for puzzle in puzzles)
    print(f"{len(puzzles)} puzzles gain {fmean(gains):.1%} ({low:.1%} to {high:.1%}). They store {stored:.1%}.")


if __name__ == "__main__":
    main()
