"""A guided first game: prepared steps on the real engine, and the pages that explain them.

How far a game has come in its lesson follows from the game's own steps, so nothing more is stored and undo just works.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Final, Generic, TypeVar

from mythtable.core.errors import IllegalMove
from mythtable.core.game import Game
from mythtable.core.game_type import Ability, GameType
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.messages import tr
from mythtable.core.move import Move
from mythtable.core.options import check_options
from mythtable.core.state import CHANCE, State
from mythtable.core.words import quote

LEARNER: Final = 0  # the seat

S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Page:
    """One idea. It is only read, unless it asks for a move."""

    number: int  # from 1
    step: int  # how many steps come before it
    title: str
    text: str
    things: tuple[str, ...]  # to be ringed, by the names that the game's board gives them
    task: str = ""  # how to make the move
    move: Move | None = None


@dataclass(frozen=True)
class Lesson:
    rules: GameType[Any]
    start: State
    steps: tuple[str, ...]  # every outcome of chance and every seat's moves
    pages: tuple[Page, ...]
    last_round: int  # the last pages stay until it ends, so that the learner can try what they say

    def begin(self, luck: Luck) -> Game:
        """The game at its first decision. The luck is for when the lesson ends."""
        game = Game(self.rules, self.start.copy(), luck)
        self._resolve_chance(game)
        return game

    def leads(self, game: Game) -> bool:
        """Whether the game is still in the lesson. One that an older version prepared otherwise is not."""
        if game.over or game.round > self.last_round:
            return False
        if any(move.text != step for move, step in zip(game._steps, self.steps, strict=False)):
            return False
        return self.next_step(game) in (None, *(move.text for move in game.moves()))

    def next_step(self, game: Game) -> str | None:
        """None once only the last pages are left."""
        done = len(game._steps)
        return self.steps[done] if done < len(self.steps) else None

    def open_pages(self, game: Game) -> list[Page]:
        """Those for the learner's decision, in order. While a rival decides there are none, except the last."""
        done = min(len(game._steps), len(self.steps))
        return [page for page in self.pages if page.step == done]

    def play(self, game: Game, text: str) -> None:
        """As `Game.play`, but only the prepared move will do, and the prepared luck follows it."""
        move, wanted = game._find(text), self.next_step(game)
        if wanted not in (None, move.text):
            raise IllegalMove(
                tr("The lesson goes on with {wanted}. Skip it to play as you like.", wanted=quote(wanted))
            )
        game._step(move)
        self._resolve_chance(game)

    def _resolve_chance(self, game: Game) -> None:
        while game._state.to_move == CHANCE and (outcome := _named(game._state, self.next_step(game))):
            game._step(outcome)
        game._resolve_chance()


class Rehearsal(Generic[S]):
    """Writes a lesson by playing it, so that each step is legal and each page can read its numbers off `state`."""

    def __init__(self, rules: GameType[S], seed: int, options: Data) -> None:
        self._rules = rules
        self.luck = Luck.from_seed(seed)  # for the deal, and whatever the lesson does not care about
        self.state = rules.deal(check_options(rules.title, rules.options, options), self.luck)
        self._start = self.state.copy()
        self._steps: list[str] = []
        self._pages: list[Page] = []

    def then(self, *steps: str) -> None:
        """What chance and the rivals do."""
        for text in steps:
            assert self.state.to_move != LEARNER, f"The learner decides before '{text}'."
            self._take(text)

    def tell(self, title: str, text: str, *things: str, task: str = "", move: Move | None = None) -> None:
        assert self.state.to_move == LEARNER, f"The learner does not decide at '{title}'."
        self._pages.append(Page(len(self._pages) + 1, len(self._steps), title, text, things, task, move))

    def ask(self, title: str, text: str, task: str, move: str, *things: str) -> None:
        self.tell(title, text, *things, task=task, move=_named(self.state, move))
        self._take(move)

    def possible(self) -> list[Move]:
        return _possible(self.state)

    def lesson(self) -> Lesson:
        return Lesson(self._rules, self._start, tuple(self._steps), tuple(self._pages), self.state.round)

    def _take(self, text: str) -> None:
        step = _named(self.state, text)
        assert step, f"'{text}' is not among {_possible(self.state)}."
        self.state.apply(step)
        self._steps.append(text)


def _possible(state: State) -> list[Move]:
    return state.moves() or [outcome for outcome, _ in state.chance_outcomes()]


def _named(state: State, text: str | None) -> Move | None:
    return next((step for step in _possible(state) if step.text == text), None)


class HasLesson(Ability, ABC):
    described_as = "lesson"

    @abstractmethod
    def lesson(self) -> Lesson:
        """The guided first game."""
