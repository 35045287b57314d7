"""A game that is over, moment by moment."""

from typing import Any

from pydantic import Field

from mythtable.server.routes.answers.common import INTERNAL, Answer, Round, ToMove
from mythtable.server.routes.answers.play import Event, Standing


class Moment(Answer):
    """A decision of a replay, or its end."""

    round: Round
    to_move: ToMove
    events: int = Field(description="How many of the log's events have happened.")


class Replay(Answer):
    moments: list[Moment] = Field(description="Each decision, and then the end.")
    log: list[Event] = Field(description="The events of the whole game.")
    caveat: str = Field(description="Why only the last moment can be shown, or else empty.")


class Scene(Standing):
    """The game at one moment of a replay."""

    over: bool = Field(description="Whether the game has ended.")
    view: dict[str, Any] = Field(description="What the seat, or a spectator, could see.")
    aids: dict[str, Any] = Field(description=INTERNAL)
