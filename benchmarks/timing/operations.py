"""What one operation costs, over positions spread evenly through whole games."""

import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import mythtable
from mythtable import Move, View
from mythtable.core.state import State
from timing.random_play import PLAYERS

T = TypeVar("T")

_GAMES = {"delphi": 4, "gods": 12}
_POSITIONS = 400


@dataclass(frozen=True)
class Position:
    state: State
    view: View  # of the seat to move
    move: Move  # the one that was played


def positions(name: str, level: str) -> list[Position]:
    """From games in which this bot takes every seat."""
    found = []
    for seed in range(_GAMES[name]):
        game, bot, moves = mythtable.new_game(name, PLAYERS, seed), mythtable.new_bot(level, seed), []
        while not game.over:
            moves.append(bot.choose(game.view(game.to_move)))
            game.play(moves[-1])
        game, share = mythtable.new_game(name, PLAYERS, seed), _POSITIONS // _GAMES[name]
        wanted = {len(moves) * n // share for n in range(share)}
        for step, move in enumerate(moves):
            if step in wanted:
                found.append(Position(game.state.copy(), game.view(game.to_move), move))
            game.play(move)
    return found


def costs(name: str, found: list[Position], seconds: float) -> dict[str, float]:
    """Microseconds for each operation, with the Python loop that calls it and freeing what it returns."""
    states = [position.state for position in found]
    views = [position.view for position in found]

    def set_up(seeds: Sequence[int]) -> None:
        for seed in seeds:
            mythtable.new_game(name, PLAYERS, seed)

    def list_moves(states: Sequence[State]) -> None:
        for state in states:
            state.moves()

    def play(plays: Sequence[tuple[State, Move]]) -> None:
        for state, move in plays:
            state.apply(move)

    def copy(states: Sequence[State]) -> None:
        for state in states:
            state.copy()

    def sample(views: Sequence[View]) -> None:
        for view in views:
            view.sample(1)

    return {
        "new_game": _cost(set_up, lambda: range(40), seconds),
        "state.moves": _cost(list_moves, lambda: states, seconds),
        "state.apply": _cost(play, lambda: [(p.state.copy(), p.move) for p in found], seconds),
        "state.copy": _cost(copy, lambda: states, seconds),
        "view.sample": _cost(sample, lambda: views, seconds),
    }


def _cost(operate: Callable[[Sequence[T]], None], prepare: Callable[[], Sequence[T]], seconds: float) -> float:
    """The median pass. Preparing is not timed."""
    passes: list[float] = []
    end = time.process_time() + seconds
    while len(passes) < 3 or time.process_time() < end:
        items = prepare()
        start = time.process_time()
        operate(items)
        passes.append((time.process_time() - start) / len(items))
    return statistics.median(passes) * 1e6
