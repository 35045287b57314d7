"""The Elo scale."""

from dataclasses import dataclass
from math import log

ELO = 400 / log(10)  # points for each unit of log odds


@dataclass(frozen=True)
class Rating:
    """0 is the mean strength of the field. `low` is None if the games set no limit to how weak the bot may be."""

    elo: float
    low: float | None
    high: float
