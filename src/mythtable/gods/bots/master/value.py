"""The learned value: from a seat's row to its log-odds of winning."""

from typing import Final

import numpy as np

from mythtable.core.network import Network


class Value:
    def __init__(self, network: Network) -> None:
        self._network: Final = network

    def __call__(self, rows: list[bytes]) -> list[float]:
        inputs = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), self._network.inputs)
        odds: list[float] = self._network(inputs)[:, 0].tolist()
        return odds
