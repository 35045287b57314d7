"""Fits a `Network` to examples, with Adam."""

import json
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mythtable.core.learning.checkpoints import Arrays, listed, numbered
from mythtable.core.learning.network import Network

Singles = NDArray[np.float32]
# From a batch's outputs and its examples' numbers, to the gradient of each example's loss.
Slope = Callable[[Singles, NDArray[np.intp]], Singles]
# Draws the numbers of a batch's examples.
Picker = Callable[[np.random.Generator], NDArray[np.intp]]

_BATCH = 256


class Fitter:
    """Works on inputs less their `centre` and over their `spread`, and folds that into the networks it gives."""

    def __init__(self, widths: Sequence[int], centre: Singles, spread: Singles, seed: int) -> None:
        """`widths` are those of the hidden layers and then the output."""
        self._random = np.random.default_rng(seed)
        self._centre, self._scale = centre, 1 / spread
        self.arrays = [np.zeros((len(centre), widths[-1]), np.float32)]
        for inputs, outputs in pairwise([len(centre), *widths]):
            weights = self._random.normal(0, inputs**-0.5, (inputs, outputs))
            self.arrays += [weights.astype(np.float32), np.zeros(outputs, np.float32)]
        self.arrays[-2] *= 0
        self._means = [np.zeros_like(array) for array in self.arrays]
        self._squares = [np.zeros_like(array) for array in self.arrays]
        self._steps = 0

    def state(self) -> Arrays:
        state = numbered("fitted", self.arrays) | numbered("mean", self._means) | numbered("square", self._squares)
        state |= {"centre": self._centre, "scale": self._scale, "steps": np.array(self._steps)}
        return state | {"random": np.array(json.dumps(self._random.bit_generator.state))}

    @staticmethod
    def restored(state: Arrays) -> "Fitter":
        """One that goes on exactly as the one whose `state` this is would have."""
        fitter = Fitter([1], state["centre"], state["scale"], 0)
        fitter.arrays, fitter._means, fitter._squares = (listed(name, state) for name in ("fitted", "mean", "square"))
        fitter._scale, fitter._steps = state["scale"], int(state["steps"])
        fitter._random.bit_generator.state = json.loads(str(state["random"]))
        return fitter

    def fit(
        self,
        rows: NDArray[np.integer],
        slope: Slope,
        batches: int,
        rate: float,
        decay: float,
        ridge: float = 0.0,
        pick: Picker | None = None,
    ) -> Network:
        """Returns the mean of the last half of the steps, which is steadier than the last one.

        `decay` shrinks the layers' weights at each step. `ridge` is a penalty on the squares of the shortcut's.
        On the layers it would do harm: Adam would take them all to 0 before they had learned anything.
        """
        totals, counted = [np.zeros(array.shape) for array in self.arrays], 0
        for left in reversed(range(batches)):
            picked = pick(self._random) if pick else self._random.integers(len(rows), size=_BATCH)
            inputs = (rows[picked].astype(np.float32) - self._centre) * self._scale
            self._step(self._gradients(inputs, slope, picked), rate, decay, ridge)
            if left <= batches // 2 and left % 8 == 0:
                counted += 1
                for total, array in zip(totals, self.arrays, strict=True):
                    total += array
        shortcut, first, *rest = (total / counted for total in totals)
        shortcut, first = shortcut * self._scale[:, None], first * self._scale[:, None]
        rest[0] -= self._centre @ first
        rest[-1] -= self._centre @ shortcut
        return Network([shortcut, first, *rest])

    def _gradients(self, inputs: Singles, slope: Slope, picked: NDArray[np.intp]) -> list[Singles]:
        shortcut, weights, biases = self.arrays[0], self.arrays[1::2], self.arrays[2::2]
        layers = [inputs]
        for weight, bias in zip(weights[:-1], biases[:-1], strict=True):
            layers.append(np.maximum(layers[-1] @ weight + bias, 0))
        error = slope(layers[-1] @ weights[-1] + biases[-1] + inputs @ shortcut, picked) / np.float32(len(picked))
        direct, backwards = inputs.T @ error, []
        for weight, layer in zip(reversed(weights), reversed(layers), strict=True):
            backwards += [error.sum(axis=0), layer.T @ error]
            if layer is not inputs:
                error = (error @ weight.T) * (layer > 0)
        return [direct, *reversed(backwards)]

    def _step(self, gradients: list[Singles], rate: float, decay: float, ridge: float) -> None:
        self._steps += 1
        pace = rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        gradients[0] += ridge * self.arrays[0]
        for array, gradient, mean, square in zip(self.arrays, gradients, self._means, self._squares, strict=True):
            gradient += 1e-12  # or an idle unit's moments would sink into the slow denormal floats
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            if array.ndim == 2 and array is not self.arrays[0]:
                array *= 1 - rate * decay
            array -= pace * mean / (np.sqrt(square) + 1e-7)
