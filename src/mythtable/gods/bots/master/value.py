"""From the network's three outputs to the log-odds of winning the game.

They are the odds of winning the round, and those of winning the game after that and without it. A network that had
to find this product for itself would need many more games.
"""

from mythtable.core.learning.network import Network, as_rows
from mythtable.gods.bots.master.odds import Valuer, either_way


def valuer(network: Network) -> Valuer:
    def values(rows: list[bytes]) -> list[float]:
        return [either_way(*outputs) for outputs in network(as_rows(rows, network.inputs)).tolist()]

    return values
