"""Training examples from self-play: rows of features, each worth as much as some later position, plus a known amount.

The later positions are judged anew before each fitting, so old games stay of use as the network learns.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mythtable.core.learning.network import Floats, Network, as_rows
from mythtable.core.luck import Luck
from mythtable.delphi.bots.master.features import ENDED
from mythtable.delphi.bots.master.tree import Node
from mythtable.delphi.bots.master.win_chances import CARD_TURNS

Worth = complex  # turns, with cards as the imaginary part, so that both are reckoned at once
# The number of a later position, or one of these two, and what to add to its worth.
Link = tuple[int, Worth]
ZEUS = -1  # worth nothing
NOWHERE = -2
ALTERNATIVES = 5  # ends of one turn that are compared

_TURNS_TRACED = 10


def worth_of(node: Node) -> Worth:
    return complex(node.turns, node.cards)


@dataclass
class ExampleLog:
    examples: list[tuple[bytes, Link]] = field(default_factory=list)
    # In groups, of which only the differences count.
    alternatives: list[tuple[bytes, Link]] = field(default_factory=list)
    later: list[tuple[bytes, Link]] = field(default_factory=list)
    forecasts: list[tuple[float, int]] = field(default_factory=list)  # turns expected, and really needed
    _places: dict[bytes, int] = field(default_factory=dict)

    def add_later(self, row: bytes, link: Link) -> int:
        """The end of a turn that was played, with where the game went from it."""
        self.later.append((row, link))
        return len(self.later) - 1

    def searched(self, node: Node, luck: Luck, turns: int = 0) -> Link:
        """So many turns more than the node is worth, by way of a leaf that its best play comes to."""
        leaf = node
        while leaf.children:
            leaf = leaf.children[leaf.drawn(luck.below(1000) / 1000) if leaf.odds else leaf.best]
        if leaf.home:
            return ZEUS, turns + worth_of(node)
        if leaf.row not in self._places:
            self._places[leaf.row] = self.add_later(leaf.row, (NOWHERE, 0))
        return self._places[leaf.row], turns + worth_of(node) - worth_of(leaf)

    def arrays(self) -> "Examples":
        inputs, forecasts = len(self.later[0][0]), np.array(self.forecasts).reshape(-1, 2)
        examples = _columns(self.examples + self.alternatives, inputs)
        return Examples(*examples, np.array(len(self.examples)), *_columns(self.later, inputs), forecasts)


class Examples(NamedTuple):
    """An `ExampleLog` as arrays. After so many `singles` come the alternatives."""

    rows: NDArray[np.uint8]
    places: NDArray[np.intp]
    amounts: NDArray[np.complex128]
    singles: NDArray[np.intp]
    later_rows: NDArray[np.uint8]
    later_places: NDArray[np.intp]
    later_amounts: NDArray[np.complex128]
    forecasts: Floats

    def worths(self, network: Network, trust: float) -> NDArray[np.float64]:
        """The targets to fit. `trust` is TD's lambda: the weight of each next turn's result against the estimate."""
        judged = network(self.later_rows).view(np.complex128).ravel()
        judged.real = np.maximum(judged.real, self.later_rows[:, ENDED] - CARD_TURNS * (judged.imag + 0.5))
        shares = np.where(self.later_places == NOWHERE, 0, trust)
        later = np.append(judged, 0)
        for _ in range(_TURNS_TRACED):
            later[:-1] = judged + shares * (later[self.later_places] + self.later_amounts - judged)
        return np.asarray(later[self.places] + self.amounts).view(np.float64).reshape(-1, 2)


def _columns(
    examples: list[tuple[bytes, Link]], inputs: int
) -> tuple[NDArray[np.uint8], NDArray[np.intp], NDArray[np.complex128]]:
    places = np.array([place for _, (place, _) in examples], np.intp)
    amounts = np.array([amount for _, (_, amount) in examples], np.complex128)
    return as_rows([row for row, _ in examples], inputs), places, amounts
