"""What the server answers, for the OpenAPI description. `showing` builds the answers, and tests hold them to this."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from mythtable.server.model.table import Stage
from mythtable.server.work.jobs import Status


class Answer(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Refused(Answer):
    detail: str = Field(description="A sentence for a person. Nothing has changed.")
    mistakes: list[dict[str, Any]] | None = Field(None, description="All that is wrong with a deck.")


class Receipt(Answer):
    version: int
    revision: int


class Id(Answer):
    id: str


class Kept(Id):
    version: int
    updated: datetime
    deck: dict[str, Any]


class NewlyKept(Kept):
    token: str = Field(description="Only this can change or delete the deck.")


class Hosted(Id):
    host: str = Field(description="The host's token. It sees what a spectator sees.")


class Handed(Answer):
    """A token for a `human` seat, an invitation for a `friend`, and neither for a bot."""

    token: str | None = None
    invitation: str | None = None


class Made(Hosted):
    seats: list[Handed]


class Joined(Answer):
    seat: int
    token: str
    code: str | None = Field(None, description="If there is one, the token works once another friend approves this.")


class Invited(Answer):
    seat: int | None = Field(description="Null if the invitation has been used or withdrawn.")
    needs_approval: bool


class Seat(Answer):
    player: str
    name: str | None
    title: str | None
    open: bool
    stand_in: str | None
    stand_in_moves: int
    faults: int
    wants_to_end: bool
    has_spare_key: bool
    claimed: bool
    retaken: int
    present: bool
    options: dict[str, Any]


class You(Answer):
    seat: int | None
    host: bool
    order: str | None
    can_undo: bool
    can_download: bool


class Event(Answer):
    kind: str
    seat: int | None
    text: str
    facts: dict[str, int | str | list[str]] = {}
    audience: list[int] | None = None


class Log(Answer):
    kept: int = Field(alias="from", description="Keep this many of the events that you have, and add the rest.")
    events: list[Event]


class Move(Answer):
    """A legal move. Its other fields are its parts, which depend on its kind."""

    model_config = ConfigDict(extra="allow")

    text: str
    kind: str
    group: str
    aim: str
    meaning: str
    way: str
    price: int
    interest: int
    roundabout: bool
    caution: str


class Standing(Answer):
    round: int
    to_move: int | None
    winners: list[int]
    result: str | None


class Listed(Id, Standing):
    game: str
    stage: Stage
    hints: bool
    seats: list[Seat]
    rematch: str | None


class Summary(Listed):
    updated: datetime
    holds: list[int | Literal["host"] | None]


class Table(Listed):
    pace: float
    trouble: str | None = Field(description="Why the bot that is to move cannot.")
    options: dict[str, Any]
    chosen_seed: bool
    from_record: bool
    version: int = Field(description="Rises with each move and undo.")
    revision: int = Field(description="Rises with every stored change to the table.")
    moved: datetime = Field(description="When the open decision began.")
    you: You
    over: bool
    view: dict[str, Any] | None
    aids: dict[str, Any] = Field(description="What the page draws. It is internal and may change.")
    moves: list[Move] = Field(description="Empty unless you decide.")
    question: str | None
    lesson: dict[str, Any] | None = Field(description="Null unless a lesson leads you. Its fields are internal.")
    log: Log


class Message(Answer):
    number: int
    seat: int | None
    name: str | None
    text: str
    time: datetime


class Legend(Answer):
    legend: dict[str, Any]


class Article(Answer):
    name: str
    text: str
    note: str
    picture: list[str] = Field(description="What the page draws. It is internal and may change.")
    keywords: str = Field("", description="Other words by which a search finds it.")


class Chapter(Answer):
    title: str
    preface: str
    articles: list[Article]


class Reference(Answer):
    chapters: list[Chapter]


class Moment(Answer):
    round: int
    to_move: int | None
    events: int = Field(description="How much of the log has happened.")


class Replay(Answer):
    moments: list[Moment]
    log: list[Event]
    caveat: str = Field(description="Why only the last moment can be shown, or else empty.")


class Scene(Standing):
    over: bool
    view: dict[str, Any]
    aids: dict[str, Any]


class Job(Answer):
    """Long work. Ask again until it is `done` or `failed`."""

    status: Status
    ahead: int = Field(description="How many jobs must end before it starts.")
    done: float = Field(description="From 0 to 1.")
    note: str = Field(description="For a person: what is being done, or why it failed.")
    result: Any = Field(description="Null, or the result so far.")


class Step(Answer):
    move: dict[str, Any] = Field(description="Its text, its kind and its parts.")
    deed: str


class Advice(Step):
    chance: float = Field(description="Of the mover winning after it, from 0 to 1.")
    way: str
    reason: str
    plan: list[Step]


class Hint(Answer):
    version: int
    moves: list[Advice] = Field(description="The best first.")
    decided: bool = Field(description="Whether the game is all but won or lost, whichever is played.")


class Decision(Answer):
    moment: int
    seat: int
    round: int
    cost: float
    grade: Literal["slip", "mistake", "blunder"] | None
    decided: bool
    played: Advice
    better: Advice | None


class Ledger(Answer):
    """start + own_errors + rivals_errors + luck = end."""

    seat: int
    start: float
    own_errors: float
    rivals_errors: float
    luck: float
    end: float
    decisions: int
    mean_cost: float | None
    grades: dict[str, int]


class Review(Answer):
    effort: float
    chances: list[list[float]] = Field(description="For each moment of the replay, each seat's chance to win.")
    decisions: list[Decision]
    seats: list[Ledger]


class Reviewing(Job):
    result: Review | None = Field(description="Until it is `done`, it has only the chances.")


class Choice(Answer):
    value: str
    label: str
    meaning: str


class Option(Answer):
    name: str
    label: str
    meaning: str
    default: Any
    unset: str | None
    per_seat: bool
    kind: Literal["choice", "number", "numbers", "seat"]
    choices: list[Choice] | None = None
    least: int | None = None
    most: int | None = None


class ShortGame(Answer):
    meaning: str
    options: dict[str, Any]


class Game(Answer):
    name: str
    title: str
    summary: str
    guide: str
    players: list[int]
    short_game: ShortGame
    orders: dict[str, str]
    options: list[Option]


class Sharing(Answer):
    shared: bool
    addresses: list[str]
    command: str | None


class Server(Answer):
    version: str
    games: list[Game]
    bots: dict[str, str]
    sharing: Sharing


class Health(Answer):
    status: Literal["ok"]


class Qr(Answer):
    rows: list[str]
