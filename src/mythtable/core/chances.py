"""From a judge's own estimates to the chances that it states.

Both games' judges underrate a lead, as `bench calibration` shows, and in both a power of 21/16 makes up for it. The
order of moves stays the same, so no choice depends on this.
"""

from collections.abc import Sequence
from math import fsum, sqrt

from mythtable.core.state import State


def stated(estimates: Sequence[float]) -> tuple[float, ...]:
    """For all the ways that the game can end. They add up to 1."""
    quarters = [sqrt(sqrt(one)) for one in estimates]  # unlike `**`, the same on every machine
    powers = [one * root * sqrt(sqrt(root)) for one, root in zip(estimates, quarters, strict=True)]
    return tuple(power / fsum(powers) for power in powers)


def stated_for_one(estimate: float, players: int) -> float:
    """Its rivals are taken to share the rest evenly."""
    return stated([estimate, *[(1 - estimate) / (players - 1)] * (players - 1)])[0]


def at_the_end(state: State, players: int) -> tuple[float, ...]:
    return tuple((seat in state.winners) / max(1, len(state.winners)) for seat in range(players))
