"""The interface that search uses: no checks, no events, no text."""

from collections.abc import Sequence
from numbers import Real
from typing import Any, ClassVar, Final, NoReturn, SupportsIndex

from mypy_extensions import mypyc_attr

from mythtable.core.errors import IllegalMove
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.words import quote

CHANCE: Final = -1
OVER: Final = -2

# What happened, to which seat (or -1), and the numbers that the game's narrator needs.
Note = tuple[str, int, tuple[int, ...]]
NO_FACT: Final = -1 << 29  # for the built-in games' `note`, which takes its facts one by one
# Tuples of one number, for any card or count of cards. Sharing them spares the allocator and the garbage collector.
SINGLES: Final[list[tuple[int, ...]]] = [(number,) for number in range(4096)]


@mypyc_attr(serializable=True, allow_interpreted_subclasses=True)
class State:
    """Everything about a game at one moment, for a search. It has no checks, no log and no luck of its own.

    Get one from `game.state.copy()`. The fields that a game adds are internal, and may change in any release.

    >>> import random
    >>> state = mythtable.new_game("gods", seed=3).view(0).sample(seed=1).state.copy()
    >>> while not state.over:
    ...     if state.is_chance:
    ...         outcome = state.apply_chance(random.random())
    ...     else:
    ...         state.apply(random.choice(state.moves()))
    >>> state.moves()
    []
    """

    CHANCE: ClassVar[int] = CHANCE
    """The value of `to_move` when a roll or a draw comes next."""
    OVER: ClassVar[int] = OVER
    """The value of `to_move` when the game has ended."""

    def __init__(self) -> None:
        self.to_move = CHANCE
        """The seat that decides. It is negative at a chance step (`State.CHANCE`) and at the end (`State.OVER`)."""
        self.round = 1
        """The number of the round, from 1."""
        self.winners: tuple[int, ...] = ()
        """The seats that won."""
        self.notes: list[Note] | None = None

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.to_move == OVER

    @property
    def is_chance(self) -> bool:
        """Whether a roll or a draw comes next."""
        return self.to_move == CHANCE

    def moves(self) -> list[Move]:
        """List the legal moves in a fixed order. This is the only definition of legality. Only a seat has any."""
        raise NotImplementedError

    def apply(self, move: object) -> None:
        """Play one of `moves` or `chance_outcomes`, unchecked, and go on to the next decision or chance step."""
        raise NotImplementedError

    def copy(self) -> "State":
        """Return a state that shares nothing changeable with this one."""
        raise NotImplementedError

    def urn(self) -> Sequence[int]:
        """List the equally likely lots of this chance step, such as a die's faces. Equal lots are one outcome."""
        raise NotImplementedError

    def outcome(self, lot: int) -> Move:
        """Return the outcome that a lot of the `urn` stands for."""
        raise NotImplementedError

    def chance_outcomes(self) -> list[tuple[Move, float]]:
        """List each outcome of this chance step with its probability. There are none unless `is_chance`.

        >>> state = mythtable.new_game("gods", seed=1).state.copy()
        >>> state.apply(state.moves()[1])  # a mulligan, which draws a new hand
        >>> state.is_chance, round(sum(odds for _, odds in state.chance_outcomes()), 9)
        (True, 1.0)
        """
        if self.to_move != CHANCE:
            return []
        urn = self.sorted_urn()
        outcomes, start = [], 0
        for end in range(1, len(urn) + 1):
            if end == len(urn) or urn[end] != urn[start]:
                outcomes.append((self.outcome(urn[start]), (end - start) / len(urn)))
                start = end
        return outcomes

    def apply_chance(self, number: object) -> Move:
        """Play and return the outcome on which a number from 0 up to, but not including, 1 falls.

        The `chance_outcomes` share that range in their order, each by its probability, but are never listed. It raises
        `IllegalMove` for any other number, or unless `is_chance`.

        >>> state = mythtable.new_game("delphi", seed=1).state.copy()
        >>> state.apply(state.moves()[-1])  # ends the turn, so the dice are rolled
        >>> state.apply_chance(0.0)
        <Move roll red red red>
        """
        if self.to_move != CHANCE:
            raise IllegalMove("No roll or draw comes next in this state. Ask is_chance before apply_chance.")
        if not isinstance(number, float) or not 0.0 <= number < 1.0:
            return self.apply_chance(_as_fraction(number))
        urn = self.sorted_urn()
        outcome = self.outcome(urn[int(number * len(urn))])
        self.apply(outcome)
        return outcome

    def sorted_urn(self) -> Sequence[int]:
        """A game whose urns are always in order saves the sorting by returning them as they are."""
        return sorted(self.urn())

    def draw_lot(self, luck: Luck) -> Move:
        """One outcome of this chance step, at its true odds."""
        urn = self.urn()
        return self.outcome(urn[luck.below(len(urn))])

    def __reduce_ex__(self, protocol: SupportsIndex) -> tuple[Any, ...]:
        """Compiled, this class would pickle only its own fields, and lose those of a subclass in plain Python."""
        usual: Any = object.__reduce_ex__(self, protocol)
        return usual[0], usual[1], usual[2] | getattr(self, "__dict__", {})

    def refuse(self, move: object) -> NoReturn:
        """The one check of `apply`, which takes any object so that both builds refuse it in these words."""
        raise IllegalMove(f"A state takes one of its own moves or outcomes, not {quote(move)}.")

    def note(self, kind: str, seat: int, *facts: int) -> None:
        """Tell the log what happened to a seat (or -1), if a `Game` is listening. `GameType.narrate` words it."""
        if self.notes is not None:
            self.notes.append((kind, seat, facts))


def _as_fraction(number: Any) -> float:
    """Other kinds of number serve too, such as NumPy's."""
    is_real = isinstance(number, Real) and not isinstance(number, bool)
    if not (is_real and 0 <= number < 1 and float(number) < 1):
        raise IllegalMove(f"apply_chance takes a number that is at least 0 and less than 1, not {quote(number)}.")
    return float(number)
