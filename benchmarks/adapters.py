"""Steps a second through Gymnasium, PettingZoo and OpenSpiel, and the memory of a long run.

A rate is the best of its laps. Gymnasium's count only the time in `step`, where a step is one random decision of the
learner, with its opponents' moves and any new game. Times are processor time, except where jobs are compared.
"""

import argparse
import importlib
import random
from collections.abc import Callable
from contextlib import closing
from functools import partial
from time import perf_counter, process_time
from typing import Any

import gymnasium
import numpy as np
import psutil
import pyspiel
from timing.compiling import run_compiled

from mythtable.core.build import BUILD
from mythtable.lab.pettingzoo import env

EPISODE = 300  # about a well-played Delphi; a random one would be mostly its poor endgame


def any_legal(masks: Any, rng: np.random.Generator) -> Any:
    """For each row. One with no legal action belongs to a game that has ended, where any will do."""
    rows, actions = np.divmod(np.flatnonzero(masks), masks.shape[1])
    counts = np.bincount(rows, minlength=len(masks))
    return actions.take(counts.cumsum() - counts + (rng.random(len(masks)) * counts).astype(int), mode="clip")


def many(name: str, games: int, **options: Any) -> Any:
    envs = gymnasium.make_vec(f"mythtable/{name.title()}-v0", games, max_episode_steps=EPISODE, **options)
    envs.reset(seed=1)
    return closing(envs)


def through_a_vector(envs: Any, steps: int, clock: Callable[[], float] = process_time) -> float:
    rng, seconds, calls = np.random.default_rng(1), 0.0, max(1, steps // envs.num_envs)
    for _ in range(calls):
        actions = any_legal(envs.action_masks(), rng)
        start = clock()
        envs.step(actions)
        seconds += clock() - start
    return float(calls * envs.num_envs / seconds)


def through_gymnasium(table: Any, steps: int) -> float:
    rng, seconds, info = random.Random(1), 0.0, table.reset(seed=1)[1]
    for _ in range(steps):
        action = rng.choice(info["action_mask"].nonzero()[0])
        start = process_time()
        _, _, terminated, truncated, info = table.step(action)
        if terminated or truncated:
            info = table.reset()[1]
        seconds += process_time() - start
    return steps / seconds


def timed(lap: Callable[..., int], *arguments: Any) -> float:
    start = process_time()
    return lap(*arguments) / (process_time() - start)


def through_pettingzoo(table: Any, least: int) -> int:
    """A step is an observation, a random action from its mask, and playing it."""
    rng, steps = random.Random(1), 0
    while steps < least:
        table.reset(seed=steps)
        for _ in table.agent_iter():
            shown, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                break
            table.step(rng.choice(shown["action_mask"].view(bool).nonzero()[0]))
            steps += 1
    return steps


def through_openspiel(game: Any, least: int) -> int:
    """A step is listing the actions or outcomes, and applying a random one."""
    rng, steps = random.Random(1), 0
    while steps < least:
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


def report(laps: int, label: str, lap: Callable[..., float], *arguments: Any) -> None:
    print(f"{label:60}{max(lap(*arguments) for _ in range(laps)):9,.0f} a second", flush=True)


def report_memory(name: str, steps: int) -> None:
    sizes = []
    with many(name, 64) as envs:
        for _ in range(5):
            through_a_vector(envs, steps // 5)
            sizes.append(f"{psutil.Process().memory_info().rss / 2**20:.0f}")
    print(f"Memory, {name}: {', '.join(sizes)} MB after each fifth of {steps:,} steps", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench adapters", description=__doc__)
    parser.add_argument("--plain", action="store_true", help="time plain Python, not the compiled build")
    parser.add_argument("--brief", action="store_true", help="only show that it works: --plain, and a few steps")
    asked = parser.parse_args()
    if not (asked.plain or asked.brief):
        run_compiled()
    for module in ("mythtable.lab.gymnasium", "mythtable.lab.openspiel", "open_spiel.python.games.block_dominoes"):
        importlib.import_module(module)
    steps, games, line = (200, 4, partial(report, 1)) if asked.brief else (64 * EPISODE, 64, partial(report, 5))
    print(f"Mythtable ({BUILD})")
    for name in ("delphi", "gods"):
        for level, share in (("random", 1), ("novice", 4), ("adept", 16)):
            with many(name, games, opponents=level) as envs:
                line(f"Gymnasium, {name}: {games} games against {level}", through_a_vector, envs, steps // share)
        for times, jobs in ((1, 1), (2, 2), (4, 1), (4, 2)):
            with many(name, times * games, jobs=jobs) as envs:
                label = f"Gymnasium, {name}: {times * games} games, jobs={jobs}, by the clock"
                line(label, through_a_vector, envs, times * steps, perf_counter)
        single = gymnasium.make(f"mythtable/{name.title()}-v0", max_episode_steps=EPISODE)
        line(f"Gymnasium, {name}: one game against random", through_gymnasium, single, steps // 4)
        line(f"PettingZoo, {name}: steps", timed, through_pettingzoo, env(name, max_steps=EPISODE), steps // 4)
        game = pyspiel.load_game(f"mythtable_{name}", {"max_steps": EPISODE})
        line(f"OpenSpiel, {name}: steps", timed, through_openspiel, game, steps // 4)
        line(f"OpenSpiel, {name}: resamples at step 150", timed, resampling(game))
        report_memory(name, 500 if asked.brief else 1_000_000)
    dominoes = pyspiel.load_game("python_block_dominoes")
    line("OpenSpiel, python_block_dominoes: steps", timed, through_openspiel, dominoes, steps // 4)


if __name__ == "__main__":
    main()
