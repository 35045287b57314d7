"""Hints and reviews."""

from typing import Annotated, Literal

from pydantic import Field

from mythtable.server.routes.answers.common import Answer, Job
from mythtable.server.routes.answers.play import BareMove

Decided = Annotated[bool, Field(description="Whether the game is all but won or lost, whichever move is played.")]


class Step(Answer):
    move: BareMove = Field(description="The move's text, kind and parts.")
    deed: str = Field(description="What the move does, in words.")


class Claim(Answer):
    """One figure in which two moves differ."""

    kind: str = Field(description="What is counted, such as `turns`, `favor`, `followers` or `cards`.")
    own: float = Field(description="The figure after this move. A chance or risk is from 0 to 1.")
    other: float = Field(description="The figure after the other move.")
    gain: bool = Field(description="Whether this move's figure is the better one.")
    sure: bool = Field(description="Whether the figures are exact, and not means or estimates.")
    text: str = Field(description="The same in words.")


class Comparison(Answer):
    """What a move gains and loses beside another, if the mover plays on well after each."""

    against: Step = Field(description="The other move.")
    heading: str = Field(description="Words that lead in to the claims, or that say that there are none.")
    claims: list[Claim] = Field(description="The weightiest few. Those that explain which move is better come first.")


class Advice(Step):
    """A move, as the coach judges it."""

    chance: float = Field(description="The mover's chance to win after it, from 0 to 1.")
    way: str = Field(description="What pays for it, in words.")
    reason: str = Field(description="Why it is worth playing, in words.")
    plan: list[Step] = Field(description="The moves that are meant to follow.")
    comparison: Comparison | None = Field(description="How it differs from another move that is shown with it.")


class Hint(Answer):
    version: int = Field(description="The version of the table that the advice is for.")
    moves: list[Advice] = Field(description="Up to three moves, the best first.")
    decided: Decided


class Margin(Answer):
    """What a move cost in a game so lopsided that chances hardly tell moves apart."""

    cost: float = Field(description="Turns to finish in Delphi, and Followers of lead in the card game.")
    text: str = Field(description="The cost with its unit, in words.")
    better: Advice | None = Field(description="A better move, if the `rating` is an error.")


class Decision(Answer):
    """A reviewed decision."""

    moment: int = Field(description="Its moment in the replay.")
    seat: int = Field(description="The seat that decided.")
    round: int = Field(description="The round in which it was made.")
    cost: float = Field(description="How much of the seat's chance to win it gave away, from 0 to 1.")
    grade: Literal["slip", "mistake", "blunder"] | None = Field(description="How bad an error it was, if it was one.")
    rating: Literal["best", "good", "slip", "mistake", "blunder"] = Field(
        description="How good the move was: by its `margin` if it has one, and otherwise by its `cost`."
    )
    decided: Decided
    played: Advice = Field(description="The move that was made.")
    better: Advice | None = Field(description="A better move. It is null without a grade.")
    margin: Margin | None = Field(description="Given if it has no grade, and both chances are above 95% or below 5%.")


class Ledger(Answer):
    """Where a seat's chance to win went: start + own_errors + rivals_errors + luck = end."""

    seat: int = Field(description="The seat.")
    start: float = Field(description="Its chance at the start.")
    own_errors: float = Field(description="What its own errors changed. It is 0 or less.")
    rivals_errors: float = Field(description="What its rivals' errors changed.")
    luck: float = Field(description="What luck changed.")
    end: float = Field(description="Its chance at the end.")
    decisions: int = Field(description="How many decisions it made while the game was not yet decided.")
    mean_cost: float | None = Field(description="The mean cost of those decisions.")
    grades: dict[str, int] = Field(description="How many errors it made of each grade.")
    ratings: dict[str, int] = Field(description="How many of its decisions have each `rating`.")


class Review(Answer):
    effort: float = Field(description="The effort with which the game was reviewed.")
    chances: list[list[float]] = Field(description="For each moment of the replay, each seat's chance to win.")
    decisions: list[Decision] = Field(description="Each decision that had an alternative.")
    seats: list[Ledger] = Field(description="The sums for each seat.")


class Reviewing(Job):
    """The job of reviewing a game. Ask again until it is `done` or `failed`."""

    result: Review | None = Field(description="The review. Until it is `done`, it is null or has only the chances.")
