"""The part of a `Game` that every move runs through. It is compiled, so it reads no input and words no refusal."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.state import CHANCE, OVER, Note, State

# Undo replays from a copy of the state, renewed about this often, so that a move need not pay for a copy.
_CHECKPOINT_STEPS: Final = 128


@mypyc_attr(serializable=True)
class Course:
    """A state, the steps that led to it, and the luck to come."""

    def __init__(self, state: State, start: State, luck: Luck, notes: list[Note], logged: int) -> None:
        self.state = state
        self.luck = luck
        self.notes = notes  # the log's, which it empties when it is read
        self.logged = logged  # the log's length
        self.legal: list[Move] | None = None
        # Two lists, not one of pairs: a long game's pairs would keep the garbage collector busy.
        self.steps: list[Move] = []
        self.movers: list[int] = []  # a seat, or CHANCE
        self.checkpoint = start
        self.checkpoint_step = 0
        self.undo_marks: list[int] = []  # the log's length before each move that undo may reach

    def copy(self, luck: Luck, notes: list[Note]) -> "Course":
        twin = Course(self.state.copy(), self.checkpoint, luck, notes, self.logged)
        twin.legal = self.legal
        twin.steps = self.steps.copy()
        twin.movers = self.movers.copy()
        twin.checkpoint_step = self.checkpoint_step
        twin.undo_marks = self.undo_marks.copy()
        return twin

    def is_over(self) -> bool:
        """Plain Python calls a compiled method sooner than it reads two compiled fields."""
        return self.state.to_move == OVER

    def moves(self) -> list[Move]:
        legal = self.legal
        if legal is None:
            legal = self.legal = self.state.moves()
        return legal.copy()

    def play(self, move: Any) -> bool:
        """Play it and resolve chance, if it is the very object that `moves` has listed."""
        listed: list[Any] | None = self.legal  # or each would have its type checked
        if listed is not None:
            for legal in listed:
                if legal is move:
                    self.step(legal)
                    if self.state.to_move == CHANCE:
                        self.resolve_chance()
                    return True
        return False

    def resolve_chance(self) -> None:
        """Take each chance step up to the next decision, as `step` would."""
        state, notes, steps, movers, luck = self.state, self.notes, self.steps, self.movers, self.luck
        if state.to_move != CHANCE:
            return
        unread = len(notes)
        self.undo_marks.clear()
        self.legal = None
        state.notes = notes
        while state.to_move == CHANCE:
            outcome = state.draw_lot(luck)
            state.apply(outcome)
            steps.append(outcome)
            movers.append(CHANCE)
        state.notes = None
        self.logged += len(notes) - unread

    def step(self, move: Move) -> None:
        state, steps, marks, notes = self.state, self.steps, self.undo_marks, self.notes
        seat, unread = state.to_move, len(notes)
        if marks and seat != self.movers[-1]:
            marks.clear()
        if seat != CHANCE:
            if not marks and len(steps) - self.checkpoint_step > _CHECKPOINT_STEPS:
                self.checkpoint, self.checkpoint_step = state.copy(), len(steps)
            marks.append(self.logged)
        state.notes = notes
        state.apply(move)
        state.notes = None
        self.logged += len(notes) - unread
        steps.append(move)
        self.movers.append(seat)
        self.legal = None

    def undo(self) -> None:
        self.steps.pop()
        self.movers.pop()
        self.logged = self.undo_marks.pop()
        self.state = self.checkpoint.copy()
        for move in self.steps[self.checkpoint_step :]:
            self.state.apply(move)
        self.legal = None
