"""A game that is played to measure decks, and what is noted of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from math import fsum
from typing import Protocol

from mythtable.core.game import View
from mythtable.core.io.json_fields import Data
from mythtable.core.move import Move


class Chooser(Protocol):
    def choose(self, view: View) -> Move: ...


@dataclass(frozen=True)
class Bots:
    """Who plays every seat."""

    new: Callable[[int], Chooser]  # from a seed
    remember: bool = False  # then one plays a seat's whole game, and its views have their history


@dataclass(frozen=True)
class Draw:
    """Cards that were drawn together, each as likely as any other in the pile. A card is its row in its deck."""

    pile: tuple[int, ...]
    drawn: tuple[int, ...]
    hope: float  # a guess at the player's chance to win, made before the draw


@dataclass
class Showing:
    """What one deck did in one game."""

    draws: list[Draw] = field(default_factory=list)
    held: set[int] = field(default_factory=set)
    played: set[int] = field(default_factory=set)


@dataclass(frozen=True)
class Trial:
    """Its tuples go by seat, and seat 0 began."""

    decks: tuple[int, ...]  # places on the bench
    showings: tuple[Showing, ...]
    winners: tuple[int, ...]
    rounds: int
    hit_round_limit: bool


@dataclass(frozen=True)
class Score:
    """Only how a game ended."""

    winners: tuple[int, ...]
    progress: tuple[float, ...]  # by seat: the share of the goal that was reached

    def won(self, seat: int) -> float:
        return 1 / len(self.winners) if seat in self.winners else 0.0

    def lead(self, seat: int) -> float:
        """Over the mean of its rivals."""
        rivals = [progress for other, progress in enumerate(self.progress) if other != seat]
        return self.progress[seat] - fsum(rivals) / len(rivals)


class Bench(ABC):
    """Some decks, read once to play many games."""

    @abstractmethod
    def play(self, decks: Sequence[int], seed: int, bots: Bots) -> Trial:
        """One game. With the same seed, a changed deck meets as nearly the same luck as can be."""

    @abstractmethod
    def score(self, decks: Sequence[int], seed: int, bots: Bots, swapped: Sequence[Collection[int]] = ()) -> Score:
        """One game, more quickly. By seat, the cards that are `swapped` give way to ordinary ones of their types."""

    @abstractmethod
    def with_deck(self, place: int, deck: Data) -> "Bench":
        """Another bench, with this deck in that place."""
