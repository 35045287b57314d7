"""Which games measure some decks. Each follows from the seed and its own number, so any process can play it."""

import contextlib
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from mythtable.balance.players import Players
from mythtable.core.abilities.balance_games import Bench, Score, Trial
from mythtable.core.errors import BadOption
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.messages import alternatives, tr
from mythtable.core.options import check_options
from mythtable.core.words import fold, quote
from mythtable.registry import WORKSHOP, rules_of
from mythtable.workers.games import play_in_workers

PLAYER_COUNTS = tuple(rules_of(WORKSHOP.game).player_counts)
ROUND_LIMIT: int = check_options("", rules_of(WORKSHOP.game).options, {})["max_rounds"]
USUAL_BOT = "adept"
USUAL_GAMES = 100  # at each player count: under a minute on two cores, even in plain Python
MOST_DECKS = 12
_ENOUGH_WITH_SWAPS = 1200  # games: they show an effect of 10 points
_ONE_SWAPPED_IN = 3  # more swaps would measure more finely, but in a deck less like the designer's


@dataclass(frozen=True)
class Played:
    number: int
    trial: Trial | None  # None in a game that only looks further for a cause
    twin: Trial | None  # the same game with the other version of the deck
    seating: list[int]
    swapped: tuple[frozenset[int], ...]  # by seat: the cards that gave way to ordinary ones in one more game
    with_swaps: Score


@dataclass(frozen=True)
class Plan:
    decks: tuple[Data, ...]  # those that are measured, then their rivals
    measured: int
    other: Data | None  # another version of the only measured deck
    bot: str
    counts: tuple[int, ...]
    games: int  # at each count
    seed: int
    time_limit: float | None = None  # seconds, for one decision

    @staticmethod
    def make(
        decks: Sequence[Data],
        other: Data | None = None,
        bot: str = USUAL_BOT,
        counts: Sequence[int] = PLAYER_COUNTS,
        games: int | None = None,
        seed: int | None = None,
        time_limit: float | None = None,
    ) -> "Plan":
        """A deck with a built-in deck's name is taken for a new version of it, and so does not meet it."""
        bot = Players.enter(bot, time_limit).entrant.spec
        if len(decks) > MOST_DECKS:
            fault = tr("One run measures at most {most} decks, not {asked}.", most=MOST_DECKS, asked=len(decks))
            raise BadOption(fault)
        if other is not None and len(decks) != 1:
            raise BadOption(tr("A comparison is between two versions of one deck, so name one deck before --compare."))
        if not counts or not set(counts) <= set(PLAYER_COUNTS):
            raise BadOption(tr("A game has {counts} players.", counts=alternatives(PLAYER_COUNTS)))
        names = [fold(deck["name"]) for deck in decks]
        if twice := next((name for name in names if names.count(name) > 1), None):
            fault = tr("Two decks are called {name}. Rename one, or use --compare for two versions.", name=quote(twice))
            raise BadOption(fault)
        if other is not None and names[0] not in WORKSHOP.built_in:
            names.append(fold(other["name"]))
        rivals = [WORKSHOP.open(name) for name in WORKSHOP.built_in if name not in names]
        games = games or USUAL_GAMES // (1 if other is None else 2)
        seed = Luck.from_seed(None).below(1 << 32) if seed is None else seed
        decks, other = [WORKSHOP.in_play(deck) for deck in decks], other and WORKSHOP.in_play(other)
        return Plan((*decks, *rivals), len(decks), other, bot, tuple(sorted(set(counts))), games, seed, time_limit)

    @property
    def total(self) -> int:
        return self.games * len(self.counts)

    @property
    def further(self) -> range:
        """The numbers of more games, only with swaps, for when a deck is unfair and no card is shown to be why."""
        return range(self.total + 1, min(3 * self.total, _ENOUGH_WITH_SWAPS) + 1)

    @cached_property
    def names(self) -> list[str]:
        return [deck["name"] for deck in self.decks]

    @cached_property
    def players(self) -> Players:
        return Players.enter(self.bot, self.time_limit)

    @property
    def other_name(self) -> str:
        name: str = self.other["name"] if self.other else ""
        return tr("the other version") if fold(name) == fold(self.names[0]) else name

    def seating(self, count: int, index: int) -> list[int]:
        """In a lap the same decks each take each seat. The laps go through every table that has a measured deck."""
        tables = [table for table in combinations(range(len(self.decks)), count) if table[0] < self.measured]
        lap, shift = divmod(index, count)
        cycle, step = divmod(lap, len(tables))
        table = Luck.from_seed(self.seed, f"balance cycle {count} {cycle}").shuffled(tables)[step]
        order = Luck.from_seed(self.seed, f"balance lap {count} {lap}").shuffled(table)
        return order[shift:] + order[:shift]

    def play(self, number: int) -> Played:
        """The player counts take turns, so a run that is stopped has some games at each."""
        index, turn = divmod(number - 1, len(self.counts))
        seating = self.seating(self.counts[turn], index)
        seed = Luck.from_seed(self.seed, f"balance {len(seating)} {index}").seed()
        luck = Luck.from_seed(seed, "swapped cards")
        sizes = [len(self.decks[place]["cards"]) if place < self.measured else 0 for place in seating]
        swapped = tuple(frozenset(row for row in range(size) if not luck.below(_ONE_SWAPPED_IN)) for size in sizes)
        trial = twin = None
        with self.players.for_games(number, seed) as bots:
            if number <= self.total:
                trial = self.bench.play(seating, seed, bots)
            if trial and self.other:
                twin = self.bench.play([place or len(self.decks) for place in seating], seed, bots)
            return Played(number, trial, twin, seating, swapped, self.bench.score(seating, seed, bots, swapped))

    def run(self, jobs: int, games: range | None = None) -> Generator[Played, None, None]:
        """The games in their order, so that the sums are the same for any number of jobs."""
        wanted = range(1, self.total + 1) if games is None else games
        numbers = iter(wanted)
        early: dict[int, Played] = {}
        due = wanted.start
        outcomes = (
            play_in_workers(self, numbers, jobs) if self.players.need_workers(jobs) else (self.play(n) for n in numbers)
        )
        with contextlib.closing(outcomes):
            for played in outcomes:
                early[played.number] = played
                while due in early:
                    yield early.pop(due)
                    due += 1

    def words(self, files: Sequence[str], other: str | None) -> list[str]:
        """The command that repeats the run, after the program's name."""
        flags: Data = {"compare": other, "games": self.games, "players": ",".join(map(str, self.counts))}
        flags |= {"bot": self.bot, "time-limit": self.time_limit, "seed": self.seed}
        pairs = ((f"--{name}", str(value)) for name, value in flags.items() if value is not None)
        return ["deck", "balance", *files, *(word for pair in pairs for word in pair)]

    @cached_property
    def bench(self) -> Bench:
        return WORKSHOP.bench([*self.decks, *filter(None, [self.other])])
