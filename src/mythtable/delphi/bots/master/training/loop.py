"""Learning the weights from nothing: self-play, then fitting, over and over."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import chain, repeat
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from mythtable.core.abilities.judge import Schooling
from mythtable.core.learning.fitting import Fitter, Singles
from mythtable.core.learning.network import Floats, Network, one_thread, pack_weights
from mythtable.core.luck import Luck
from mythtable.core.options import check_options
from mythtable.delphi.bots.master.conditions import search_conditions
from mythtable.delphi.bots.master.features import LAYOUT, MEANS, WORK, features
from mythtable.delphi.bots.master.route_cache import RouteCache
from mythtable.delphi.bots.master.route_position import RoutePosition
from mythtable.delphi.bots.master.training import selfplay
from mythtable.delphi.bots.master.training.examples import ExampleLog, Examples
from mythtable.delphi.bots.master.turn_states import after_opening
from mythtable.delphi.bots.master.win_chances import ROWS_A_TURN
from mythtable.delphi.rules import flow, setup
from mythtable.delphi.rules.state import DelphiState
from mythtable.workers.pool import Map, parallel_map

WIDTHS = (64, 32, 2)
_GENERATIONS = (20, 20, 20, 20, 30, 30, 40, 40, 60, 60, 80, 80, *(100,) * 8)  # games in each
_AVERAGE_AFTER = 500  # games
_GAMES_A_BATCH = 10
_SPREAD_ROWS, _MOST_TURNS = 27, 24
_OPTIONS: dict[str, Sequence[object]] = {
    "players": [2] * 7 + [3, 3, 4],
    "rules": ["summary"] * 3 + ["rulebook"],
    "map": ["compact"] * 4 + ["open"],
    "tasks": [12] * 16 + [8, 9, 10, 11],
}


def _deal(luck: Luck) -> DelphiState:
    options = check_options(setup.TITLE, setup.OPTIONS, {name: luck.pick(of) for name, of in _OPTIONS.items()})
    s = flow.deal(options, luck)
    flow.settle(s)
    return s


def play_batch(network: Network, seed: int, games: range) -> Examples:
    log = ExampleLog()
    for game in games:
        luck = Luck.from_seed(seed, f"training {game}")  # so no game of anybody's seed is among them
        with search_conditions():
            selfplay.play(_deal(luck), network, luck, log)
    return Examples(log)


@cache
def first_guess() -> Network:
    """Work less means, at 22 fifths of a die a turn."""
    luck = Luck.from_seed(0)
    s = after_opening(_deal(luck), 0, luck)
    shortcut = np.zeros((len(features(s, RoutePosition(RouteCache(s, 0), s), False)), 2))
    shortcut[WORK, 0], shortcut[MEANS, 0] = 2 / 22, -1 / 66
    return Network([shortcut, shortcut * 0, np.zeros(2), np.zeros((2, 2)), np.array([0.9, 2.5])])


class Trainer:
    """A network, and the games that it learns from."""

    def __init__(self, seed: int) -> None:
        self.network = first_guess()
        self.batches: list[Examples] = []
        self.games = 0
        self._seed = seed
        self._fitter: Fitter | None = None

    def play(self, games: int, spread: Map) -> list[Examples]:
        numbers = range(self.games, self.games + games)
        parts = [numbers[first : first + _GAMES_A_BATCH] for first in range(0, games, _GAMES_A_BATCH)]
        batches = list(spread(partial(play_batch, self.network, self._seed), parts))
        self.batches += batches
        self.games += games
        return batches

    def fit(self) -> None:
        """Fits the first guess's error, so that while games are few the network stays near that guess."""
        kept = self.batches[len(self.batches) // 2 :]
        rows = np.vstack([batch.rows for batch in kept])
        if self._fitter is None:
            spread = np.maximum(rows.std(axis=0), np.maximum(rows.max(axis=0) / 4, 0.5)).astype(np.float32)
            self._fitter = Fitter(WIDTHS, rows.mean(axis=0).astype(np.float32), spread, self._seed)
        # Early on the network's estimates count for little, against what the games showed.
        trust, ridge = 0.6 + 35 / (100 + self.games), (600 + 60_000 / self.games) / len(rows)
        before, guess, steps = self.network, first_guess(), max(800, min(3000, 3 * len(rows) // 256))
        for _ in range(1 if self.games < 200 else 2):
            errors = np.vstack([batch.worths(self.network, trust) - guess(batch.rows) for batch in kept])
            fitted = self._fitter.fit(rows, partial(_slope, errors.astype(np.float32)), steps, 1e-3, 1.0, ridge)
            shortcut, *layers, bias = fitted.arrays
            self.network = Network([shortcut + guess.arrays[0], *layers, bias + guess.arrays[-1]])
        if self.games > _AVERAGE_AFTER:  # by itself each generation overshoots, and the next one swings back
            pairs = zip(before.arrays, self.network.arrays, strict=True)
            self.network = Network([(old + new) / 2 for old, new in pairs])

    def weights(self) -> bytes:
        forecasts = [pair for batch in self.batches[len(self.batches) // 2 :] for pair in batch.forecasts]
        return pack_weights(LAYOUT, {"network": self.network.arrays, "spreads": [spreads(forecasts)]})


def _slope(targets: Singles, outputs: Singles, picked: NDArray[np.intp]) -> Singles:
    return np.asarray(np.clip(outputs - targets[picked], -1.5, 1.5) * np.array([1.0, 0.1], np.float32))


def spreads(forecasts: list[tuple[float, int]]) -> Floats:
    """For each half turn expected, the odds of each number of turns really needed."""
    expected, needed = np.array(forecasts).reshape(-1, 2).T
    table = np.zeros((_SPREAD_ROWS, _MOST_TURNS))
    for row in range(_SPREAD_ROWS):
        # Early in a game the spread changes slowly, so rows whole turns apart lend each other their cases.
        for apart in range(-(row // 6), row // 6 + 1):
            nearness = np.maximum(0, 1 - np.abs(expected * ROWS_A_TURN - row - apart * ROWS_A_TURN))
            np.add.at(table[row], np.clip(needed - apart, 0, _MOST_TURNS - 1).astype(int), nearness)
        table[row, [row // ROWS_A_TURN, (row + 1) // ROWS_A_TURN]] += 0.5
    return np.asarray(table / table.sum(axis=1, keepdims=True))


def train(schooling: Schooling) -> bytes:
    trainer, total = Trainer(schooling.seed), max(1, round(sum(_GENERATIONS) * schooling.scale))
    sizes = chain(_GENERATIONS, repeat(_GENERATIONS[-1]))
    with one_thread(), parallel_map(schooling.jobs) as spread:
        while trainer.games < total:
            batches = trainer.play(min(next(sizes), total - trainer.games), spread)
            trainer.fit()
            rounds = fmean(count for batch in batches for count in batch.rounds)
            news = f"{trainer.games:,} games of self-play; {rounds:.2f} rounds to Zeus"
            schooling.report(trainer.games / total, news)
    return trainer.weights()
