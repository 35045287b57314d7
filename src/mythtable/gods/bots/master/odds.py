"""Log-odds and chances."""

from collections.abc import Callable
from typing import Final

Valuer = Callable[[list[bytes]], list[float]]  # from rows to log-odds

WON: Final = 40.0
_SURE: Final = 30.0


def chance(odds: float) -> float:
    """The logistic curve by squaring, which unlike `exp` is the same on every machine."""
    if abs(odds) >= _SURE:
        return 1.0 if odds > 0 else 0.0
    power = 1 + abs(odds) / 1024
    for _ in range(10):
        power *= power
    return power / (1 + power) if odds > 0 else 1 / (1 + power)


def of_result(winners: tuple[int, ...], seat: int) -> float:
    return (WON, 0.0, -0.693, -1.099, -1.387)[len(winners) - 1] if seat in winners else -WON
