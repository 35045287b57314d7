"""Random play, in decisions a second, beside Catanatron in the same run: `./run bench`.

A decision is listing the legal moves, picking one and playing it. Chance steps and each game's setup are
paid for, but not counted. The engines take turns, so that a noisy machine slows them alike.
"""

import argparse
import platform
import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version

import catanatron

import mythtable
from mythtable.core.luck import Luck

# Plays one whole game from a seed, and returns its number of decisions.
Engine = Callable[[int], int]


def catan(seed: int) -> int:
    players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
    game = catanatron.Game(players, seed=seed + 1)
    game.play()
    return len(game.state.actions)


def through_state(name: str, players: int, seed: int) -> int:
    state = mythtable.new_game(name, players, seed).state.copy()
    luck, pick, decisions = Luck.from_seed(seed, "benchmark"), random.Random(seed).choice, 0
    while not state.over:
        if state.is_chance:
            state.apply(state.draw_lot(luck))
        else:
            state.apply(pick(state.moves()))
            decisions += 1
    return decisions


def through_game(name: str, players: int, seed: int) -> int:
    game = mythtable.new_game(name, players, seed)
    pick, decisions = random.Random(seed).choice, 0
    while not game.over:
        game.play(pick(game.moves()))
        decisions += 1
    return decisions


def rate(engine: Engine, first_seed: int, seconds: float) -> float:
    start, decisions, seed = time.process_time(), 0, first_seed
    while (spent := time.process_time() - start) < seconds:
        decisions += engine(seed)
        seed += 1
    return decisions / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--laps", type=int, default=7, help="how often each engine takes its turn")
    parser.add_argument("--seconds", type=float, default=1.0, help="processor time for each turn")
    arguments = parser.parse_args()
    peer = f"Catanatron {version('catanatron')}"
    engines: dict[str, Engine] = {peer: catan}
    for name in ("delphi", "gods"):
        engines[f"{name}, game.state"] = partial(through_state, name, 4)
        engines[f"{name}, Game.play"] = partial(through_game, name, 4)
    mythtable.new_game("gods", 5)  # the decks are parsed once a process
    laps = [
        {name: rate(engine, 10_000 * lap, arguments.seconds) for name, engine in engines.items()}
        for lap in range(arguments.laps)
    ]
    print(f"Python {platform.python_version()}, 4 players, the median of {arguments.laps} laps")
    print(f"{'':22}{'decisions/s':>12}{'ratio':>8}   lowest to highest")
    for name in engines:
        ratios = [lap[name] / lap[peer] for lap in laps]
        speed = statistics.median(lap[name] for lap in laps)
        print(f"{name:22}{speed:12,.0f}{statistics.median(ratios):8.2f}   {min(ratios):.2f} to {max(ratios):.2f}")


if __name__ == "__main__":
    main()
