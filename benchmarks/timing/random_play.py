"""Whole games of random play, by Mythtable and its peers.

A decision is listing the legal moves, picking one with `random.choice` and playing it, even if it is the only one.
Setup and chance steps are paid for, but not counted.
"""

import random
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import Any

import catanatron
import pyspiel

import mythtable

PLAYERS = 4
BASELINE = f"Catanatron {version('catanatron')}"

# Plays one whole game from a seed, and returns its number of decisions.
Engine = Callable[[int], int]


def engines() -> dict[str, Engine]:
    spiel = f"OpenSpiel {version('open-spiel')}"
    found: dict[str, Engine] = {
        BASELINE: catan,
        f"{spiel} backgammon": partial(open_spiel, pyspiel.load_game("backgammon"), False),
        f"{spiel} hearts": partial(open_spiel, pyspiel.load_game("hearts"), True),
    }
    for name in ("delphi", "gods"):
        found[f"{name}, game.state"] = partial(through_state, name)
        found[f"{name}, game.state, listing odds"] = partial(through_odds, name)
        found[f"{name}, Game.play"] = partial(through_game, name)
    return found


def rate(engine: Engine, first_seed: int, seconds: float) -> float:
    """Decisions a second of processor time, over whole games."""
    start, decisions, seed = time.process_time(), 0, first_seed
    while (spent := time.process_time() - start) < seconds:
        decisions += engine(seed)
        seed += 1
    return decisions / spent


def catan(seed: int) -> int:
    """Its own loop. It counts a roll of the dice as a decision, which is in its favour."""
    players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
    game = catanatron.Game(players, seed=seed + 1)
    game.play()
    return len(game.state.actions)


def open_spiel(game: Any, even_odds: bool, seed: int) -> int:
    """Where all outcomes are equally likely, it is spared listing their odds."""
    state, rng, decisions = game.new_initial_state(), random.Random(seed), 0
    pick = rng.choice
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(pick(state.legal_actions()) if even_odds else _by_odds(state.chance_outcomes(), rng))
        else:
            state.apply_action(pick(state.legal_actions()))
            decisions += 1
    return decisions


def through_state(name: str, seed: int) -> int:
    state, rng, decisions = mythtable.new_game(name, PLAYERS, seed).state.copy(), random.Random(seed), 0
    pick = rng.choice
    while not state.over:
        if state.is_chance:
            state.apply_chance(rng.random())
        else:
            state.apply(pick(state.moves()))
            decisions += 1
    return decisions


def through_odds(name: str, seed: int) -> int:
    state, rng, decisions = mythtable.new_game(name, PLAYERS, seed).state.copy(), random.Random(seed), 0
    pick = rng.choice
    while not state.over:
        if state.is_chance:
            state.apply(_by_odds(state.chance_outcomes(), rng))
        else:
            state.apply(pick(state.moves()))
            decisions += 1
    return decisions


def through_game(name: str, seed: int) -> int:
    game, pick, decisions = mythtable.new_game(name, PLAYERS, seed), random.Random(seed).choice, 0
    while not game.over:
        game.play(pick(game.moves()))
        decisions += 1
    return decisions


def _by_odds(outcomes: list[tuple[Any, float]], rng: random.Random) -> Any:
    left = rng.random()
    for outcome, odds in outcomes:
        left -= odds
        if left < 0:
            return outcome
    return outcomes[-1][0]
