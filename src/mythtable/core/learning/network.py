"""A small neural network that gives the same bits on every machine, and its file.

Inputs are whole numbers, and weights and activations are multiples of a power of two. So every sum is exact in a
float, in whatever order a BLAS adds it up.
"""

import hashlib
import io
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from mythtable.core.errors import BadWeights

Floats: TypeAlias = NDArray[np.float64]  # said outright, since the compiler does not see NumPy

_WEIGHT_GRAIN = 2.0**20
_ACTIVATION_GRAIN = 2.0**12
_MAGIC = b"mythtable weights 1\n"
_DIGEST = 32


class Network:
    """Rectified hidden layers and a linear last one, plus a shortcut from the inputs straight to the outputs."""

    def __init__(self, arrays: Sequence[NDArray[np.floating]]) -> None:
        """`arrays` is the shortcut, then each layer's weights and biases."""
        self.arrays = [np.rint(array.astype(np.float64) * _WEIGHT_GRAIN) / _WEIGHT_GRAIN for array in arrays]
        shortcut, first, *rest = self.arrays
        self.inputs: int = first.shape[0]
        self._width: int = first.shape[1]
        # Activations are kept as whole numbers of grains, which saves scaling them at each layer.
        self._first = np.hstack([first * _ACTIVATION_GRAIN, shortcut])
        self._hidden_biases = [bias * _ACTIVATION_GRAIN for bias in rest[:-1:2]]
        self._later = [*rest[1:-2:2], rest[-2] / _ACTIVATION_GRAIN]
        self._last_bias = rest[-1]

    def __call__(self, rows: NDArray[np.integer]) -> Floats:
        """The outputs for each row of inputs."""
        both = rows.astype(np.float64) @ self._first
        sums = both[:, : self._width]
        for bias, weights in zip(self._hidden_biases, self._later, strict=True):
            sums = np.rint(np.maximum(sums + bias, 0.0)) @ weights
        outputs: Floats = sums + both[:, self._width :] + self._last_bias
        return outputs


def as_rows(rows: Sequence[bytes], inputs: int) -> NDArray[np.uint8]:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), inputs)


def one_thread() -> AbstractContextManager[object]:
    """Keeps NumPy on one core meanwhile. On matrices this small its threads only get in other jobs' way."""
    limit: AbstractContextManager[object] = _thread_pools().limit(limits=1, user_api="blas")
    return limit


@cache
def _thread_pools() -> ThreadpoolController:
    """Found on another thread. The search runs in a callback from C, which would swallow a Ctrl-C on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(ThreadpoolController).result()


def pack_weights(layout: str, groups: Mapping[str, Sequence[NDArray[np.floating]]]) -> bytes:
    """A file of named groups of arrays. `layout` describes the inputs, so that stale weights are refused."""
    grains = {
        f"{name} {number}": np.rint(array.astype(np.float64) * _WEIGHT_GRAIN).astype("<i4")
        for name, arrays in groups.items()
        for number, array in enumerate(arrays)
    }
    body = io.BytesIO()
    for array in (np.array(list(grains)), *grains.values()):
        np.save(body, array, allow_pickle=False)
    return _MAGIC + _digest(layout.encode()) + _digest(body.getvalue()) + body.getvalue()


def read_weights(path: Path, layout: str, game: str) -> dict[str, list[Floats]]:
    def refusal(fault: str) -> BadWeights:
        cure = f"Install Mythtable again, or make them anew with `mythtable train {game}`."
        return BadWeights(f"The weights of master and the coach, {path}, {fault}. {cure}")

    try:
        raw = path.read_bytes()
    except FileNotFoundError:
        raise refusal("are missing") from None
    except OSError as cause:
        raise refusal(f"cannot be read ({cause.strerror})") from None
    stream = io.BytesIO(raw)
    magic, made_for, checksum = stream.read(len(_MAGIC)), stream.read(_DIGEST), stream.read(_DIGEST)
    if magic != _MAGIC or checksum != _digest(raw[stream.tell() :]):
        raise refusal("are damaged")
    if made_for != _digest(layout.encode()):
        raise refusal("were made for another game or another version of Mythtable")
    groups: dict[str, list[Floats]] = {}
    for label in np.load(stream):
        groups.setdefault(str(label).rpartition(" ")[0], []).append(np.load(stream) / _WEIGHT_GRAIN)
    return groups


def _digest(raw: bytes) -> bytes:
    return hashlib.sha256(raw).digest()
