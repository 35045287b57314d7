"""Learning the value from nothing, by self-play and temporal differences."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from mythtable.core.learning.checkpoints import Arrays, listed, numbered
from mythtable.core.learning.fitting import Fitter, Singles
from mythtable.core.learning.network import Network, pack_weights
from mythtable.gods.bots.master.features import INPUTS, LAYOUT
from mythtable.gods.bots.master.training.selfplay import Examples, play_batch
from mythtable.workers.training import SelfPlay, Trainer, generations

_WIDTHS = (128, 48, 1)
_GAMES = 10_000
_GENERATIONS = (*(100,) * 5, *(250,) * 6, 500)  # games in each
_MOST_BATCHES = 200  # that it learns from, which bounds its memory
_STEPS_A_GAME = 8
_TRACE = 0.7  # the share of a moment's target that comes from later ones
_MOMENTS_TRACED = 16


class GodsTrainer(Trainer):
    game, layout, games_a_batch = "gods", LAYOUT, 25

    def __init__(self, seed: int, scale: float) -> None:
        games = max(4, round(_GAMES * scale))
        self.generations = generations([min(size, (games + 1) // 2) for size in _GENERATIONS], games)
        nothing = np.zeros((INPUTS, 1))
        self.network = Network([nothing, nothing, np.zeros(1), np.zeros((1, 1)), np.zeros(1)])
        self._seed = seed
        self._fitter: Fitter | None = None

    def self_play(self, generation: int) -> SelfPlay:
        left = self._share_left(generation)
        return partial(play_batch, self.network, self._seed, 0.08 + 0.3 * left * left)

    def remembered(self, batches: int) -> int:
        return min(4 + batches // 2, _MOST_BATCHES)

    def learn(self, generation: int, batches: list[Arrays]) -> None:
        kept = [Examples(**batch) for batch in batches]
        rows = np.vstack([rows for one in kept for rows in (one.stand_rows[_playing(one)], one.other_rows)])
        wanted = np.concatenate([targets(one, self.network) for one in kept])
        if self._fitter is None:
            centre, deviation = rows.mean(axis=0, dtype=np.float32), rows.std(axis=0, dtype=np.float32)
            self._fitter = Fitter(_WIDTHS, centre, np.maximum(deviation, 0.5), self._seed)

        def slope(outputs: Singles, picked: NDArray[np.intp]) -> Singles:
            return _logistic(outputs) - wanted[picked, None]

        steps, rate = self.generations[generation] * _STEPS_A_GAME, 0.0002 + 0.001 * self._share_left(generation)
        self.network = self._fitter.fit(rows, slope, steps, rate, 0.3)

    def state(self) -> Arrays:
        assert self._fitter
        return numbered("network", self.network.arrays) | self._fitter.state()

    def restore(self, state: Arrays) -> None:
        self.network, self._fitter = Network(listed("network", state)), Fitter.restored(state)

    def weights(self, batches: list[Arrays]) -> bytes:
        return pack_weights(LAYOUT, {"value": self.network.arrays})

    def _share_left(self, generation: int) -> float:
        return 1 - generation / len(self.generations)


def _playing(examples: Examples) -> NDArray[np.bool_]:
    """Which stands come before a game's end."""
    return np.asarray(examples.later != np.arange(len(examples.later)))


def targets(examples: Examples, network: Network) -> Singles:
    """The chances to fit: for the stands that are not at an end, and then for the other rows."""
    playing, chances = _playing(examples), _logistic(network(examples.stand_rows)[:, 0])
    # Making them add up to 1 keeps each seat's hopes from feeding on themselves.
    chances = np.where(playing, chances / np.bincount(examples.moments, chances)[examples.moments], examples.results)
    worths = chances
    for _ in range(_MOMENTS_TRACED):
        worths = chances + _TRACE * (worths[examples.later] - chances)
    return np.asarray(worths[np.concatenate([examples.later[playing], examples.stands])], np.float32)


def _logistic(odds: NDArray[np.floating]) -> Singles:
    return np.asarray(1 / (1 + np.exp(-np.clip(odds, -20, 20))), np.float32)
