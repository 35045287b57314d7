"""What a game must provide, and the defaults that it may improve on. `abilities/` has what it may leave out."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, cast

from mythtable.core.errors import BadOption
from mythtable.core.events import Event
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.core.messages import series, tr
from mythtable.core.move import Answered, Answers, ComingQuestion, Explanation, Move, Reason
from mythtable.core.options import Option, check_options, number
from mythtable.core.state import Note, State

if TYPE_CHECKING:
    from rich.console import RenderableType


class Memo:
    """Where `aids` leaves the parts that few moves change, for its next call on the same game."""

    def __init__(self, pack: Callable[[object], object] = lambda part: part) -> None:
        """`pack` turns a part into what is kept and handed out, such as its JSON text."""
        self._pack = pack
        self._parts: dict[Hashable, tuple[object, object]] = {}

    def part(self, name: Hashable, grounds: object, make: Callable[[], object]) -> object:
        """The part is made anew only if its `grounds`, which are all that `make` reads, have changed."""
        kept = self._parts.get(name)
        if kept is None or kept[0] != grounds:
            kept = self._parts[name] = grounds, self._pack(make())
        return kept[1]


class Setup:
    """What never changes during one game. A game that deals a board or decks keeps them in a subclass.

    >>> mythtable.Setup({"players": 2}).seat_names
    ('Player 1', 'Player 2')
    """

    def __init__(self, options: Data) -> None:
        self.options = options
        """The value of every option, `players` among them."""
        self.seat_names = tuple(tr("Player {number}", number=seat + 1) for seat in range(options["players"]))
        """What each seat is called."""

    def to_dict(self) -> Data:
        """Return the setup in full as JSON data, so that a record needs no other file."""
        return {"options": dict(self.options)}

    def as_options(self) -> Data:
        """Return the options that deal another game like this one, and need no file either."""
        return dict(self.options)


class Knowledge(ABC):
    """What one seat, or a spectator, knows. Copy into it only what that seat may see: a `View` is made from it."""

    setup: Setup
    """That of the game."""

    @abstractmethod
    def to_dict(self) -> Data:
        """Return all but the setup as JSON data."""

    @abstractmethod
    def imagine(self, luck: Luck) -> State:
        """Return a whole state that fits this knowledge, with the secrets of others drawn from `luck`."""

    def question(self) -> str:
        """Say what the seat to move is being asked."""
        return tr("Choose a move.")

    def explain(self, move: Move) -> Explanation:
        """Describe a legal move for a menu."""
        return Explanation(tr("Moves"), move.text)

    def reason(self, move: Move, line: Sequence[Move] = ()) -> Reason:
        """Say for the coach what a legal move is good for, if the mover goes on with this line."""
        return Reason(move.text, "", tr("It is a legal move."), ())

    def why_not(self, text: str) -> str:
        """Say in a sentence why the typed text is no legal move for this seat."""
        return tr("It is not one of the legal moves.")

    def picture(self, size: tuple[int, int], brief: bool, marked: Move | None = None) -> RenderableType:
        """Draw the table for a terminal of this width and height, as anything that Rich can print.

        A brief one has only what the question needs. A `marked` move stands out, if it has a place in the picture.
        """
        return "\n".join(f"{name}: {value}" for name, value in self.to_dict().items())

    def status(self) -> RenderableType:
        """Give what matters most in a line or two, for a terminal too short to keep the picture in sight."""
        return ""

    def glossary(self) -> dict[str, str]:
        """Return everything that a player can look up: each name and what it means."""
        return {}

    def legend(self) -> Data:
        """Return the words and numbers that a browser prints on the pieces. They are the same for all, all game."""
        return {}

    def aids(self, memo: Memo | None = None) -> Data:
        """Return what follows from this knowledge by the rules, such as limits, since a browser knows no rule."""
        return {}

    # A table has many watchers, and most of what they know is public. These two let a game work that out only once.

    def _to_dict_beside(self, public: Data) -> Data:
        """As `to_dict`, given a spectator's of the same moment, whose parts it may share but not change."""
        return self.to_dict()

    def _aids_beside(self, public: Data, memo: Memo) -> Data:
        """Likewise for `aids`."""
        return self.aids(memo)

    def by_order(self, order: str | None, moves: Sequence[Move]) -> Move | None:
        """Return the move to make for a person, by a standing order or because it cannot matter, or None to ask."""
        return None

    def coming_questions(self, answers: Answers) -> list[ComingQuestion]:
        """Return what this seat can answer while it waits, given its answers so far."""
        return []

    def by_answer(self, answers: Answers, moves: Sequence[Move]) -> Answered | None:
        """Apply this seat's answers to its open question, or return None if none fits.

        Everybody sees whether the seat had to be asked, so that must not depend on its secrets.
        """
        return None


S = TypeVar("S", bound=State)

