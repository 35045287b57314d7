"""Elo ratings with intervals, from who won at which table.

Each bot has a strength, and wins with its share of the strength at its table: Luce's model, which for two is Bradley
and Terry's. The fit takes all games at once, so their order does not matter.
"""

from collections.abc import Mapping, Sequence
from math import exp, log, sqrt

import numpy as np
from numpy.typing import NDArray

from mythtable.reports.intervals import Z_95
from mythtable.tournaments.statistics.elo import ELO, Rating

# Of each bot at one imagined table of all, so that a clean sweep has a rating. More would pull bots that are far
# apart together, until their intervals missed.
_PRIOR_WINS = 0.15
_JEFFREYS_WINS = 0.5  # for the errors, which the lighter prior overstates for a bot that has never won or lost
_MOST_STEPS = 200

Wins = Mapping[tuple[int, ...], Sequence[float]]  # by the bots at a table: the wins of each there
Floats = NDArray[np.float64]


class Ratings:
    def __init__(self, count: int, wins: Wins) -> None:
        tables = sorted(wins)
        seated, won = np.zeros((len(tables) + 1, count)), np.zeros((len(tables) + 1, count))
        for row, table in enumerate(tables):
            seated[row, list(table)], won[row, list(table)] = 1, wins[table]
        # Whether a chain of wins leads from one bot to another.
        reaches = ((won.T @ seated) > 0) | np.eye(count, dtype=bool)
        for _ in range(count.bit_length()):
            reaches = reaches @ reaches
        seated[-1], won[-1] = 1, _PRIOR_WINS
        self._strengths = _fit(seated, won)[0]
        won[-1] = _JEFFREYS_WINS
        self._cautious, self._covariance = _fit(seated, won)
        self.bots = [self._rating(bot, bool(reaches[bot].all())) for bot in range(count)]

    @property
    def ranked(self) -> list[int]:
        return sorted(range(len(self.bots)), key=lambda bot: -self.bots[bot].elo)

    def clearly_ahead(self, bot: int, other: int) -> bool:
        """At 95%. Two intervals may overlap even so, since they share the doubt about the field's mean."""
        contrast = np.zeros(len(self.bots))
        contrast[bot], contrast[other] = 1, -1
        return bool(contrast @ self._cautious > self._margin(contrast))

    def _margin(self, gradient: Floats) -> float:
        return Z_95 * sqrt(gradient @ self._covariance @ gradient)

    def _rating(self, bot: int, bounded: bool) -> Rating:
        """The interval is found for the log odds of the bot against all others, whose error is close to normal."""
        others = np.exp(self._strengths)
        others[bot] = 0
        odds = self._strengths[bot] - log(others.sum())
        gradient = -others / others.sum()
        gradient[bot] = 1
        margin = self._margin(gradient)

        def elo(log_odds: float) -> float:
            # Rounded, since the last bits differ between machines.
            return round(ELO * log(len(others) / (1 + exp(-log_odds))), 1) + 0.0

        return Rating(elo(odds), elo(odds - margin) if bounded else None, elo(odds + margin))


def _fit(seated: Floats, won: Floats) -> tuple[Floats, Floats]:
    """The likeliest log strengths, by Newton's method, and their covariance."""
    games, strengths = won.sum(axis=1, keepdims=True), np.zeros(seated.shape[1])
    for _ in range(_MOST_STEPS):
        chances = seated * np.exp(strengths)
        chances /= chances.sum(axis=1, keepdims=True)
        expected = games * chances
        # Only differences of strength are known. Adding 1 throughout holds their sum at 0, and changes no difference.
        covariance = np.linalg.inv(np.diag(expected.sum(axis=0)) - expected.T @ chances + 1)
        step = covariance @ (won - expected).sum(axis=0)
        longest = np.abs(step).max()
        if longest < 1e-7:
            break
        strengths += step / max(1.0, longest)  # a long step can overshoot
    return strengths, covariance
