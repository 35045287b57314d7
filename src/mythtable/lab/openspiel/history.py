"""One game's course as OpenSpiel sees it: numbered steps from before the deal, with chance among them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from mythtable.core.errors import IllegalMove
from mythtable.core.events import Event
from mythtable.core.game import View
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.state import CHANCE, OVER, Note, State
from mythtable.lab.openspiel.parameters import Terms


class Step(NamedTuple):
    action: int
    mover: int  # a seat, or CHANCE
    move: Move
    hidden: bool = False
    notes: tuple[Note, ...] = ()


class Recall(NamedTuple):
    """What one seat has seen of the first so many steps."""

    steps: int = 0
    text: str = ""
    events: tuple[Event, ...] = ()


class Course:
    """It holds no luck. `state` is None until chance has dealt the map or the decks."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.encoder = terms.encoder
        self.steps: list[Step] = []
        self.state: State | None = None
        self._start: State | None = None
        self._dealing = 0  # how many of the steps are the deal's
        self._legal: dict[int, Move] | None = None
        self._recalls: dict[int | None, Recall] = {}
        if terms.start is not None:
            self._begin(terms.start)

    @property
    def to_move(self) -> int:
        if len(self.steps) >= self.terms.max_steps:
            return OVER
        return CHANCE if self.state is None else self.state.to_move

    def legal(self) -> dict[int, Move]:
        """The moves or outcomes of chance, by action."""
        if self._legal is None:
            state = self.state
            if self.to_move == OVER:
                self._legal = {}
            elif state is None:
                self._legal = {lot: Move("deal", text) for lot, text in self._deal_lots().items()}
            elif state.is_chance:
                self._legal = {lot: state.outcome(lot) for lot in dict.fromkeys(state.urn())}
            else:
                self._legal = self.encoder._numbered(state, state.moves())
        return self._legal

    def odds(self) -> list[tuple[int, float]]:
        if self.to_move != CHANCE:
            return []
        urn = list(self.legal() if self.state is None else self.state.urn())
        return [(lot, count / len(urn)) for lot, count in sorted(Counter(urn).items())]

    def apply(self, action: int) -> None:
        legal = self.legal()
        if self.to_move < 0 and action not in legal:
            why = "the game is over" if self.to_move == OVER else "it is no outcome of this step of chance"
            raise IllegalMove(f"Action {action} is not legal: {why}.")
        self.take(action, legal.get(action) or self.encoder._move_among(legal, action))

    def take(self, action: int, move: Move) -> None:
        """Take a step that is known to be legal."""
        state, encoding = self.state, self.encoder._encoding
        self._legal = None
        if state is None:
            self.steps.append(Step(action, CHANCE, move))
            self._dealing += 1
            if not self._deal_lots():
                self._begin(self.terms.dealt(tuple(step.action for step in self.steps)))
            return
        mover, hidden = state.to_move, encoding.is_hidden(state, move)
        notes: list[Note] = []
        state.notes = notes
        state.apply(move)
        state.notes = None
        self.steps.append(Step(action, mover, move, hidden, tuple(notes)))

    def recall(self, seat: int | None) -> Recall:
        """A line for each step, with what the step showed to this seat."""
        known = self._recalls.get(seat) or Recall(text="spectator" if seat is None else f"player {seat}")
        if known.steps < len(self.steps):
            lines, events = [known.text], list(known.events)
            for step in self.steps[known.steps :]:
                seen = list(self._seen(step, seat))
                told = step.hidden and step.move.kind in self.encoder._encoding.told_by_events
                shown = [
                    e.text for e in seen if told or e.audience is not None or e.kind in self.encoder._rules.reveals
                ]
                who = "chance" if step.mover == CHANCE else step.mover
                line = f"{who}: {step.move.kind} ?" if step.hidden else f"{who}: {step.move.text}"
                lines.append(f"{line} [{' '.join(shown)}]" if shown else line)
                events += seen
            known = self._recalls[seat] = Recall(len(self.steps), "\n".join(lines), tuple(events))
        return known

    def view(self, seat: int | None) -> View:
        if self.state is None:
            raise IllegalMove("There is nothing to view until chance has dealt the map or the decks.")
        moves = tuple(self.legal().values()) if seat == self.to_move else ()
        return View(self.encoder._rules, self.state, seat, moves, list(self.recall(seat).events))

    def other_past(self, twin: Course, seat: int, luck: Luck) -> Iterator[tuple[int, Move]]:
        """Steps that this seat cannot tell from the true ones. `twin` is a new course that takes each as it comes."""
        encoding = self.encoder._encoding
        yield from ((step.action, step.move) for step in self.steps[: self._dealing])
        if self.state is None:
            return
        played = self.steps[self._dealing :]
        knowledge = self.encoder._rules.knowledge(self.state, seat)
        stand_ins = encoding.retrace(self._start, [step.move for step in played], knowledge, luck)
        for index, step in enumerate(played):
            assert twin.state is not None
            move = stand_ins.get(index)
            yield from (
                [(step.action, step.move)] if move is None else self.encoder._numbered(twin.state, [move]).items()
            )

    def __deepcopy__(self, memo: dict[int, Any]) -> Course:
        """OpenSpiel clones a state by a deep copy of its attributes."""
        twin = Course(self.terms)
        twin.steps = self.steps.copy()
        twin.state = None if self.state is None else self.state.copy()
        twin._start, twin._dealing = self._start, self._dealing
        twin._legal, twin._recalls = self._legal, self._recalls.copy()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.terms, [step.action for step in self.steps])

    def _deal_lots(self) -> dict[int, str]:
        return self.encoder._encoding.deal_lots([step.action for step in self.steps])

    def _begin(self, start: State) -> None:
        self._start, self.state = start, start.copy()

    def _seen(self, step: Step, seat: int | None) -> Iterator[Event]:
        for note in step.notes:
            event = self.encoder._rules.narrate(self.encoder._rules.setup_of(self.state), note)
            if event._seen_by(seat):
                yield event


def _replayed(terms: Terms, actions: list[int]) -> Course:
    course = Course(terms)
    for action in actions:
        course.apply(action)
    return course
