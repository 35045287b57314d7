"""What games with one version of a deck have shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import log

from mythtable.balance.tuning.adjustments import Version
from mythtable.reports.intervals import win_rate_interval

GAMES_IN_A_SET = 3  # with one version, which then need be read only once


@dataclass(frozen=True)
class Ending:
    """Of one game, for the deck that is tuned."""

    players: int
    won: float  # its share of the win
    lead: float  # over the mean of its rivals, as a share of the goal


# Plays a set of games with each version, all on fresh seeds. A version that is not a legal deck gets none.
Play = Callable[[Sequence[Version]], list[list[Ending]]]


def log_odds(chance: float) -> float:
    return log(chance / (1 - chance))


@dataclass(frozen=True)
class Sample:
    games: int = 0
    wins: float = 0.0
    fair_wins: float = 0.0

    @staticmethod
    def of(endings: Sequence[Ending]) -> "Sample":
        return Sample(len(endings), sum(one.won for one in endings), sum(1 / one.players for one in endings))

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(self.games + other.games, self.wins + other.wins, self.fair_wins + other.fair_wins)

    @property
    def fair(self) -> float:
        return self.fair_wins / self.games

    @property
    def edge(self) -> float:
        """How far the win rate is above a fair share."""
        return (self.wins - self.fair_wins) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        low, high = win_rate_interval(self.wins, self.games)
        return low - self.fair, high - self.fair

    @property
    def excess(self) -> tuple[float, float]:
        """The edge in log-odds, and its variance. Half a win and half a loss are added, so that both are finite."""
        wins, losses = self.wins + 0.5, self.games - self.wins + 0.5
        return log(wins / losses) - log_odds(self.fair), 1 / wins + 1 / losses
