"""One seat of one game as numbers: the part of an encoding that runs at every step of a learner."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from mythtable.core.move import Move
from mythtable.core.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """It is given the true state, to spare a copy, and must read only what its seat knows.

    So it gives the same for the table of that seat's `Knowledge`, which the tests check at every step. It may keep
    what it has worked out for the next call, but only under the facts from which that follows.
    """

    def write(self, state: State, out: memoryview[float]) -> None:
        """Overwrite `out` with the observation, each value cut off at its bounds."""
        raise NotImplementedError

    def numbers(self, state: State, moves: list[Move]) -> list[int]:
        """The action of each of this seat's legal moves."""
        raise NotImplementedError

    def progress(self, state: State) -> float:
        """How well the seat stands, on a scale on which a whole game won is about 1. A shaped reward is its change."""
        raise NotImplementedError
