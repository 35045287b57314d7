"""How far a measured figure can be trusted."""

from math import sqrt

_Z = 1.959964  # 95%


def win_rate_interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's score interval, which stays sensible near 0 and 1 and for few games."""
    rate, pull = wins / games, _Z * _Z / games
    centre = (rate + pull / 2) / (1 + pull)
    spread = _Z * sqrt(max(0.0, rate * (1 - rate)) / games + pull / (4 * games)) / (1 + pull)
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
