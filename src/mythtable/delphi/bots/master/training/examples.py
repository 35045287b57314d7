"""Training examples from self-play: rows of features, each worth as much as some later position, plus a known amount.

The later positions are judged anew before each fitting, so old games stay of use as the network learns.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mythtable.core.learning.network import Floats, Network, as_rows
from mythtable.delphi.bots.master.features import ENDED
from mythtable.delphi.bots.master.win_chances import CARD_TURNS

Worth = complex  # turns, with cards as the imaginary part, so that both are reckoned at once
# The number of a later position, or one of these two, and what to add to its worth.
Link = tuple[int, Worth]
ZEUS = -1  # worth nothing
NOWHERE = -2

_TURNS_TRACED = 10


@dataclass
class ExampleLog:
    rows: list[bytes] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    later_rows: list[bytes] = field(default_factory=list)
    later_links: list[Link] = field(default_factory=list)
    forecasts: list[tuple[float, int]] = field(default_factory=list)  # turns expected, and really needed

    def add_example(self, row: bytes, link: Link) -> None:
        if row:
            self.rows.append(row)
            self.links.append(link)

    def add_later(self, row: bytes, link: Link = (NOWHERE, 0)) -> int:
        """A later position, with where the game went from it, if it was the end of a turn."""
        self.later_rows.append(row)
        self.later_links.append(link)
        return len(self.later_rows) - 1

    def examples(self) -> "Examples":
        inputs = len(self.rows[0])
        rows, later_rows = as_rows(self.rows, inputs), as_rows(self.later_rows, inputs)
        forecasts = np.array(self.forecasts).reshape(-1, 2)
        return Examples(rows, *_columns(self.links), later_rows, *_columns(self.later_links), forecasts)


class Examples(NamedTuple):
    """An `ExampleLog` as arrays."""

    rows: NDArray[np.uint8]
    places: NDArray[np.intp]
    amounts: NDArray[np.complex128]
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


def _columns(links: list[Link]) -> tuple[NDArray[np.intp], NDArray[np.complex128]]:
    return np.array([place for place, _ in links], np.intp), np.array([amount for _, amount in links], np.complex128)
