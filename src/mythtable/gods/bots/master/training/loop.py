"""Learning the value from nothing, by self-play and temporal differences."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from mythtable.core.learning.checkpoints import Arrays, listed, numbered
from mythtable.core.learning.fitting import Fitter, Singles
from mythtable.core.learning.network import Network, pack_weights
from mythtable.gods.bots.master.features import INPUTS, LAYOUT
from mythtable.gods.bots.master.training.selfplay import NO_ROW, Examples, play_batch
from mythtable.workers.training import SelfPlay, Trainer, generations

_WIDTHS = (160, 48, 3)
_GAMES = 36_000
_GENERATIONS = (*(100,) * 10, *(250,) * 8, 500)  # games in each
_MOST_BATCHES = 400  # that it remembers, which bounds its memory
_REVISED = 120  # of those, that a generation learns from besides its own
_STEPS_A_GAME = 8
_ROUND_WEIGHT = 0.1  # of the loss on who wins the round, beside that on who wins the game
_MOST_REFITS = 3
_TRACE = 0.7  # the share of a row's worth that comes from later ones
_ROWS_TRACED = 16


class GodsTrainer(Trainer):
    game, layout, games_a_batch = "gods", LAYOUT, 50

    def __init__(self, seed: int, scale: float) -> None:
        games = max(4, round(_GAMES * scale))
        self.generations = generations([min(size, (games + 1) // 2) for size in _GENERATIONS], games)
        self.network = Network([np.zeros(shape) for shape in ((INPUTS, 3), (INPUTS, 1), 1, (1, 3), 3)])
        self._seed = seed
        self._fitter: Fitter | None = None

    def self_play(self, generation: int) -> SelfPlay:
        return partial(play_batch, self.network, self._seed, 0.06 + 0.2 * _youth(generation))

    def remembered(self, batches: int) -> int:
        return min(2 + 2 * batches // 3, _MOST_BATCHES)

    def learn(self, generation: int, batches: list[Arrays]) -> None:
        games = self.generations[generation]
        fresh = -(-games // self.games_a_batch)
        older = np.random.default_rng([self._seed, generation]).permutation(len(batches) - fresh)[:_REVISED]
        kept = [Examples(**batch) for batch in [batches[number] for number in older] + batches[-fresh:]]
        rate = 0.0001 + 0.0009 * (1 - generation / len(self.generations))
        # Each fit carries the results a few rows further back, so a young network needs several.
        for _ in range(1 + round(_MOST_REFITS * _youth(generation))):
            self._fit(kept, games * _STEPS_A_GAME, rate)

    def _fit(self, kept: list[Examples], steps: int, rate: float) -> None:
        rows, takes = np.vstack([one.rows for one in kept]), np.concatenate([one.takes for one in kept])
        wanted = np.concatenate([targets(one, self.network) for one in kept])
        wanted = levelled(wanted, np.concatenate([one.results for one in kept]))
        if self._fitter is None:
            # An input that hardly varies in the first games must not be blown up when it does.
            spread = np.maximum(rows.std(axis=0), np.where(rows.max(axis=0) == 1, 0.5, 2.0)).astype(np.float32)
            self._fitter = Fitter(_WIDTHS, rows.mean(axis=0, dtype=np.float32), spread, self._seed)

        def slope(outputs: Singles, picked: NDArray[np.intp]) -> Singles:
            return slopes(outputs, wanted[picked], takes[picked])

        self.network = self._fitter.fit(rows, slope, steps, rate, 0.3)

    def state(self) -> Arrays:
        assert self._fitter
        return numbered("network", self.network.arrays) | self._fitter.state()

    def restore(self, state: Arrays) -> None:
        self.network, self._fitter = Network(listed("network", state)), Fitter.restored(state)

    def weights(self, batches: list[Arrays]) -> bytes:
        return pack_weights(LAYOUT, {"value": self.network.arrays})


def _youth(generation: int) -> float:
    """From 1 towards 0."""
    return 1 / (1 + generation * generation / 100)


def targets(examples: Examples, network: Network) -> Singles:
    """The chance to fit to each row.

    A seat learns only from its own view. Its rivals' estimates know nothing of its hand, so scaling all of them to add
    up to 1 would teach it that good cards matter less than they do.
    """
    chances, last = _mixed(_logistic(network(examples.rows))), examples.later == NO_ROW
    wanted = np.where(last, examples.results, chances[examples.later])
    for _ in range(_ROWS_TRACED):
        worths = chances + _TRACE * (wanted - chances)
        wanted = np.where(last, examples.results, worths[examples.later])
    return np.asarray(wanted, np.float32)


def levelled(wanted: Singles, results: Singles) -> Singles:
    """With the mean of the results. Players choose the lines that the network overrates, so its hopes would grow."""
    doubt = wanted * (1 - wanted)
    shift = np.clip((results.mean() - wanted.mean()) / (doubt.mean() + 1e-6), -1, 1)
    return np.asarray(wanted + shift * doubt, np.float32)


def slopes(outputs: Singles, wanted: Singles, taken: NDArray[np.bool_]) -> Singles:
    """Of the cross-entropy of the chance to win the game, and a little of that of the chance to win the round."""
    shares = _logistic(outputs)
    (takes, if_taken, otherwise), chances = shares.T, _mixed(shares)
    error = (chances - wanted) / (chances * (1 - chances) + 0.001)
    found = error[:, None] * np.stack([if_taken - otherwise, takes, 1 - takes], axis=1) * shares * (1 - shares)
    found[:, 0] += _ROUND_WEIGHT * (takes - taken)
    return np.asarray(found, np.float32)


def _mixed(shares: Singles) -> Singles:
    takes, if_taken, otherwise = shares.T
    return np.asarray(takes * if_taken + (1 - takes) * otherwise)


def _logistic(odds: NDArray[np.floating]) -> Singles:
    return np.asarray(1 / (1 + np.exp(-np.clip(odds, -20, 20))), np.float32)
