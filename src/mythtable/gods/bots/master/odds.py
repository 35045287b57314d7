"""Log-odds and chances."""

from collections.abc import Callable
from math import sqrt
from typing import Final

Valuer = Callable[[list[bytes]], list[float]]  # from rows to log-odds

WON: Final = 40.0
_SURE: Final = 30.0
_LEAST: Final = 1e-9


def chance(odds: float) -> float:
    """The logistic curve by squaring, which unlike `exp` is the same on every machine."""
    if abs(odds) >= _SURE:
        return 1.0 if odds > 0 else 0.0
    power = 1 + abs(odds) / 1024
    for _ in range(10):
        power *= power
    return power / (1 + power) if odds > 0 else 1 / (1 + power)


def log_odds(share: float) -> float:
    """The inverse of `chance`."""
    share = max(_LEAST, min(share, 1 - _LEAST))
    root = max(share, 1 - share) / min(share, 1 - share)
    for _ in range(10):
        root = sqrt(root)
    return 1024 * (root - 1 if share > 0.5 else 1 - root)


def either_way(takes: float, if_taken: float, otherwise: float) -> float:
    """From the log-odds of taking the round, and of the game with it and without, to those of the game."""
    share = chance(takes)
    return log_odds(share * chance(if_taken) + (1 - share) * chance(otherwise))


def of_result(winners: tuple[int, ...], seat: int) -> float:
    return (WON, 0.0, -0.693, -1.099, -1.387)[len(winners) - 1] if seat in winners else -WON
