"""What a client may send. Types are strict, and an unknown field is refused."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from mythtable.core.messages import tr
from mythtable.server import limits
from mythtable.server.model.table import Clock
from mythtable.server.model.user_text import has_controls
from mythtable.server.refusals import Malformed


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    if has_controls(line):
        raise ValueError(tr("text without control characters"))
    return line


def _name(text: str) -> str | None:
    return _one_line(text) or None


def _token(text: str) -> str:
    if re.fullmatch("[0-9A-Za-z_-]{32,}", text):
        return text
    raise ValueError(tr("at least 32 letters, digits, hyphens or underscores"))


def _said(text: str) -> str:
    if line := _one_line(text):
        return line
    raise ValueError(tr("text that is not empty"))


Name = Annotated[str, Field(max_length=limits.NAME), AfterValidator(_name)]
Word = Annotated[str, Field(max_length=limits.TOKEN)]
Count = Annotated[int, Field(ge=0, le=2**31 - 1)]
Pace = Annotated[float, Field(ge=0, le=limits.SLOWEST_PACE)]
Seconds = Annotated[int, Field(ge=1, le=limits.CLOCK_SECONDS)]
Player = Annotated[Word, Field(description="`human`, `friend` or a bot's level.")]
Options = dict[str, Any]
Version = Annotated[Count, Field(description="The version that the sender was looking at.")]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class Source(Body):
    """A moment of a replay."""

    table: Word = Field(description="The id of a table that is over, or of an uploaded record.")
    moment: Count = Field(description="The moment, counted from 0.")


class NewClock(Body):
    """Each person's time, in seconds. When it runs out, a bot stands in until they come back."""

    start: Seconds = Field(description="What each has at the start.")
    add: Seconds = Field(description="What each gains when the game passes to them.")
    cap: Seconds = Field(description="The most that each can have. It is at least `start`.")

    def checked(self) -> Clock:
        if self.cap < self.start:
            raise Malformed(tr("A clock's 'cap' is the most that it can show, so it cannot be less than its 'start'."))
        return Clock(self.start, self.add, self.cap)


class NewTable(Body):
    game: Word = Field(description="`delphi` or `gods`.", examples=["delphi"])
    seats: Annotated[list[Player], Field(max_length=limits.SEATS)] = Field(
        [], description="For each seat `human` (your own), `friend` or a bot's level.", examples=[["human", "adept"]]
    )
    lesson: bool = Field(False, description="In place of `seats` and `options`: the guided first game, in seat 0.")
    options: Options | None = Field(None, description="The game's options. A deck is an id or a whole deck.")
    names: Annotated[list[Name | None], Field(max_length=limits.SEATS)] | None = Field(
        None, description="A name or null for each seat."
    )
    seed: Annotated[int, Field(ge=-(2**63), le=2**63 - 1)] | None = Field(
        None, description="It may also be among the `options`, and is never sent back. Without it the luck is secret."
    )
    pace: Pace = Field(0, description="The seconds that a bot waits before a move; up to twice that after many events.")
    hints: bool | None = Field(None, description="Whether hints are allowed. They are, unless several people play.")
    clock: NewClock | None = Field(None, description="Without it nobody's time is limited.")
    name: Name | None = Field(None, description="The table's name.")
    auto_start: bool | None = Field(
        None, description="Whether the game starts when the last friend joins. It does if it has a `clock`."
    )
    source: Source | None = Field(
        None, alias="from", description="In place of `options`: where to play on from, with as many seats as it had."
    )
    position: dict[str, Any] | None = Field(None, description="In place of `options`: a position to play on from.")

    @model_validator(mode="before")
    @classmethod
    def _seed_among_options(cls, data: Any) -> Any:
        """`new_game` takes the seed beside the options, so people look for it there."""
        options = data.get("options") if isinstance(data, dict) else None
        if not isinstance(options, dict) or "seed" not in options or data.get("seed") is not None:
            return data
        return data | {"seed": options["seed"], "options": {k: v for k, v in options.items() if k != "seed"}}


class TableChange(Body):
    """A field that is left out stays as it is."""

    pace: Pace | None = Field(None, description="The seconds that a bot waits before a move.")
    hints: bool | None = Field(None, description="Whether the players may ask for hints.")
    name: Name | None = Field(None, description="The table's name, or null for none.")
    auto_start: bool | None = Field(None, description="Whether the game starts when the last friend joins.")
    clock: NewClock | None = Field(None, description="The clock, or null for none.")
    options: Options | None = Field(None, description="All the options. Seats keep their decks unless it has `decks`.")


class Rematch(Body):
    seats: Annotated[list[Options], Field(max_length=limits.SEATS)] = Field(
        [], description='The options to change for each seat that you may choose for, as in `[{}, {"decks": ID}]`.'
    )


class Play(Body):
    version: Version
    move: str = Field(max_length=limits.MOVE, description="The move's text.")


class Undo(Body):
    version: Version


class Say(Body):
    text: Annotated[str, Field(max_length=limits.CHAT), AfterValidator(_said)] = Field(description="One line of text.")


class Invitation(Body):
    invitation: Word = Field(description="An invitation.")


class Join(Invitation):
    name: Name | None = Field(None, description="Your name.")
    options: Options | None = Field(None, description="The seat's own options, such as its deck, if it is open.")
    bot: bool = Field(False, description="True tells everybody that a program plays the seat.")
    token: Annotated[Word, AfterValidator(_token)] | None = Field(
        None,
        description="A random token for the seat to have. With it the request can be repeated, if its answer is lost.",
    )


class Approval(Body):
    code: Word = Field(description="The code that the newcomer was given on joining.")


class Vote(Body):
    agree: bool = Field(description="True agrees to end the game. False clears everybody's agreement.")


class NewSeat(Body):
    player: Player


class SeatChange(Body):
    """A field that is left out stays as it is."""

    name: Name | None = Field(None, description="The person's name, or null for none.")
    options: Options | None = Field(None, description="The seat's own options, while the table waits.")
    order: Word | None = Field(None, description="One of the game's standing `orders`, or null for none.")
    stand_in: Word | None = Field(None, description="While playing: a bot's level, or null to take the seat back.")
    skip_lesson: bool = Field(False, description="True ends the lesson, and the game goes on as an ordinary one.")


class NewDeck(Body):
    deck: dict[str, Any] = Field(description="The whole deck, as `/api/sheets` answers it.")


class DeckChange(NewDeck):
    version: Version


class Held(Body):
    id: Word = Field(description="The table's id.")
    tokens: list[Word] = Field([], max_length=limits.SEATS, description="The tokens that you hold there.")


class Summaries(Body):
    tables: list[Held] = Field(max_length=limits.SUMMARIES, description="The tables.")


class QrText(Body):
    text: str = Field(min_length=1, max_length=limits.QR_TEXT, description="What the code should say.")


class Greeting(Body):
    """The one message that a client sends on a socket."""

    token: Word | None = None
    since: Count | None = None
    brief: bool = False
    heartbeat: bool = False
    snapshots: bool = False  # for the page's animations; internal, like the `aids` that they come in