# How a bot chooses: from what its seat knows, the legal moves and its own luck, to a move.
Strategy = Callable[[Any, tuple[Any, ...], Luck], Move]


class GameType(ABC, Generic[S]):
    """One kind of game: its names, how it is dealt, what a seat knows of it, and how it is stored and told.

    A subclass sets `name`, `title`, `guide` and `player_counts`, and fills in `deal`, `knowledge`, `write_state`,
    `read_state` and `narrate`. The rest have defaults. `register_game` then makes it playable.
    """

    name: str
    """What `new_game` and the commands call it."""
    title: str
    """What people call it."""
    guide: str
    """How to play, on one screen."""
    player_counts: range
    """How many can play."""
    summary = ""
    """The game in a sentence."""
    notation = tr("Type a move as it is listed, or its number.")
    """How moves are typed, in a line."""
    strategies: Mapping[str, Strategy] = {}
    """The bots `"novice"` and `"adept"`, each a function from a `Knowledge`, the legal moves and a `Luck` to a move."""
    reveals: frozenset[str] = frozenset()
    """The kinds of event that teach the mover something, so that undo stops there."""
    seat_options: tuple[str, ...] = ()  # those that take a value for each seat
    short_game: tuple[str, Data] = ("", {})  # what a first game leaves out, in words and as options
    groups: tuple[str, ...] = ()  # of explanations, in the order that a menu shows them
    currency = ""  # what an explanation's price is counted in
    orders: Mapping[str, str] = {}  # the standing orders that a seat may give, and what each does
    usual_order: str | None = None  # the one that is suggested at a slow table
    asks_in_vain = False  # some answers cannot matter, and `by_order` gives those without an order

    @abstractmethod
    def deal(self, options: Data, luck: Luck) -> S:
        """Return the state before the first roll or draw. It keeps its `Setup` in the attribute `setup`."""

    @abstractmethod
    def knowledge(self, state: S, seat: int | None) -> Knowledge:
        """Return what this seat knows of the state. The seat None is a spectator."""

    @abstractmethod
    def write_state(self, state: S) -> Data:
        """Return all of the state but its setup as JSON data."""

    @abstractmethod
    def read_state(self, setup: Any, field: Field) -> S:
        """Return the state that `write_state` wrote. The data may be damaged, so read it through `Field`."""

    @abstractmethod
    def narrate(self, setup: Any, note: Note) -> Event:
        """Turn the kind, the seat and the numbers of a `State.note` into an event, with its audience."""

    @cached_property
    def options(self) -> tuple[Option, ...]:
        """The options, `players` among them."""
        fewest, most = self.player_counts[0], self.player_counts[-1]
        return (number("players", tr("Players"), tr("How many play."), fewest, most, default=fewest),)

    def setup_of(self, state: S) -> Setup:
        """Return the state's setup."""
        setup: Setup = cast("Any", state).setup
        return setup

    def read_setup(self, field: Field) -> Setup:
        """Return the setup that `Setup.to_dict` wrote."""
        return Setup(check_options(self.title, self.options, field["options"].mapping()))

    def result(self, state: S) -> str:
        """Say in a sentence how the finished game ended."""
        winners = [self.setup_of(state).seat_names[seat] for seat in state.winners]
        if winners[1:]:
            return tr("{winners} share the win.", winners=series(winners))
        return tr("{winner} wins.", winner=winners[0]) if winners else tr("Nobody wins.")

    def score(self, state: S, seat: int) -> tuple[int, ...]:
        """Return what ranks a seat that did not win the finished game, where more is better. By default they tie."""
        return ()

    def places(self, state: S) -> list[int]:
        """Return each seat's place in the finished game, from 1. Seats that tie share the better place."""
        seats = range(len(self.setup_of(state).seat_names))
        keys = [(1,) if seat in state.winners else (0, *self.score(state, seat)) for seat in seats]
        return [1 + sum(other > key for other in keys) for key in keys]

    def hit_round_limit(self, state: S) -> bool:
        """Tell whether a limit on rounds stopped the game, which a tournament counts."""
        return False

    def traits(self, state: S, seat: int) -> dict[str, str]:
        """Return what the seat played with, by the heading under which a tournament counts it."""
        return {}

    def snapshots(self, before: S, moves: Sequence[Move]) -> Sequence[S]:
        """Return the state at each note of these moves, for a page that animates them in turn, or none."""
        return ()

    def draw(self, shown: S | Knowledge) -> str | None:
        """Return an SVG picture for a notebook, of a state with every secret or of what a seat knows, or None."""
        return None


class Ability:
    """Something that a game may lack. A `GameType` has it by inheriting from a subclass in `abilities/`."""

    described_as: ClassVar[str]

    @classmethod
    def of(cls, rules: GameType[Any]) -> Self:
        if not isinstance(rules, cls):
            raise BadOption(tr("{title} has no {described_as}.", title=rules.title, described_as=cls.described_as))
        return rules
