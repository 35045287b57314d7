"""A game's own state, as its user is given it."""

from copy import copy
from typing import Any, NoReturn

from mythtable.core.errors import IllegalMove
from mythtable.core.in_play.course import Course
from mythtable.core.move import Move
from mythtable.core.state import State


class LiveState:
    """It follows its game and cannot change it. Any copy of it is a plain `State`, so a search pays for no check."""

    __slots__ = ("_course",)

    def __init__(self, course: Course) -> None:
        self._course = course  # not its state, which an undo replaces

    @property
    def to_move(self) -> int:
        return self._course.state.to_move

    @property
    def is_chance(self) -> bool:
        return self._course.state.is_chance

    @property
    def round(self) -> int:
        return self._course.state.round

    @property
    def over(self) -> bool:
        return self._course.state.over

    @property
    def winners(self) -> tuple[int, ...]:
        return self._course.state.winners

    def moves(self) -> list[Move]:
        return self._course.state.moves()

    def chance_outcomes(self) -> list[tuple[Move, float]]:
        return self._course.state.chance_outcomes()

    def copy(self) -> State:
        return self._course.state.copy()

    def apply(self, move: object) -> NoReturn:
        raise IllegalMove(
            "A game's own state takes no moves, which its record would miss. "
            "Use game.play(move), or search on game.state.copy()."
        )

    def apply_chance(self, number: object) -> NoReturn:
        self.apply(number)

    def __getattr__(self, name: str) -> Any:
        """The rules' own fields are read from a copy, since many are lists."""
        return getattr(self.copy(), name)

    def __reduce__(self) -> tuple[Any, ...]:
        return copy, (self.copy(),)
