"""What the routes of practice answer."""

from typing import Any

from mythtable.practice.attempt import Status
from mythtable.practice.progress import Result
from mythtable.server.routes.answers import Advice, Answer, Event, Move, Scene, Step


class Exercise(Scene):
    """A game as the solver sees it. There are no moves once the try is over."""

    seat: int
    titles: list[str]
    moves: list[Move]
    question: str | None
    can_undo: bool
    log: list[Event]


class Theme(Answer):
    name: str
    title: str
    meaning: str


class Tally(Answer):
    count: int
    solved: int


class ThemeTally(Theme, Tally):
    pass


class DifficultyTally(Tally):
    level: int
    title: str


class TriedPuzzle(Answer):
    id: str
    result: Result


class PuzzleProgress(Tally):
    missed: int
    level: int
    streak: int
    longest_streak: int
    recent: list[TriedPuzzle]
    themes: list[ThemeTally]
    difficulties: list[DifficultyTally]


class NextPuzzle(Answer):
    id: str | None


class Puzzle(Answer):
    difficulty: str
    exercise: Exercise


class PuzzleTry(Answer):
    status: Status
    exercise: Exercise


class SolutionStep(Step):
    way: str
    reason: str | None


class Solution(Answer):
    """With the best line that lacks its idea, and the gap between the two in the rollouts."""

    themes: list[Theme]
    steps: list[SolutionStep]
    rival: list[SolutionStep]
    position: dict[str, Any]  # for a study, with made-up secrets
    gap: float
    margin: float
    trials: int


class Mended(Answer):
    moments: list[int]


class SecondTry(Answer):
    good: bool
    advice: Advice
