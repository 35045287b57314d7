"""Taking a game one step at a time, for somebody who chooses the outcomes of chance or copies them from a table."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from mythtable.core.errors import IllegalMove
from mythtable.core.game import Game
from mythtable.core.game_type import Ability, GameType
from mythtable.core.messages import alternatives, tr
from mythtable.core.move import Move, find_typed
from mythtable.core.state import State
from mythtable.core.words import nearest, quote


@dataclass(frozen=True)
class Occasion:
    """What chance is about to decide."""

    question: str
    seat: int | None = None  # whose roll or draw it is
    audience: tuple[int, ...] | None = None  # who may be shown the outcomes, if not everybody


@dataclass(frozen=True)
class Part:
    """One of several dice that are rolled together."""

    words: str
    picture: tuple[str, ...]  # as the game's reference names a piece


@dataclass(frozen=True)
class Outcome:
    move: Move
    odds: float
    words: str


@dataclass(frozen=True)
class ChanceStep(Occasion):
    outcomes: tuple[Outcome, ...] = ()


class HasChanceWords(Ability, ABC):
    """Each method takes a state at a chance step. A game without them has its outcomes shown by their texts."""

    described_as = "words for its rolls and draws"

    @abstractmethod
    def occasion(self, state: Any) -> Occasion: ...

    @abstractmethod
    def outcome_words(self, state: Any, outcome: Move) -> str:
        """A short answer to the occasion's question."""

    def outcome_parts(self, outcome: Move) -> tuple[Part, ...]:
        """Its dice, if it has several, so that a page can ask for them one by one."""
        return ()

    @abstractmethod
    def luck_stream(self, state: Any) -> Hashable:
        """A name for this roll or draw that other lines of play give it too, so that a rollout can share its luck."""


def occasion(rules: GameType[Any], state: State) -> Occasion:
    return rules.occasion(state) if isinstance(rules, HasChanceWords) else Occasion(tr("What does chance bring?"))


def outcome_words(rules: GameType[Any], state: State, outcome: Move) -> str:
    return rules.outcome_words(state, outcome) if isinstance(rules, HasChanceWords) else outcome.text


def chance_step(rules: GameType[Any], state: State) -> ChanceStep:
    asked = occasion(rules, state)
    outcomes = (Outcome(move, odds, outcome_words(rules, state, move)) for move, odds in state.chance_outcomes())
    return ChanceStep(asked.question, asked.seat, asked.audience, tuple(outcomes))


def find_step(game: Game, text: str) -> Move:
    """The legal move or the possible outcome that has this text, however it is typed."""
    if not game._state.is_chance:
        return game._find(text)
    outcomes = [outcome for outcome, _ in game._state.chance_outcomes()]
    found = next((one for one in outcomes if one.text == text), None) or find_typed(text, outcomes)
    if found is None:
        near = nearest(text, [one.text for one in outcomes], cutoff=0)
        hint = alternatives(f"'{one}'" for one in near)
        refusal = tr("Chance cannot bring {outcome} here. Try {outcomes}.", outcome=quote(text), outcomes=hint)
        raise IllegalMove(refusal, tuple(near))
    return found


def take_step(game: Game, text: str) -> Move:
    """Play one move or outcome. Unlike `Game.play`, it stops at any roll or draw that follows."""
    step = find_step(game, text)
    game._step(step)
    return step
