"""The parts of a game in play: its events, moves and lessons, and how it stands."""

from typing import Any

from pydantic import ConfigDict, Field

from mythtable.server.routes.answers.common import Answer, Revision, Round, ToMove, Version


class Receipt(Answer):
    """The short answer to a move or an undo."""

    version: Version
    revision: Revision


class Sample(Answer):
    version: int = Field(description="The table's version.")
    position: dict[str, Any] = Field(description="For `from_position`. What your seat cannot know is made up.")


class Event(Answer):
    """One entry of the log."""

    kind: str = Field(description="What kind of thing happened.")
    seat: int | None = Field(description="The seat that it is about, if any.")
    text: str = Field(description="A sentence for a person.")
    facts: dict[str, int | str | list[str]] = Field({}, description="What happened, as data. They depend on the kind.")
    audience: list[int] = Field([], description="If the event is a secret, the seats that see it.")


class Log(Answer):
    kept: int = Field(alias="from", description="Keep this many of the events that you have. Without `since` it is 0.")
    events: list[Event] = Field(description="The events to add after those.")


class BareMove(Answer):
    """A move. Its other fields are its parts, which depend on its kind."""

    model_config = ConfigDict(extra="allow")

    text: str = Field(description="What to send in order to play it.")
    kind: str = Field(description="What kind of move it is.")


class Move(BareMove):
    """A legal move, with what a menu needs. Its other fields are its parts, which depend on its kind."""

    group: str = Field(description="Its heading in a menu.")
    aim: str = Field(description="What it achieves. Several moves may achieve the same thing in different ways.")
    meaning: str = Field(description="An explanation for a person.")
    way: str = Field(description="How it is done or paid for.")
    price: int = Field(description="The favor that it costs.")
    interest: int = Field(description="It ranks the move in its group. At 0 the move is one of many alike.")
    roundabout: bool = Field(description="Whether a plainer way at the same price should come first.")
    caution: str = Field(description="A question to ask first if the move wastes something, or else empty.")


class Page(Answer):
    """A page of a lesson. It is internal and may change."""

    number: int = Field(description="Its place in the lesson.")
    title: str = Field(description="Its heading.")
    text: str = Field(description="What it teaches.")
    task: str = Field(description="What the learner is asked to do.")
    things: list[str] = Field(description="The parts of the table that it speaks of.")
    move: BareMove | None = Field(description="The move that it asks for, if any.")


class Lesson(Answer):
    """How a lesson stands. It is internal and may change."""

    length: int = Field(description="How many pages the whole lesson has.")
    pages: list[Page] = Field(description="The pages of this decision. There are none while a rival decides.")


class Standing(Answer):
    round: Round
    to_move: ToMove
    winners: list[int] = Field(description="The seats that have won. A game that was ended by agreement has none.")
    result: str | None = Field(description="How the game ended, in words, once it has.")
