"""How far a measured figure can be trusted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, comb, floor, fsum, inf, sqrt
from statistics import NormalDist

Z_95 = 1.959964  # 95%
_FEW_GAMES = 10  # below this, Wilson's interval misses far too often
_STUDENT = (12.7062, 4.3027, 3.1824, 2.7764, 2.5706)  # 95%, from 1 degree of freedom


@dataclass(frozen=True)
class Estimate:
    """Of a difference between two rates."""

    value: float
    error: float  # standard

    def interval(self, z: float = Z_95) -> tuple[float, float]:
        return max(-1.0, self.value - z * self.error), min(1.0, self.value + z * self.error)


def z_among(tests: int) -> float:
    """How many standard errors keep the risk of any false alarm among so many tests at 5% (Bonferroni)."""
    return round(NormalDist().inv_cdf(1 - 0.025 / tests), 6)


def win_rate_interval(wins: float, games: float, z: float = Z_95) -> tuple[float, float]:
    """Wilson's score interval, or for a few games the exact one of Clopper and Pearson."""
    if games < _FEW_GAMES:
        risk, losses = NormalDist().cdf(-z), games - wins
        # A part of a game counts against the bound that is sought.
        return _least_rate(floor(wins), ceil(losses), risk), 1 - _least_rate(floor(losses), ceil(wins), risk)
    rate, pull = wins / games, z * z / games
    centre = (rate + pull / 2) / (1 + pull)
    spread = z * sqrt(max(0.0, rate * (1 - rate)) / games + pull / (4 * games)) / (1 + pull)
    return max(0.0, min(rate, centre - spread)), min(1.0, max(rate, centre + spread))


def _least_rate(wins: int, losses: int, risk: float) -> float:
    """The rate at which so many wins or more come with this risk."""
    games, low, high = wins + losses, 0.0, 1.0
    for _ in range(30):
        rate = (low + high) / 2
        tail = fsum(comb(games, n) * rate**n * (1 - rate) ** (games - n) for n in range(wins, games + 1))
        low, high = (rate, high) if tail < risk else (low, rate)
    return low


def mean_length(lengths: Counter[int]) -> float:
    """Of games that are counted by their rounds."""
    return sum(rounds * games for rounds, games in lengths.items()) / lengths.total()


def length_interval(lengths: Counter[int], round_limit: int | None) -> tuple[float, float] | None:
    """Student's interval of the mean, within the lengths that a game can have."""
    if (count := lengths.total()) < 2:
        return None
    mean = mean_length(lengths)
    # One round more of scatter, so that a few games of equal length claim no certainty.
    squares = fsum(games * (rounds - mean) * (rounds - mean) for rounds, games in lengths.items()) + 1
    spread = _student(count - 1) * sqrt(squares / (count - 1) / count)
    return max(1.0, mean - spread), min(float(round_limit or inf), mean + spread)


def mean_interval(values: Sequence[float], slack: float) -> tuple[float, float]:
    """Student's interval, as if one more value had strayed by `slack`, so that a few equal ones claim no certainty."""
    if (count := len(values)) < 2:
        return -inf, inf
    mean = fsum(values) / count
    squares = fsum((value - mean) * (value - mean) for value in values) + slack * slack
    spread = _student(count - 1) * sqrt(squares / (count - 1) / count)
    return mean - spread, mean + spread


def _student(degrees: int) -> float:
    """Beyond the table, Fisher's series in 1 / degrees is right to within 0.002."""
    if degrees <= len(_STUDENT):
        return _STUDENT[degrees - 1]
    return Z_95 + (2.37227 + (2.82250 + 2.55585 / degrees) / degrees) / degrees


def clearly_ahead(wins: float, other_wins: float) -> bool:
    """Whether one of two rivals in the same games wins more often, at 95%: a sign test on the games that either won."""
    return wins - other_wins - 1 > Z_95 * sqrt(wins + other_wins)
