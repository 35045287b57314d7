"""A tournament's running totals. Their size does not grow with the number of games."""

from bisect import insort
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mythtable.core.io.json_fields import Data
from mythtable.reports.intervals import length_interval, mean_length, win_rate_interval
from mythtable.tournaments.outcome import WHOLE_WIN, Forfeit, Outcome, shares_of
from mythtable.tournaments.statistics.sprt import SequentialTest
from mythtable.tournaments.tournament import Tournament

if TYPE_CHECKING:
    from mythtable.tournaments.statistics.ratings import Ratings

FORFEITS_KEPT = 20  # for each bot: one that fails in every game should not fill the disk
_MOST_SAMPLES = 160


@dataclass
class Tally:
    games: int = 0
    shares: int = 0
    forfeits: int = 0
    decisions: int = 0
    seconds: float = 0.0
    slowest: float = 0.0

    def add(self, share: int) -> None:
        self.games += 1
        self.shares += share

    @property
    def wins(self) -> float:
        return self.shares / WHOLE_WIN

    @property
    def win_rate(self) -> float:
        return self.shares / (WHOLE_WIN * self.games) if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return win_rate_interval(self.wins, self.games) if self.games else (0.0, 1.0)

    @property
    def pace(self) -> float:
        """Seconds a decision."""
        return self.seconds / max(1, self.decisions)

    def to_dict(self) -> Data:
        return {"games": self.games, "wins": self.wins, "win_rate": self.win_rate, "interval": list(self.interval)}


class TableTotals:
    """Of games with one number of players."""

    def __init__(self, players: int, round_limit: int | None) -> None:
        self.games = 0
        self.hit_round_limit = 0
        self.lengths: Counter[int] = Counter()  # games, by their rounds
        self.seats = [Tally() for _ in range(players)]
        self._round_limit = round_limit

    def add_game(self, rounds: int, hit_round_limit: bool, shares: list[int]) -> None:
        self.games += 1
        self.hit_round_limit += hit_round_limit
        self.lengths[rounds] += 1
        for seat, share in zip(self.seats, shares, strict=True):
            seat.add(share)

    @property
    def rounds_interval(self) -> tuple[float, float] | None:
        return length_interval(self.lengths, self._round_limit)

    def to_dict(self) -> Data:
        return {
            "games": self.games,
            "hit_round_limit": self.hit_round_limit,
            "rounds_mean": mean_length(self.lengths),
            "rounds_interval": (interval := self.rounds_interval) and list(interval),
            "lengths": {str(rounds): games for rounds, games in sorted(self.lengths.items())},
            "seats": [tally.to_dict() for tally in self.seats],
        }


class Standings(TableTotals):
    def __init__(self, tournament: Tournament) -> None:
        super().__init__(tournament.players, tournament.options.get("max_rounds"))
        self.tournament = tournament
        self.unfinished = 0
        self.bots = [Tally() for _ in tournament.bots]
        self.traits: dict[str, dict[str, Tally]] = defaultdict(lambda: defaultdict(Tally))
        # By a bot's place, a heading ("seats" among them) and a name under it.
        self.crossed: dict[tuple[int, str, str], Tally] = defaultdict(Tally)
        self.course: list[list[Tally]] = []  # the bots' tallies at even steps along the way
        self.test = SequentialTest(tournament.sprt, len(self.bots)) if tournament.sprt else None
        self._by_table: dict[tuple[int, ...], Counter[int]] = defaultdict(Counter)  # the shares of each bot there
        self._stride = 1
        self._stand_in_shares = 0
        self._forfeits: list[list[Forfeit]] = [[] for _ in tournament.bots]

    def add(self, outcome: Outcome) -> None:
        at_table, earned = shares_of(outcome.winners, len(self.seats)), outcome.shares
        by_bot = dict(zip(outcome.bots, earned, strict=True))
        self._by_table[tuple(sorted(by_bot))].update(by_bot)
        if self.test:
            self.test.add(outcome.number, by_bot[0] / WHOLE_WIN, by_bot[1] / WHOLE_WIN)
        self.add_game(outcome.rounds, outcome.hit_round_limit, at_table)
        self.unfinished += not outcome.winners
        self._stand_in_shares += sum(at_table) - sum(earned)
        for seat, place in enumerate(outcome.bots):
            bot, traits = self.bots[place], outcome.traits[seat].items()
            # A seat or a deck wins whoever plays it, and so is not blamed for a bot's failure.
            for heading, name in traits:
                self.traits[heading][name].add(at_table[seat])
            for tally in (bot, *(self.crossed[place, *key] for key in (("seats", str(seat)), *traits))):
                tally.add(earned[seat])
            bot.decisions += outcome.decisions[seat]
            bot.seconds += outcome.seconds[seat]
            bot.slowest = max(bot.slowest, outcome.slowest[seat])
        for forfeit in outcome.forfeits:
            self.bots[forfeit.bot].forfeits += 1
            insort(self._forfeits[forfeit.bot], forfeit)
            del self._forfeits[forfeit.bot][FORFEITS_KEPT:]
        if self.games % self._stride == 0:
            self.course.append([Tally(bot.games, bot.shares) for bot in self.bots])
            if len(self.course) == _MOST_SAMPLES:
                self.course, self._stride = self.course[1::2], 2 * self._stride

    @property
    def decided(self) -> bool:
        """Whether a sequential test needs no more games."""
        return self.test is not None and self.test.over

    def ratings(self) -> "Ratings":
        from mythtable.tournaments.statistics.ratings import Ratings  # NumPy is slow to import

        wins = {table: [shares[bot] / WHOLE_WIN for bot in table] for table, shares in self._by_table.items()}
        return Ratings(len(self.bots), wins)

    @property
    def forfeits(self) -> list[Forfeit]:
        """Each bot's earliest."""
        return sorted(forfeit for kept in self._forfeits for forfeit in kept)

    @property
    def labelled(self) -> list[tuple[str, Tally]]:
        return list(zip(self.tournament.labels, self.bots, strict=True))

    @property
    def stand_in_wins(self) -> float:
        return self._stand_in_shares / WHOLE_WIN

    def to_dict(self) -> Data:
        """The result as JSON data. It holds no timings, so one seed always gives the same."""
        tournament, table = self.tournament, super().to_dict()
        traits = {heading: sorted(tallies.items()) for heading, tallies in self.traits.items()}
        return {
            "game": tournament.game,
            "seed": tournament.seed,
            **table,
            "unfinished": self.unfinished,
            "stand_in_wins": self.stand_in_wins,
            "bots": [
                {
                    "name": bot.spec,
                    **tally.to_dict(),
                    "forfeits": tally.forfeits,
                    "elo": rating.elo,
                    "elo_interval": [rating.low, rating.high],
                }
                for bot, tally, rating in zip(tournament.bots, self.bots, self.ratings().bots, strict=True)
            ],
            "sprt": self.test and self.test.to_dict(),
            "seats": [tally.win_rate for tally in self.seats],
            **{heading: {name: tally.win_rate for name, tally in rows} for heading, rows in traits.items()},
            "details": {
                "seats": table["seats"],
                **{heading: {name: tally.to_dict() for name, tally in rows} for heading, rows in traits.items()},
            },
            "forfeits": [
                {name: getattr(forfeit, name) for name in ("game", "bot", "seat", "round", "reason", "record")}
                for forfeit in self.forfeits
            ],
        }
