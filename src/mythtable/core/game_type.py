"""What a game must provide. Each game has one `GameType`, and the registry lists them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from mythtable.core.abilities.encoding import Encoding
from mythtable.core.abilities.judge import Judge
from mythtable.core.abilities.reference import Chapter
from mythtable.core.events import Event
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.core.move import Explanation, Move, Reason
from mythtable.core.options import Option
from mythtable.core.state import Note, State

if TYPE_CHECKING:
    from rich.console import RenderableType

    from mythtable.core.abilities.lesson import Lesson


Memo = dict[Any, Any]  # where `aids` leaves work for its next call on the same game


class Setup(ABC):
    """What never changes during one game: the options, the board or decks, and the seats' names."""

    seat_names: tuple[str, ...]
    options: Data

    @abstractmethod
    def to_dict(self) -> Data:
        """The setup in full, so that a record needs no other file."""

    def as_options(self) -> Data:
        """The options that deal another game like this one, and need no file either."""
        return dict(self.options)


class Knowledge(ABC):
    """What one seat, or a spectator, knows. It holds no secret of anybody else."""

    @property
    @abstractmethod
    def setup(self) -> Setup: ...

    @abstractmethod
    def to_dict(self) -> Data:
        """All but the setup."""

    @abstractmethod
    def imagine(self, luck: Luck) -> State:
        """A whole state that fits this knowledge."""

    @abstractmethod
    def question(self) -> str:
        """What the seat to move is being asked."""

    @abstractmethod
    def explain(self, move: Move) -> Explanation: ...

    @abstractmethod
    def reason(self, move: Move, line: Sequence[Move] = ()) -> Reason:
        """What a legal move is good for, if the mover goes on with this line. It is as true of a bad move."""

    @abstractmethod
    def why_not(self, text: str) -> str:
        """Why the typed text is no legal move for this seat."""

    @abstractmethod
    def picture(self, size: tuple[int, int], brief: bool, marked: Move | None = None) -> RenderableType:
        """The table for a terminal of this width and height. A brief one has only what the question needs.

        A `marked` move stands out, if it has a place in the picture.
        """

    @abstractmethod
    def status(self) -> RenderableType:
        """What matters most, in a line or two, for a terminal too short to keep the picture in sight."""

    @abstractmethod
    def glossary(self) -> dict[str, str]:
        """Everything that a player can look up: each name and what it means."""

    def legend(self) -> Data:
        """The words and numbers that a page prints on the pieces. It is the same for every seat, all game."""
        return {}

    def aids(self, memo: Memo | None = None) -> Data:
        """What follows from this knowledge by the rules, such as limits and refusals, since a page knows no rule."""
        return {}

    def by_order(self, order: str | None, moves: Sequence[Move]) -> Move | None:
        """The move made for a person now, by a standing order or because it cannot matter; None if they are asked."""
        return None


S = TypeVar("S", bound=State)

# A bot's whole mind: from what its seat knows, the legal moves and its own luck, to a move.
Strategy = Callable[[Any, tuple[Any, ...], Luck], Move]


class GameType(ABC, Generic[S]):
    name: str
    title: str
    summary: str
    guide: str  # how to play, on one screen
    notation: str  # how moves are typed, in a line
    player_counts: range
    options: tuple[Option, ...]  # `players` among them
    seat_options: tuple[str, ...] = ()  # those that take a value for each seat
    short_game: tuple[str, Data]  # what a first game leaves out, in words and as options
    groups: tuple[str, ...]  # of explanations, in the order that a menu shows them
    currency: str = ""  # what an explanation's price is counted in
    orders: Mapping[str, str] = {}  # the standing orders that a seat may give, and what each does
    strategies: Mapping[str, Strategy]
    reveals: frozenset[str]  # kinds of event that teach the mover something, so that undo stops there

    @abstractmethod
    def deal(self, options: Data, luck: Luck) -> S:
        """The state before the first chance step, with its board or decks."""

    @abstractmethod
    def setup_of(self, state: S) -> Setup: ...

    @abstractmethod
    def knowledge(self, state: S, seat: int | None) -> Knowledge: ...

    @abstractmethod
    def write_state(self, state: S) -> Data: ...

    @abstractmethod
    def read_setup(self, field: Field) -> Setup: ...

    @abstractmethod
    def read_state(self, setup: Any, field: Field) -> S: ...

    @abstractmethod
    def narrate(self, setup: Any, note: Note) -> Event: ...

    @abstractmethod
    def result(self, state: S) -> str:
        """How the finished game ended, in a sentence."""

    @abstractmethod
    def hit_round_limit(self, state: S) -> bool: ...

    @abstractmethod
    def traits(self, state: S, seat: int) -> dict[str, str]:
        """What the seat played with, by the heading under which a tournament counts it."""

    @abstractmethod
    def lesson(self) -> Lesson:
        """The guided first game."""

    @abstractmethod
    def reference(self, setup: Any) -> list[Chapter]:
        """The rules and the pieces of a game with this setup. It is given no state, so it can tell no secret."""

    def snapshots(self, before: S, moves: Sequence[Move]) -> Sequence[S]:
        """The state at each note of these moves, for a page that animates them in turn; none if it needs none."""
        return ()

    def judge(self) -> Judge:
        """The mind of `master` and the coach. It loads NumPy and its weights, so only they ask for it."""
        raise NotImplementedError

    @abstractmethod
    def encoding(self, options: Data) -> Encoding:
        """The game with these options as numbers, for the learning interfaces."""

    @abstractmethod
    def draw(self, shown: S | Knowledge) -> str:
        """An SVG picture: of a state with every secret, or of what a seat knows."""
