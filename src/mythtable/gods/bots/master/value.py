"""The learned value: from a seat's row to its log-odds of winning."""

from typing import Final

from mythtable.core.learning.network import Network, as_rows


class Value:
    def __init__(self, network: Network) -> None:
        self._network: Final = network

    def __call__(self, rows: list[bytes]) -> list[float]:
        odds: list[float] = self._network(as_rows(rows, self._network.inputs))[:, 0].tolist()
        return odds
