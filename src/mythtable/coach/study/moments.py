"""The game after each step of a study. A step is a move, an outcome of chance, or a supposition about a secret.

A study may have a `knower`: the one seat whose knowledge is real, as for somebody who sits at a real table. All other
secrets are then made up, and are made up anew whenever a step needs them to be otherwise.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, Final

from mythtable.core.abilities.chance import occasion, outcome_words
from mythtable.core.abilities.perspectives import HasPerspectives, Secret
from mythtable.core.errors import IllegalMove
from mythtable.core.events import Event
from mythtable.core.game import Game
from mythtable.core.game_type import GameType
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.messages import tr
from mythtable.core.move import Move
from mythtable.core.state import Note, State
from mythtable.core.words import quote

_GUESSES: Final = 400  # at the secrets; they miss a card that one hand in 40 holds once in 25,000 times
_TRIES: Final = 12 * _GUESSES  # to find those, where they must fit a supposition
_ALLOWANCE: Final = 40_000  # guesses for one request, whatever a file asks for


@dataclass
class Premise:
    """What all the moments of one study share."""

    rules: GameType[Any]
    knower: int | None
    moments: int = 0  # that are in memory
    guesses_left: int = _ALLOWANCE

    def renew(self) -> None:
        self.guesses_left = _ALLOWANCE


@dataclass(frozen=True)
class Label:
    """A step, for the list of variations."""

    kind: str  # "move", "chance" or "supposition"
    seat: int | None
    round: int
    words: str
    audience: tuple[int, ...] | None = None  # who may be shown the words, if not everybody
    told: str = ""  # what the others are told instead


class Moment:
    """Its state never changes. It remembers each moment that has been reached from it."""

    def __init__(self, premise: Premise, state: State, parent: Moment | None = None) -> None:
        self.premise, self.state, self.parent = premise, state, parent
        self.label: Label | None = None
        self.events: list[Event] = []
        self.given_away: list[str] = []  # the topics of made-up secrets that its step has shown
        self.assumed: tuple[Secret, ...] = ()  # just supposed, though the knower has yet to see them
        self._next: dict[str, Moment] = {}

    @property
    def to_move(self) -> int | None:
        return self.state.to_move if self.state.to_move >= 0 else None

    def line(self) -> list[Moment]:
        """From the start to this one."""
        line = [self]
        while line[-1].parent:
            line.append(line[-1].parent)
        return line[::-1]

    def game(self) -> Game:
        """With the whole log. A study has no luck to come, so this game's is fresh."""
        history = [event for moment in self.line() for event in moment.events]
        return Game(self.premise.rules, self.state.copy(), Luck.from_seed(None), history)

    def follow(self, steps: Iterable[str]) -> Moment:
        moment = self
        for step in steps:
            moment = moment.after(step)
        return moment

    def after(self, step: str) -> Moment:
        if step not in self._next:
            self._next[step] = self._suppose(step) if step.startswith("suppose ") else self._take(step)
            self.premise.moments += 1
        return self._next[step]

    def states(self) -> Iterator[State]:
        """Its own, and then others that its study's knower could not tell from it. They are always the same ones."""
        yield self.state.copy()
        if self.premise.knower is not None:
            yield from islice(self._guesses(self.premise.knower), _GUESSES)

    def secrets(self, state: State) -> list[Secret]:
        rules, knower = self.premise.rules, self.premise.knower
        return [] if knower is None else HasPerspectives.of(rules).secrets(state, knower)

    def outcome_of(self, state: State, move: Move) -> Moment:
        """After a move or an outcome of one of its `states`. The result is not remembered."""
        rules, knower, setup = self.premise.rules, self.premise.knower, self.premise.rules.setup_of(state)
        moment, notes = Moment(self.premise, state.copy(), self), list[Note]()
        moment.state.notes = notes
        moment.state.apply(move)
        moment.state.notes = None
        moment.events = [rules.narrate(setup, note) for note in notes]
        moment.label = _label(rules, state, move, moment.events)
        if knower is not None:
            assumed = {secret.topic for secret in self.assumed}
            shown = HasPerspectives.of(rules).given_away(state, moment.state, knower)
            moment.given_away = [topic for topic in shown if topic not in assumed]
        return moment

    def _guesses(self, knower: int) -> Iterator[State]:
        knowledge = HasPerspectives.of(self.premise.rules).mid_step(self.state, knower)
        luck = Luck.from_seed(0, "study")
        assumed = {secret.step for secret in self.assumed}
        for _ in range(min(_TRIES, self.premise.guesses_left)):
            self.premise.guesses_left -= 1
            state = knowledge.imagine(luck)
            if not assumed or assumed <= {secret.step for secret in self.secrets(state)}:
                yield state

    def _take(self, step: str) -> Moment:
        for state in self.states():
            for move in steps_of(state):
                if move.text == step:
                    return self.outcome_of(state, move)
        raise _impossible(step)

    def _suppose(self, step: str) -> Moment:
        for state in self.states():
            for secret in self.secrets(state):
                if secret.step == step:
                    moment = Moment(self.premise, state, self)
                    moment.label = Label("supposition", None, state.round, secret.words)
                    others = tuple(one for one in self.assumed if one.step != step)
                    moment.assumed = self.assumed if secret.learn else (*others, secret)
                    if secret.learn:
                        secret.learn()
                    return moment
        raise _impossible(step)


def start(rules: GameType[Any], state: State, knower: int | None = None) -> Moment:
    HasPerspectives.of(rules)
    return Moment(Premise(rules, knower), state)


def steps_of(state: State) -> list[Move]:
    return [outcome for outcome, _ in state.chance_outcomes()] if state.is_chance else state.moves()


def described(step: str, moment: Moment) -> Data:
    """The step that led to the moment, as `answers.StudyStep`."""
    return {"step": step, "label": moment.label and vars(moment.label), "decides": not moment.state.is_chance}


def _label(rules: GameType[Any], state: State, move: Move, events: list[Event]) -> Label:
    told = next((event.text for event in events if event.audience is None), "")
    if state.is_chance:
        asked = occasion(rules, state)
        return Label("chance", asked.seat, state.round, outcome_words(rules, state, move), asked.audience, told)
    secret = any(event.audience and state.to_move in event.audience for event in events)
    return Label("move", state.to_move, state.round, move.text, (state.to_move,) if secret else None, told)


def _impossible(step: str) -> IllegalMove:
    return IllegalMove(tr("The step {step} is not possible at that point of the study.", step=quote(step)))
