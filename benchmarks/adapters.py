"""Steps a second through the adapters, beside one of OpenSpiel's own Python games.

    ./run bench adapters

Times are the process's CPU time, and the best of five laps.
"""

import importlib
import random
from collections.abc import Callable
from functools import partial
from time import process_time
from typing import Any

import numpy as np
import pyspiel

from mythtable.lab.pettingzoo import env

STEPS = 3000
EPISODE = 300  # about a well-played Delphi; a random one would be mostly its poor endgame


def through_pettingzoo(table: Any) -> int:
    """A step is an observation, a random action from its mask, and playing it."""
    rng, steps = random.Random(1), 0
    while steps < STEPS:
        table.reset(seed=steps)
        for _ in table.agent_iter():
            shown, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                break
            table.step(rng.choice(np.flatnonzero(shown["action_mask"]).tolist()))
            steps += 1
    return steps


def through_openspiel(game: Any) -> int:
    """A step is listing the actions or outcomes, and applying a random one."""
    rng, steps = random.Random(1), 0
    while steps < STEPS:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            steps += 1
    return steps


def resampling(game: Any) -> Callable[[], int]:
    rng, state = random.Random(1), game.new_initial_state()
    while not state.is_terminal() and state.move_number() < 150:
        state.apply_action(rng.choice(state.legal_actions()))
    return lambda: len([state.resample_from_infostate(0, rng.random) for _ in range(30)])


def report(label: str, lap: Callable[[], int]) -> None:
    rates = []
    for _ in range(5):
        start = process_time()
        rates.append(lap() / (process_time() - start))
    print(f"{label:48}{max(rates):9,.0f} a second")


def main() -> None:
    importlib.import_module("mythtable.lab.openspiel")
    importlib.import_module("open_spiel.python.games.block_dominoes")
    for name in ("delphi", "gods"):
        game = pyspiel.load_game(f"mythtable_{name}", {"max_steps": EPISODE})
        report(f"PettingZoo, {name}: steps", partial(through_pettingzoo, env(name, max_steps=EPISODE)))
        report(f"OpenSpiel, {name}: steps", partial(through_openspiel, game))
        report(f"OpenSpiel, {name}: resamples at step 150", resampling(game))
    dominoes = pyspiel.load_game("python_block_dominoes")
    report("OpenSpiel, python_block_dominoes: steps", partial(through_openspiel, dominoes))


if __name__ == "__main__":
    main()
