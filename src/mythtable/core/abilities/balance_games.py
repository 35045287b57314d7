"""A game that is played to measure decks, and what is noted of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from mythtable.core.game import View
from mythtable.core.move import Move


class Chooser(Protocol):
    def choose(self, view: View) -> Move: ...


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


class Bench(ABC):
    """Some decks, read once to play many games."""

    @abstractmethod
    def play(self, decks: Sequence[int], seed: int, new_bot: Callable[[int], Chooser]) -> Trial:
        """One game. With the same seed, a changed deck meets as nearly the same luck as can be."""
