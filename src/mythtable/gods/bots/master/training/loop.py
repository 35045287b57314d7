"""Learning the value from nothing, by self-play and temporal differences."""

from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mythtable.core.abilities.judge import Schooling
from mythtable.core.learning.fitting import Fitter, Singles
from mythtable.core.learning.network import Floats, Network, as_rows, one_thread, pack_weights
from mythtable.core.luck import Luck
from mythtable.gods.bots.master.features import INPUTS, LAYOUT
from mythtable.gods.bots.master.training import selfplay
from mythtable.gods.bots.master.training.invented_decks import training_setup
from mythtable.gods.rules.flow import opening_state
from mythtable.workers.pool import parallel_map

_WIDTHS = (64, 32, 1)
_GAMES = 7000
_GENERATIONS = 28
_KEPT = 10  # generations
_BATCHES_A_GAME = 8
_TRACE = 0.7  # the share of a moment's target that comes from later ones


@dataclass(frozen=True)
class Examples:
    """An episode as arrays."""

    rows: NDArray[np.uint8]  # the seats' own, moment by moment, then the others
    moments: NDArray[np.intp]
    subjects: NDArray[np.intp]
    result: Floats

    def targets(self, network: Network) -> Floats:
        players = len(self.result)
        own = len(self.rows) - len(self.moments)
        chances = _logistic(network(self.rows[:own])).reshape(-1, players)
        # Making them add up to 1 keeps each seat's hopes from feeding on themselves.
        worths = np.vstack([chances / chances.sum(axis=1, keepdims=True), self.result])
        later = np.empty_like(chances)
        for moment in reversed(range(len(chances))):
            later[moment] = worths[moment + 1]
            worths[moment] += _TRACE * (later[moment] - worths[moment])
        return np.concatenate([later.ravel(), worths[self.moments, self.subjects]])


def train(schooling: Schooling) -> bytes:
    games = max(4, round(_GAMES * schooling.scale))
    generations = max(2, min(_GENERATIONS, games // 50))
    each = games // generations
    luck = Luck.from_seed(schooling.seed, "gods training")
    network = Network([np.zeros((INPUTS, 1)), np.zeros((INPUTS, 1)), np.zeros(1), np.zeros((1, 1)), np.zeros(1)])
    fitter, kept = None, deque[list[Examples]](maxlen=_KEPT)
    with one_thread(), parallel_map(schooling.jobs) as spread:
        for generation in range(generations):
            left = 1 - generation / generations
            seeds = [luck.seed() for _ in range(each)]
            orders = [(network, seeds[start : start + 25], 0.08 + 0.3 * left * left) for start in range(0, each, 25)]
            kept.append([examples for batch in spread(_self_play, orders) for examples in batch])
            played = [examples for batch in list(kept)[-2 - generation // 2 :] for examples in batch]
            rows = np.vstack([examples.rows for examples in played])
            targets = np.concatenate([examples.targets(network) for examples in played]).astype(np.float32)
            if fitter is None:
                centre, deviation = rows.mean(axis=0, dtype=np.float32), rows.std(axis=0, dtype=np.float32)
                fitter = Fitter(_WIDTHS, centre, np.maximum(deviation, 0.5), luck.seed())
            network = _fit(fitter, rows, targets, each * _BATCHES_A_GAME, 0.0002 + 0.001 * left)
            schooling.report((generation + 1) / generations, f"{(generation + 1) * each:,} games of self-play")
    return pack_weights(LAYOUT, {"value": network.arrays})


def _fit(fitter: Fitter, rows: NDArray[np.uint8], targets: Singles, batches: int, rate: float) -> Network:
    def slope(outputs: Singles, picked: NDArray[np.intp]) -> Singles:
        return (_logistic(outputs) - targets[picked, None]).astype(np.float32)

    return fitter.fit(rows, slope, batches, rate, 0.1)


def _logistic(odds: NDArray[np.floating]) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.clip(odds, -20, 20)))
    return chances


def _self_play(order: tuple[Network, list[int], float]) -> list[Examples]:
    network, seeds, noise = order
    played = []
    with one_thread():
        for seed in seeds:
            luck = Luck.from_seed(seed, "gods self-play")
            episode = selfplay.play(opening_state(training_setup(luck)), network.values, luck, noise)
            rows = as_rows(episode.own_rows + episode.other_rows, INPUTS)
            played.append(Examples(rows, *map(np.array, (episode.moments, episode.subjects, episode.result))))
    return played
