"""A tournament's running totals."""

from collections import defaultdict
from dataclasses import dataclass

from mythtable.core.reading import Data
from mythtable.lab.arena import Outcome, Tournament
from mythtable.lab.intervals import mean_interval, win_rate_interval


@dataclass
class Tally:
    games: int = 0
    wins: float = 0.0  # a shared win is split
    decisions: int = 0
    seconds: float = 0.0

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return win_rate_interval(self.wins, self.games)


class Standings:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.games = 0
        self.unfinished = 0
        self.hit_round_limit = 0
        self._rounds = 0
        self._squared_rounds = 0
        self.bots = [Tally() for _ in tournament.bots]
        self.seats = [Tally() for _ in tournament.bots]
        self.traits: dict[str, dict[str, Tally]] = defaultdict(lambda: defaultdict(Tally))

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.unfinished += not outcome.winners
        self.hit_round_limit += outcome.hit_round_limit
        self._rounds += outcome.rounds
        self._squared_rounds += outcome.rounds**2
        for seat, place in enumerate(outcome.bots):
            traits = [self.traits[heading][name] for heading, name in outcome.traits[seat].items()]
            for tally in (self.bots[place], self.seats[seat], *traits):
                tally.games += 1
                tally.wins += 1 / len(outcome.winners) if seat in outcome.winners else 0
                tally.decisions += outcome.decisions[seat]
                tally.seconds += outcome.seconds[seat]

    @property
    def rounds_mean(self) -> float:
        return self._rounds / self.games

    @property
    def rounds_interval(self) -> tuple[float, float] | None:
        return mean_interval(self._rounds, self._squared_rounds, self.games)

    def to_dict(self) -> Data:
        """The result as JSON data. It holds no timings, so one seed always gives the same."""
        return {
            "game": self.tournament.game,
            "seed": self.tournament.seed,
            "games": self.games,
            "unfinished": self.unfinished,
            "hit_round_limit": self.hit_round_limit,
            "rounds_mean": self.rounds_mean,
            "seats": [tally.win_rate for tally in self.seats],
            "bots": [
                {"name": name, "win_rate": tally.win_rate, "interval": list(tally.interval)}
                for name, tally in zip(self.tournament.bots, self.bots, strict=True)
            ],
            **{
                heading: {name: tally.win_rate for name, tally in sorted(tallies.items())}
                for heading, tallies in self.traits.items()
            },
        }
