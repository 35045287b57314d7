"""What the routes of studies answer."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from mythtable.server.routes.answers import Advice, Answer, Event, Id, Move, Scene

StepKind = Literal["move", "chance", "supposition"]


class OpenedStudy(Id):
    at: int = Field(description="The id of the node to show first.")


class StudyHeading(Id):
    game: str
    name: str | None
    origin: str | None = Field(description="The table that it was made from. Only its owner is told.")
    changed: datetime


class StepLabel(Answer):
    kind: StepKind
    seat: int | None
    round: int
    words: str
    audience: list[int] | None = Field(description="Who may be shown the words, if not everybody.")
    told: str = Field(description="What the others are told instead.")


class StudyStep(Answer):
    step: str | None
    label: StepLabel | None = Field(description="Null for the start, and for a step that is not possible.")
    decides: bool = Field(description="False if chance comes next.")


class StudyNode(StudyStep):
    id: int
    parent: int | None
    note: str


class Study(StudyHeading):
    yours: bool
    version: int
    seat: int | None = Field(description="The one seat whose knowledge is real, if the other secrets are made up.")
    titles: list[str]
    rules: str | None = Field(description="The value of the option `rules`, if the game has it.")
    nodes: list[StudyNode]


class StudyVersion(Answer):
    version: int


class OutcomePart(Answer):
    words: str
    picture: list[str]


class StudyAnswer(Answer):
    step: str
    words: str
    odds: float | None
    parts: list[OutcomePart]


class StudyQuestion(Answer):
    text: str
    kind: StepKind
    answers: list[StudyAnswer] = Field(description="None, if they are hidden.")


class StudyScene(Scene):
    seat: int = Field(description="Whose side of the board is shown.")
    moves: list[Move]
    prompt: str | None
    question: StudyQuestion | None = Field(description="For a step that is not made on the board.")
    log: list[Event]


class TakenSteps(Answer):
    steps: list[StudyStep]
    question: StudyQuestion | None = Field(description="About a made-up secret that the `waiting` step would show.")
    waiting: str | None


class Analysis(Answer):
    chances: list[float]
    moves: list[Advice]


class BotsMove(Answer):
    step: str


class Interval(Answer):
    """A mean, with its 95% interval."""

    mean: float
    low: float
    high: float


class RolledOut(Answer):
    chance: Interval
    lead: Interval | None = Field(description="Over the candidate that has done best, which has none.")


class Rollout(Answer):
    trials: list[list[float]] = Field(description="Send them back to go on.")
    candidates: list[RolledOut]
    finished: bool
