"""What a game adds so that puzzles can be mined from it and solved."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple

from mythtable.core.game import View
from mythtable.core.game_type import Ability, S
from mythtable.core.luck import Luck
from mythtable.core.move import Move


class Theme(NamedTuple):
    title: str
    meaning: str


@dataclass(frozen=True)
class Plan:
    chance: float  # of the mover winning, by the judge
    moves: tuple[Move, ...]  # up to the end of the turn, or the first luck or rival's choice


@dataclass(frozen=True)
class Reached(Generic[S]):
    """Where some moves of a turn have led, and the aims that they met on the way."""

    state: S
    aims: frozenset[str]


class TurnSearch(ABC):
    """The ways to play the rest of one turn, from the mover's view alone."""

    @abstractmethod
    def best(self, without: str | None = None) -> Plan | None:
        """The best plan, or the best in which no move has this aim. None if there is no such plan."""


class Puzzles(ABC, Generic[S]):
    """An aim names something that a move does, such as "offer red", however it is paid for. An idea is a few aims."""

    file: Path  # of the puzzles that are shipped
    player_counts: Sequence[int]  # of the games that are mined, in rotation
    themes: Mapping[str, Theme]
    theme_share: float  # the most of all the puzzles that may have one first theme

    @abstractmethod
    def search(self, view: View, luck: Luck, effort: float) -> TurnSearch:
        """Only mining asks for it, since it needs the judge's weights."""

    @abstractmethod
    def may_start(self, s: S) -> bool:
        """Whether a puzzle could begin at this decision."""

    @abstractmethod
    def turn(self, s: S) -> Hashable:
        """What stays the same for as long as a turn lasts."""

    @abstractmethod
    def aims(self, s: S, move: Any) -> tuple[str, ...]:
        """Those of a legal move, the most general first. They follow from what the mover knows."""

    def is_safe(self, s: S, seat: int) -> bool:
        """Whether a solver who has met a puzzle's aims has nothing left to show in this turn."""
        return True

    def is_as_good(self, tried: Reached[S], solution: Reached[S], seat: int) -> bool:
        """Of moves that have met all of a puzzle's aims. It follows from the rules alone."""
        return self.is_safe(tried.state, seat) or not self.is_safe(solution.state, seat)

    @abstractmethod
    def themes_of(self, s: S, moves: Sequence[Any], aims: frozenset[str]) -> list[str]:
        """Of a solution that starts here: at least one, and the most telling first."""

    @abstractmethod
    def gist(self, s: S, aims: frozenset[str]) -> str:
        """Equal for two puzzles that would feel the same."""


class HasPuzzles(Ability, ABC):
    described_as = "puzzles"

    @abstractmethod
    def puzzles(self) -> Puzzles[Any]: ...
