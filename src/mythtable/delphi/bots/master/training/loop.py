"""Learning the weights from nothing: self-play, then fitting, over and over."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from mythtable.core.learning.checkpoints import Arrays, listed, numbered
from mythtable.core.learning.fitting import Fitter, Picker, Singles
from mythtable.core.learning.network import Floats, Network, pack_weights
from mythtable.core.luck import Luck
from mythtable.core.options import check_options
from mythtable.delphi.bots.master.conditions import search_conditions
from mythtable.delphi.bots.master.features import LAYOUT, MEANS, WORK, features
from mythtable.delphi.bots.master.route_cache import RouteCache
from mythtable.delphi.bots.master.route_position import RoutePosition
from mythtable.delphi.bots.master.training import selfplay
from mythtable.delphi.bots.master.training.examples import ALTERNATIVES, ExampleLog, Examples
from mythtable.delphi.bots.master.turn_states import after_opening
from mythtable.delphi.bots.master.win_chances import ROWS_A_TURN
from mythtable.delphi.rules import flow, setup
from mythtable.delphi.rules.state import DelphiState
from mythtable.workers.training import SelfPlay, Trainer, generations

WIDTHS = (128, 32, 2)
_GENERATIONS = (10, 10, 10, 10, 20, 20, 20, 30, 30, 40, 40, 60, 60, 80, 80, 80, *(100,) * 29)  # games in each
_MOST_BATCHES = 500  # that it learns from, which bounds its memory
_FITTINGS = 3  # in a generation. Each carries what is known of later positions one step back.
_MOST_STEPS = 2500  # in a fitting
_SINGLES, _GROUPS = 256, 40  # in a step
_GROUP_WEIGHT = 3.0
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


def play_batch(network: Network, seed: int, games: range) -> Arrays:
    log = ExampleLog()
    for game in games:
        luck = Luck.from_seed(seed, f"training {game}")  # so no game of anybody's seed is among them
        with search_conditions():
            selfplay.play(_deal(luck), network, luck, log)
    return log.arrays()._asdict()


@cache
def first_guess() -> Network:
    """Work less means, at 22 fifths of a die a turn."""
    luck = Luck.from_seed(0)
    s = after_opening(_deal(luck), 0, luck)
    shortcut = np.zeros((len(features(s, RoutePosition(RouteCache(s, 0), s), False)), 2))
    shortcut[WORK, 0], shortcut[MEANS, 0] = 2 / 22, -1 / 66
    return Network([shortcut, shortcut * 0, np.zeros(2), np.zeros((2, 2)), np.array([0.9, 2.5])])


class DelphiTrainer(Trainer):
    game, layout, games_a_batch = "delphi", LAYOUT, 10

    def __init__(self, seed: int, scale: float) -> None:
        self.network = first_guess()
        self.generations = generations(_GENERATIONS, max(1, round(sum(_GENERATIONS) * scale)))
        self._seed = seed
        self._fitter: Fitter | None = None

    def self_play(self, generation: int) -> SelfPlay:
        return partial(play_batch, self.network, self._seed)

    def remembered(self, batches: int) -> int:
        return min(batches - batches // 2, _MOST_BATCHES)

    def learn(self, generation: int, batches: list[Arrays]) -> None:
        """Fits the first guess's error, so that while games are few the network stays near that guess."""
        kept, games = [Examples(**batch) for batch in batches], sum(self.generations[: generation + 1])
        rows, guess = np.vstack([batch.rows for batch in kept]), first_guess()
        if self._fitter is None:
            spread = np.maximum(rows.std(axis=0), np.maximum(rows.max(axis=0) / 4, 0.5)).astype(np.float32)
            self._fitter = Fitter(WIDTHS, rows.mean(axis=0).astype(np.float32), spread, self._seed)
        # Early on the network's estimates count for little, against what the games showed.
        trust, ridge = 0.6 + 35 / (100 + games), (600 + 60_000 / games) / len(rows)
        steps, rate = min(_MOST_STEPS, 150 + len(rows) // 150), 1e-3 if games < 1000 else 4e-4
        decay, pick = min(10.0, 4 * (120_000 / len(rows)) ** (2 / 3)), _picker(kept)
        guessed = np.vstack([guess(batch.rows) for batch in kept])
        for _ in range(_FITTINGS):
            errors = np.vstack([batch.worths(self.network, trust) for batch in kept]) - guessed
            slope = partial(_slope, errors.astype(np.float32))
            shortcut, *layers, bias = self._fitter.fit(rows, slope, steps, rate, decay, ridge, pick).arrays
            self.network = Network([shortcut + guess.arrays[0], *layers, bias + guess.arrays[-1]])

    def state(self) -> Arrays:
        assert self._fitter
        return numbered("network", self.network.arrays) | self._fitter.state()

    def restore(self, state: Arrays) -> None:
        self.network, self._fitter = Network(listed("network", state)), Fitter.restored(state)

    def weights(self, batches: list[Arrays]) -> bytes:
        forecasts = np.vstack([batch["forecasts"] for batch in batches])
        return pack_weights(LAYOUT, {"network": self.network.arrays, "spreads": [spreads(forecasts)]})


def _picker(kept: list[Examples]) -> Picker:
    """Single examples, and then whole groups of alternatives."""
    starts = np.cumsum([0, *[len(batch.rows) for batch in kept]])
    middles = starts[:-1] + [batch.singles for batch in kept]
    singles = np.concatenate([np.arange(start, end) for start, end in zip(starts[:-1], middles, strict=True)])
    groups = np.concatenate([np.arange(start, end) for start, end in zip(middles, starts[1:], strict=True)])
    groups = groups.reshape(-1, ALTERNATIVES)
    return lambda random: np.append(random.choice(singles, _SINGLES), random.choice(groups, _GROUPS))


def _slope(targets: Singles, outputs: Singles, picked: NDArray[np.intp]) -> Singles:
    errors = outputs - targets[picked]
    groups = errors[_SINGLES:].reshape(_GROUPS, ALTERNATIVES, -1)
    groups -= groups.mean(axis=1, keepdims=True)
    np.clip(errors, -1.5, 1.5, out=errors)
    groups *= _GROUP_WEIGHT
    return np.asarray(errors * np.array([1.0, 0.1], np.float32))


def spreads(forecasts: Floats) -> Floats:
    """For each half turn expected, the odds of each number of turns really needed."""
    expected, needed = forecasts.T
    table = np.zeros((_SPREAD_ROWS, _MOST_TURNS))
    for row in range(_SPREAD_ROWS):
        # Early in a game the spread changes slowly, so rows whole turns apart lend each other their cases.
        for apart in range(-(row // 6), row // 6 + 1):
            nearness = np.maximum(0, 1 - np.abs(expected * ROWS_A_TURN - row - apart * ROWS_A_TURN))
            np.add.at(table[row], np.clip(needed - apart, 0, _MOST_TURNS - 1).astype(int), nearness)
        table[row, [row // ROWS_A_TURN, (row + 1) // ROWS_A_TURN]] += 0.5
    return np.asarray(table / table.sum(axis=1, keepdims=True))
