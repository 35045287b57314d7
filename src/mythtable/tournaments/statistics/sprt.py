"""Wald's sequential probability ratio test of one bot against another, in the terms that Fishtest uses.

Of the games that either of the two wins, the first wins the share that its lead in Elo gives. That is the ratings'
model, and it holds whoever has the other seats.
"""

from dataclasses import dataclass
from math import exp, log
from numbers import Real

from mythtable.core.errors import BadOption
from mythtable.core.io.json_fields import Data
from mythtable.core.words import quote
from mythtable.tournaments.statistics.elo import ELO

RISK = 0.05  # of passing a lead of only `elo0`, and of failing one of `elo1`
BOUND = log((1 - RISK) / RISK)

_MOST_ELO = 1000
_PATIENCE = 1000  # games in which neither bot wins


@dataclass(frozen=True)
class Hypotheses:
    """The first bot's lead that should fail, and the one that should pass."""

    elo0: float
    elo1: float

    @staticmethod
    def read(given: object) -> "Hypotheses":
        parts = given.split(",") if isinstance(given, str) else given if isinstance(given, list | tuple) else ()
        try:
            low, high = (float(part) for part in parts if isinstance(part, str | Real))
        except (ValueError, OverflowError):
            low = high = 0
        if len(parts) != 2 or not -_MOST_ELO <= low < high <= _MOST_ELO:
            raise BadOption(
                f"A sequential test takes two leads in Elo from -{_MOST_ELO} to {_MOST_ELO}, the lower first, as in "
                f"0,30. It cannot take {quote(given)}."
            )
        return Hypotheses(low, high)

    def evidence(self, wins: float, losses: float) -> float:
        """The log of the likelihood ratio."""

        def likelihood(elo: float) -> float:
            return -wins * log(1 + exp(-elo / ELO)) - losses * log(1 + exp(elo / ELO))

        return likelihood(self.elo1) - likelihood(self.elo0)


class SequentialTest:
    """It takes games in any order and weighs them in the order of their numbers, so it always stops at the same one.

    It looks only at the end of a lap, when both bots have had each seat and each deck.
    """

    def __init__(self, hypotheses: Hypotheses, lap: int) -> None:
        self.hypotheses = hypotheses
        self.games = 0  # weighed so far
        self.llr = 0.0
        self.passed: bool | None = None
        self._lap = lap
        self._wins = self._losses = 0.0
        self._early: dict[int, tuple[float, float]] = {}

    @property
    def over(self) -> bool:
        """It is decided, or never will be, as when a round limit ends every game."""
        return self.passed is not None or (self.games >= _PATIENCE and not self._wins + self._losses)

    def add(self, number: int, won: float, lost: float) -> None:
        """The parts of this game that the first bot and the second won."""
        self._early[number] = won, lost
        while not self.over and self.games + 1 in self._early:
            self.games += 1
            won, lost = self._early.pop(self.games)
            self._wins, self._losses = self._wins + won, self._losses + lost
            if self.games % self._lap == 0:
                self.llr = round(self.hypotheses.evidence(self._wins, self._losses), 6) + 0.0
                if abs(self.llr) >= BOUND:
                    self.passed = self.llr > 0

    def to_dict(self) -> Data:
        return {**vars(self.hypotheses), "llr": self.llr, "bound": round(BOUND, 6), "passed": self.passed}
