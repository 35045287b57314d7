"""The network's sums are exact, its fitting learns, and its file is checked."""

import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest

import mythtable
from mythtable.core.learning.fitting import Fitter
from mythtable.core.learning.network import Network, pack_weights, read_weights

RANDOM = np.random.default_rng(1)
ARRAYS = [RANDOM.normal(0, 0.1, shape) for shape in [(300, 2), (300, 16), (16,), (16, 8), (8,), (8, 2), (2,)]]
ROWS = RANDOM.integers(0, 256, (4, 300)).astype(np.uint8)


def test_no_sum_is_rounded():
    network = Network(ARRAYS)
    shortcut, *layers = (np.vectorize(Fraction)(array) for array in network.arrays)
    inputs = ROWS.astype(object)
    sums = inputs @ layers[0] + layers[1]
    for weights, biases in zip(layers[2::2], layers[3::2], strict=True):
        sums = np.vectorize(lambda total: Fraction(round(max(total, 0) * 4096), 4096))(sums) @ weights + biases
    assert network(ROWS).tolist() == (sums + inputs @ shortcut).tolist()


@pytest.mark.parametrize("ridge", [0, 5])
def test_fitting_learns_what_no_straight_line_can(ridge):
    rows = RANDOM.integers(0, 10, (2000, 2)).astype(np.uint8)
    gaps = np.abs(np.diff(rows.astype(np.float32)))
    fitter = Fitter((16, 1), np.full(2, 4.5, np.float32), np.full(2, 3, np.float32), seed=1)
    network = fitter.fit(rows, lambda outputs, picked: outputs - gaps[picked], 600, 0.02, 0, ridge)
    assert np.abs(network(rows) - gaps).max() < 0.3


def test_a_file_gives_the_same_network_back(tmp_path):
    (tmp_path / "w").write_bytes(pack_weights("mine", {"network": ARRAYS}))
    again = Network(read_weights(tmp_path / "w", "mine", "delphi")["network"])
    assert again(ROWS).tolist() == Network(ARRAYS)(ROWS).tolist()


@pytest.mark.parametrize(
    ("spoil", "layout", "cause"),
    [
        (lambda raw: b"", "mine", "are damaged"),
        (lambda raw: raw[:-1], "mine", "are damaged"),
        (lambda raw: raw[:5000] + bytes([raw[5000] ^ 1]) + raw[5001:], "mine", "are damaged"),
        (lambda raw: raw.replace(b"\n", b"\r\n"), "mine", "are damaged"),
        (lambda raw: raw, "other", "another version"),
    ],
)
def test_a_spoiled_file_is_refused(tmp_path, spoil, layout, cause):
    (tmp_path / "w").write_bytes(spoil(pack_weights("mine", {"network": ARRAYS})))
    with pytest.raises(mythtable.BadWeights, match=cause):
        read_weights(tmp_path / "w", layout, "delphi")


def test_ctrl_c_is_heard_while_the_thread_pools_are_looked_for():
    script = """
import os, signal
from mythtable.core.learning.network import one_thread

def realpath(path):
    os.path.realpath = usual
    os.kill(os.getpid(), signal.SIGINT)
    return usual(path)

usual, os.path.realpath = os.path.realpath, realpath
try:
    one_thread()
except KeyboardInterrupt:
    print("heard")
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "heard\n"
