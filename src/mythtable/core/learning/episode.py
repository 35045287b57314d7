"""One game as a lone learner meets it: it acts, and then chance and its rivals play until it must act again."""

from __future__ import annotations

from collections.abc import Callable

from mythtable.core.in_play.course import Course
from mythtable.core.learning.observer import Observer
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.state import CHANCE, OVER, State

# A rival's choice among the legal moves. A `Luck` in its place plays as the bot `random` does, without a call.
Chooser = Callable[[State, list[Move]], Move]


class Episode:
    def __init__(
        self,
        state: State,
        luck: Luck,
        course: Course | None,
        seat: int,
        rivals: list[Chooser | Luck],
        observer: Observer,
    ) -> None:
        """`course` is that of a `Game`, if anybody needs its log. `rivals` go clockwise from the learner."""
        self.state = state
        self.seat = seat
        self.steps = 0  # the learner's
        self.moves: list[Move] = []
        self.actions: list[int] = []  # of those moves
        self._luck = luck
        self._course = course
        self._rivals = rivals
        self._observer = observer
        self._go_on()
        self._progress = observer.progress(state)

    def play(self, index: int) -> float:
        """Play the move at this index of `moves`. Returns the progress that the learner has made since."""
        self._apply(self.moves[index])
        self._go_on()
        self.steps += 1
        before, self._progress = self._progress, self._observer.progress(self.state)
        return self._progress - before

    def write(self, observation: memoryview[float], mask: memoryview) -> None:
        self._observer.write(self.state, observation)
        mark(mask, self.actions)

    def _apply(self, move: Move) -> None:
        if self._course is None:
            self.state.apply(move)
        else:
            self._course.step(move)

    def _go_on(self) -> None:
        state, rivals = self.state, self._rivals
        while (seat := state.to_move) != self.seat and seat != OVER:
            if seat == CHANCE:
                self._apply(state.draw_lot(self._luck))
                continue
            moves, rival = state.moves(), rivals[(seat - self.seat - 1) % (len(rivals) + 1)]
            if isinstance(rival, Luck):
                self._apply(moves[rival.below(len(moves)) if len(moves) > 1 else 0])
            else:
                self._apply(rival(state, moves))
        self.moves = state.moves()
        self.actions = self._observer.numbers(state, self.moves)


def mark(mask: memoryview, actions: list[int]) -> None:
    """Overwrite the mask. Compiled, it is quicker to set the bytes elsewhere and copy them all."""
    marks = bytearray(len(mask))
    for action in actions:
        marks[action] = 1
    mask[:] = marks


def payoff(winners: tuple[int, ...], players: int, seat: int) -> float:
    """Zero-sum: a lone winner gets 1, the others pay equal parts of it, and a shared win is split."""
    return (int(seat in winners) * players / len(winners) - 1) / (players - 1) if winners else 0.0
