"""Judging moves and chances, for `master` and the coach."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from mythtable.core.abilities.outlook import Outlook
from mythtable.core.game import View
from mythtable.core.game_type import Ability
from mythtable.core.luck import Luck
from mythtable.core.messages import Message
from mythtable.core.move import Move


class Drawback(Message):
    """A reason in which the rules show nothing for the move, only a cost or no effect."""

    __slots__ = ()

    def __init__(self, reason: str) -> None:
        self.entry, self.facts = "{reason}", {"reason": reason}


@dataclass(frozen=True)
class Verdict:
    move: Move
    chance: float  # of the mover winning after it, from 0 to 1; a shared win counts as its share
    line: tuple[Move, ...] = ()  # what the mover means to play next, as far as no luck or rival comes between
    turns: float = 0.0  # in a race, those that the mover then needs to finish


@dataclass(frozen=True)
class Schooling:
    """How to train a judge's weights."""

    seed: int
    jobs: int
    scale: float  # of the self-play that the shipped weights had
    report: Callable[[float, str], None]  # takes the share that is done, and a line about it
    folder: Path | None = None  # that keeps the run as it goes, and from which a run that was stopped goes on
    cluster: str | None = None  # the address of a Dask scheduler, whose workers play instead of the jobs
    tell: Callable[[str], None] = print  # hears the cluster's news


class Judge(ABC):
    """It is given views alone. `effort` scales its work, which is counted and never timed; `master` uses 1."""

    weights_file: Path  # read when first needed

    @abstractmethod
    def weigh(self, view: View, luck: Luck, effort: float = 1.0, also: Move | None = None) -> list[Verdict]:
        """The mover's best few moves, best first, and `also` in its place among them, studied as closely."""

    def choose(self, view: View, luck: Luck, effort: float = 1.0) -> Move:
        return self.weigh(view, luck, effort)[0].move

    def outlook(self, view: View, verdict: Verdict, luck: Luck, effort: float = 1.0) -> Outlook:
        """Where one of `weigh`'s verdicts leads, for the coach to set beside another."""
        return Outlook()

    @abstractmethod
    def chances(self, view: View, luck: Luck) -> tuple[float, ...]:
        """Each seat's chance to win between equal players, as any seat or a spectator sees it, at any moment."""

    @abstractmethod
    def train(self, schooling: Schooling) -> bytes:
        """A weights file, learned from nothing by self-play."""


class HasCoach(Ability, ABC):
    """Hints, reviews and the bot `master`. The coach takes its words from `Knowledge.reason`."""

    described_as = "coach, so it has no hints, reviews or master bot"

    @abstractmethod
    def judge(self) -> Judge:
        """It loads NumPy and its weights, so only `master` and the coach ask for it."""
