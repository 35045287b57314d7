"""A game as numbers, for the learning interfaces: numbered actions, and what a seat knows as one array."""

from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import prod
from typing import Any, ClassVar, NamedTuple

from mythtable.core.game_type import Ability, GameType
from mythtable.core.io.json_fields import Data
from mythtable.core.learning.observer import Observer
from mythtable.core.luck import Luck
from mythtable.core.move import Move


class Part(NamedTuple):
    """A named stretch of an array. Its axes name lists of labels, and its values are cut off at the bounds."""

    name: str
    axes: tuple[str, ...] = ()
    high: int = 1
    low: int = 0


class Layout:
    """Parts, one after another in a flat array, each in row-major order."""

    def __init__(self, labels: Mapping[str, Sequence[str]], parts: Sequence[Part]) -> None:
        self._labels = labels
        self.shapes = {part.name: tuple(len(labels[axis]) for axis in part.axes) for part in parts}
        self.parts = tuple(parts)
        self.starts: dict[str, int] = {}
        self.size = 0
        for part in parts:
            self.starts[part.name] = self.size
            self.size += prod(self.shapes[part.name])

    def slices(self) -> dict[str, slice]:
        return {name: slice(start, start + prod(self.shapes[name])) for name, start in self.starts.items()}

    def name(self, index: int) -> str:
        """What stands at this index, as in `dice[+1, red]`."""
        part = self.parts[bisect_right(list(self.starts.values()), index) - 1]
        rest = index - self.starts[part.name]
        labels: list[str] = []
        for axis in reversed(part.axes):
            rest, place = divmod(rest, len(self._labels[axis]))
            labels.insert(0, self._labels[axis][place])
        return f"{part.name}[{', '.join(labels)}]" if labels else part.name


def seats_clockwise(players: int) -> tuple[str, ...]:
    """The labels of an axis of players. It starts at the observer, so that one policy can sit anywhere."""
    return tuple(f"+{later}" for later in range(players))


@dataclass(eq=False, repr=False)
class Encoding(ABC):
    """Made from a game's options. Its numbers mean the same on every map, and with every deck, that those can deal.

    `State` and `Knowledge` below are the game's own.
    """

    options: Data  # for `new_game`, with `players` filled in and every file read
    labels: Mapping[str, Sequence[str]]
    actions: Layout
    observation: Layout
    lots: int  # every lot of chance is below this
    # The kinds of hidden step of which everybody may be shown more, by an event.
    told_by_events: ClassVar[frozenset[str]] = frozenset()

    def start(self, rules: GameType[Any], luck: Luck) -> Any:
        """The state that `new_game` deals with this luck."""
        return rules.deal(self.options, luck)

    @abstractmethod
    def observer(self, state: Any, seat: int | None) -> Observer:
        """For this seat, or a spectator, in the state's game."""

    @abstractmethod
    def lot(self, outcome: Any) -> int:
        """The number of an outcome of chance."""

    @abstractmethod
    def table(self, knowledge: Any) -> Any:
        """The state without the secrets of others, which serves its `Observer` as well as the true one."""

    @abstractmethod
    def deal_lots(self, lots: Sequence[int]) -> dict[int, str]:
        """The equally likely lots, and their texts, that go on dealing the map or decks. Empty once that is done."""

    @abstractmethod
    def deal(self, lots: Sequence[int]) -> Any:
        """The state that these lots deal."""

    @abstractmethod
    def is_hidden(self, state: Any, move: Move) -> bool:
        """Whether onlookers learn only the kind of this move or outcome. Whoever sees more gets an event."""

    @abstractmethod
    def retrace(self, start: Any, steps: Sequence[Move], knowledge: Any, luck: Luck) -> dict[int, Move]:
        """Another past that ends in the same knowledge: a stand-in for each step, by its index, that the seat missed.

        The result depends on nothing that the seat cannot know.
        """


class HasEncoding(Ability, ABC):
    described_as = "encoding as numbers, which the learning interfaces need"

    @abstractmethod
    def encoding(self, options: Data) -> Encoding:
        """The game with these options as numbers."""
