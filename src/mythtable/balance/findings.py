"""A balance run's running totals. Their size does not grow with the number of games."""

from collections import Counter, defaultdict
from math import sqrt

from mythtable.balance.card_effect import Effects
from mythtable.balance.card_worth import Worths
from mythtable.balance.plan import ROUND_LIMIT, Plan, Played
from mythtable.core.abilities.balance_games import Trial
from mythtable.reports.intervals import Estimate
from mythtable.tournaments.outcome import WHOLE_WIN, shares_of
from mythtable.tournaments.standings import TableTotals, Tally


class DeckTotals:
    def __init__(self, cards: int) -> None:
        self.wins: dict[int, Tally] = defaultdict(Tally)  # by player count
        self.duels: dict[int, Counter[bool]] = defaultdict(Counter)  # by rival: its shares (False) and ours (True)
        self.held: Counter[int] = Counter()  # games, by card
        self.played: Counter[int] = Counter()
        self.worths = Worths(cards)
        self.effects = Effects(cards)

    def edge(self) -> tuple[float, list[float]]:
        """How far its win rate is above the fair share, over all player counts, and the interval of that."""
        games = sum(tally.games for tally in self.wins.values())
        overall = Tally(games, sum(tally.shares for tally in self.wins.values()))
        fair = Tally(games, sum(tally.games * WHOLE_WIN // count for count, tally in self.wins.items())).win_rate
        return overall.win_rate - fair, [end - fair for end in overall.interval]


class Pairs:
    """Games that were played twice, once with each version of a deck."""

    def __init__(self) -> None:
        self.other = Tally()
        self.differences: Counter[int] = Counter()  # games, by the measured version's shares less the other's

    @property
    def change(self) -> Estimate:
        """The error is McNemar's, with one more game that differed, so that few differences claim no certainty."""
        games = self.other.games
        total = sum(n * gap for gap, n in self.differences.items()) / WHOLE_WIN
        squares = sum(n * gap * gap for gap, n in self.differences.items()) / WHOLE_WIN**2
        return Estimate(total / games, sqrt(squares + 1) / games)


class Findings:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.games = self.games_with_swaps = 0
        self.decks: dict[int, DeckTotals] = {}  # the measured ones that have played, by place
        self.tables: dict[int, TableTotals] = {}  # by player count
        self.pairs: dict[int | None, Pairs] = defaultdict(Pairs)  # by player count, and None for all

    def add(self, played: Played) -> None:
        if played.trial:
            self._add_trial(played.trial, played.twin)
        self.games_with_swaps += 1
        score = played.with_swaps
        for seat, place in enumerate(played.seating):
            if place in self.decks:
                self.decks[place].effects.add(played.swapped[seat], score.won(seat), score.lead(seat))

    def _add_trial(self, trial: Trial, twin: Trial | None) -> None:
        count = len(trial.decks)
        shares = shares_of(trial.winners, count)
        self.games += 1
        table = self.tables.setdefault(count, TableTotals(count, ROUND_LIMIT))
        table.add_game(trial.rounds, trial.hit_round_limit, shares)
        for seat, place in enumerate(trial.decks):
            if place < self.plan.measured:
                self._add_deck(trial, seat, shares)
        if twin:
            seat = trial.decks.index(0)
            theirs = shares_of(twin.winners, count)[seat]
            for pairs in (self.pairs[count], self.pairs[None]):
                pairs.other.add(theirs)
                pairs.differences[shares[seat] - theirs] += 1

    def _add_deck(self, trial: Trial, seat: int, shares: list[int]) -> None:
        place, showing = trial.decks[seat], trial.showings[seat]
        if place not in self.decks:
            self.decks[place] = DeckTotals(len(self.plan.decks[place]["cards"]))
        deck = self.decks[place]
        deck.wins[len(shares)].add(shares[seat])
        for rival, share in zip(trial.decks, shares, strict=True):
            if rival != place:
                deck.duels[rival].update({True: shares[seat], False: share})
        deck.held.update(showing.held | showing.played)
        deck.played.update(showing.played)
        deck.worths.add(showing.draws, shares[seat] / WHOLE_WIN)
