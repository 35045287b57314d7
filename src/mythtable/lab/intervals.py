"""How far a measured figure can be trusted."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

_Z = 1.959964  # 95%


@dataclass(frozen=True)
class Estimate:
    """Of a difference between two rates."""

    value: float
    error: float  # standard

    def interval(self, z: float = _Z) -> tuple[float, float]:
        return max(-1.0, self.value - z * self.error), min(1.0, self.value + z * self.error)


def z_among(tests: int) -> float:
    """How many standard errors keep the risk of any false alarm among so many tests at 5% (Bonferroni)."""
    return round(NormalDist().inv_cdf(1 - 0.025 / tests), 6)


def win_rate_interval(wins: float, games: float, z: float = _Z) -> tuple[float, float]:
    """Wilson's score interval, which stays sensible near 0 and 1 and for few games."""
    rate, pull = wins / games, z * z / games
    centre = (rate + pull / 2) / (1 + pull)
    spread = z * sqrt(max(0.0, rate * (1 - rate)) / games + pull / (4 * games)) / (1 + pull)
    return max(0.0, centre - spread), min(1.0, centre + spread)


def mean_interval(total: float, squares: float, count: int) -> tuple[float, float] | None:
    """The normal interval of a mean, from the sum of the values and of their squares."""
    if count < 2:
        return None
    mean = total / count
    spread = _Z * sqrt(max(0.0, squares - count * mean * mean) / (count - 1) / count)
    return mean - spread, mean + spread


def clearly_ahead(wins: float, other_wins: float) -> bool:
    """Whether one of two rivals in the same games wins more often, at 95%: a sign test on the games that either won."""
    return wins - other_wins - 1 > _Z * sqrt(wins + other_wins)
