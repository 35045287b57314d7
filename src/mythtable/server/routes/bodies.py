"""What a client may send. Types are strict, and an unknown field is refused."""

import unicodedata
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from mythtable.server import limits

# Controls, lone surrogates, and the overrides that would turn the text around a name backwards.
_UNFIT_CATEGORIES = ("Cc", "Cs")
_OVERRIDES = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    if any(letter in _OVERRIDES or unicodedata.category(letter) in _UNFIT_CATEGORIES for letter in line):
        raise ValueError("should have no control characters")
    return line


def _name(text: str) -> str | None:
    return _one_line(text) or None


def _said(text: str) -> str:
    if line := _one_line(text):
        return line
    raise ValueError("should not be empty")


Name = Annotated[str, Field(max_length=limits.NAME), AfterValidator(_name)]
Word = Annotated[str, Field(max_length=limits.TOKEN)]
Count = Annotated[int, Field(ge=0, le=2**31 - 1)]
Pace = Annotated[float, Field(ge=0, le=limits.SLOWEST_PACE, description="The seconds that a bot waits before a move.")]
Player = Annotated[Word, Field(description="`human`, `friend` or a bot's level.")]
Options = Annotated[dict[str, Any], Field(description="As `/api/server` lists them. A deck is an id or a whole deck.")]
Version = Annotated[Count, Field(description="The version that the sender was looking at.")]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class Source(Body):
    """A moment of a replay."""

    table: Word
    moment: Count


class NewTable(Body):
    game: Annotated[Word, Field(examples=["delphi"])]
    seats: Annotated[list[Player], Field(max_length=limits.SEATS, examples=[["human", "adept"]])] = []
    lesson: bool = Field(False, description="In place of `seats` and `options`: the guided first game.")
    options: Options | None = None
    names: Annotated[list[Name | None], Field(max_length=limits.SEATS)] | None = None
    seed: Annotated[int, Field(ge=-(2**63), le=2**63 - 1, description="It is never sent back.")] | None = None
    pace: Pace = 0
    hints: bool | None = Field(None, description="Without it, they are on unless several people play.")
    source: Source | None = Field(None, alias="from", description="In place of `options`: where to play on from.")

    @model_validator(mode="before")
    @classmethod
    def _seed_among_options(cls, data: Any) -> Any:
        """`new_game` takes the seed beside the options, so people look for it there."""
        options = data.get("options") if isinstance(data, dict) else None
        if not isinstance(options, dict) or "seed" not in options or data.get("seed") is not None:
            return data
        return data | {"seed": options["seed"], "options": {k: v for k, v in options.items() if k != "seed"}}


class TableChange(Body):
    pace: Pace | None = None
    hints: bool | None = None
    options: Options | None = None


class Rematch(Body):
    seats: Annotated[list[Options], Field(max_length=limits.SEATS, description="Each seat's options that change.")] = []


class Play(Body):
    version: Version
    move: Annotated[str, Field(max_length=limits.MOVE, description="The move's text.")]


class Undo(Body):
    version: Version


class Say(Body):
    text: Annotated[str, Field(max_length=limits.CHAT), AfterValidator(_said)]


class Invitation(Body):
    invitation: Word


class Join(Invitation):
    name: Name | None = None


class Approval(Body):
    code: Word


class Vote(Body):
    agree: bool


class NewSeat(Body):
    player: Player


class SeatChange(Body):
    """A field that is left out stays as it is."""

    name: Name | None = None
    options: Options | None = None
    order: Word | None = Field(None, description="A standing order, or null for none.")
    stand_in: Word | None = Field(None, description="A bot's level, or null to take the seat back.")
    skip_lesson: bool = Field(False, description="True ends the lesson, and the game goes on as an ordinary one.")


class NewDeck(Body):
    deck: dict[str, Any]


class DeckChange(NewDeck):
    version: Version


class Held(Body):
    id: Word
    tokens: Annotated[list[Word], Field(max_length=limits.SEATS)] = []


class Summaries(Body):
    tables: Annotated[list[Held], Field(max_length=limits.SUMMARIES)]


class QrText(Body):
    text: Annotated[str, Field(min_length=1, max_length=limits.QR_TEXT)]


class Greeting(Body):
    """The one message that a client sends on a socket."""

    token: Word | None = None
    since: Count | None = None
    brief: bool = False
    heartbeat: bool = False
