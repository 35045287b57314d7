"""Who sits where with what. It follows from a game's number alone, so that any process can play any game.

A lap is one game for each bot. Within it the decks stay put and the bots move on, so each bot has each seat and
each deck once. From lap to lap the bots take every order round the table, and the decks move on. In a league, which
has more bots than seats, the laps also bring every two bots together equally often.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations

from mythtable.api import new_game
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.words import fold
from mythtable.registry import rules_of

_MOST_LAPS = 100  # of a league's cycle, for the few sizes that never come out exactly even


def seating(index: int, count: int) -> tuple[int, ...]:
    """For each seat, the bot's place in the list."""
    others = _orders(count)
    order = (0, *others[index // count % len(others)])
    return tuple(order[(seat - index) % count] for seat in range(count))


@cache
def _orders(count: int) -> list[tuple[int, ...]]:
    return list(permutations(range(1, count)))


def league_seating(index: int, bots: int, seats: int, seed: int) -> tuple[int, ...]:
    """The bots stand in a ring. A lap lays one pattern of places on it, and turns that by a step each game."""
    patterns = _patterns(bots, seats)
    lap, turn = divmod(index, bots)
    cycle, step = divmod(lap, len(patterns))
    # Shuffled, so that every table and every order round it comes up in time.
    ring = Luck.from_seed(seed, f"arena ring {cycle}").shuffled(range(bots))
    pattern = Luck.from_seed(seed, f"arena lap {lap}").shuffled(patterns[step])
    return tuple(ring[(place + turn) % bots] for place in pattern)


@cache
def _patterns(bots: int, seats: int) -> list[tuple[int, ...]]:
    """In a lap, two bots meet as often as the pattern has their distance. Each next pattern evens that out best."""
    import numpy as np  # for which no other command should wait

    choices = np.array([(0, *others) for others in combinations(range(1, bots), seats - 1)])
    distances = np.zeros((len(choices), bots), dtype=np.int32)
    for one, other in permutations(range(seats), 2):
        distances[np.arange(len(choices)), (choices[:, one] - choices[:, other]) % bots] += 1
    distances = distances[:, 1:]
    squares, met = (distances * distances).sum(axis=1), np.zeros(bots - 1, dtype=np.int32)
    patterns: list[tuple[int, ...]] = []
    while not patterns or (met.min() < met.max() and len(patterns) < _MOST_LAPS):
        best = (squares + 2 * (distances @ met)).argmin()
        met += distances[best]
        patterns.append(tuple(choices[best].tolist()))
    return patterns


@dataclass(frozen=True)
class Rotation:
    """The values of an option that has one for each seat, such as decks."""

    named: tuple[str | Data, ...]  # in every game. A file has been read, so a game needs no disk.
    spare: tuple[str, ...]  # they take turns in the other seats
    count: int

    @property
    def laps(self) -> int:
        """After this many, each value has had each seat equally often."""
        return (self.count if self.named else 1) * (len(self.spare) or 1)

    def values(self, lap: int, seed: int) -> list[str | Data]:
        cycle, lap = divmod(lap, self.laps)
        # Each cycle is shuffled anew, or a deck would always meet the same neighbours.
        luck = Luck.from_seed(seed, f"arena cycle {cycle}")
        spare, order = luck.shuffled(self.spare), luck.shuffled(range(self.count))
        step, shift = divmod(lap, self.count if self.named else 1)
        values = [*self.named, *(spare[(step + n) % len(spare)] for n in range(self.count - len(self.named)))]
        return [values[order[(seat + shift) % self.count]] for seat in range(self.count)]


def rotation_of(game: str, option: str, options: Data, count: int) -> Rotation:
    choices = next(one.choices for one in rules_of(game).options if one.name == option)
    by_chance, *stock = (choice.value for choice in choices)
    dealt = new_game(game, count, 0, **options)._setup.as_options()[option]
    named: list[str] = []
    wholes = []
    for wanted, whole in zip(options.get(option) or [by_chance] * count, dealt, strict=True):
        if not isinstance(wanted, str) or fold(wanted) not in (*stock, by_chance):
            wholes.append(whole)
        elif fold(wanted) != by_chance:
            named.append(fold(wanted))
    spare = tuple(name for name in stock if name not in named) if len(named) + len(wholes) < count else ()
    return Rotation((*named, *_named_apart(wholes, {*named, *spare})), spare, count)


def _named_apart(wholes: list[Data], taken: set[str]) -> list[Data]:
    """Results go by name, so an edited greek.csv must not be counted with the built-in deck."""
    renamed: list[Data] = []
    for place, whole in enumerate(wholes):
        if whole in wholes[:place]:
            renamed.append(renamed[wholes.index(whole)])
            continue
        name, copy = whole["name"], 1
        while fold(name) in taken:
            copy += 1
            name = f"{whole['name'][:55]} v{copy}"
        taken.add(fold(name))
        renamed.append(whole | {"name": name})
    return renamed
