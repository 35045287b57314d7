"""From a judge's own estimates to the chances that it states.

An estimate is raised to a power, which `bench calibration` fits: above 1 if the judge underrates a lead, and below if
it overrates one. The order of moves stays the same, so no choice depends on this.
"""

from collections.abc import Sequence
from math import fsum, prod, sqrt

from mythtable.core.state import State


def stated(estimates: Sequence[float], sixteenths: int) -> tuple[float, ...]:
    """For all the ways that the game can end, with a power of so many sixteenths. They add up to 1."""
    # Unlike `**`, roots and products are the same on every machine.
    powers = [prod([sqrt(sqrt(sqrt(sqrt(one))))] * sixteenths) for one in estimates]
    return tuple(power / fsum(powers) for power in powers)


def stated_for_one(estimate: float, players: int, sixteenths: int) -> float:
    """Its rivals are taken to share the rest evenly."""
    return stated([estimate, *[(1 - estimate) / (players - 1)] * (players - 1)], sixteenths)[0]


def at_the_end(state: State, players: int) -> tuple[float, ...]:
    return tuple((seat in state.winners) / max(1, len(state.winners)) for seat in range(players))
