"""A table, its seats and its chat."""

from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from mythtable.server.model.table import Stage
from mythtable.server.routes.answers.common import INTERNAL, Answer, Id, Revision, Version
from mythtable.server.routes.answers.play import Lesson, Log, Move, Standing


class Clock(Answer):
    """Each person's time, in seconds. It runs while they are to move, unless a bot stands in."""

    start: int = Field(description="What each has at the start.")
    add: int = Field(description="What each gains when the game passes to them.")
    cap: int = Field(description="The most that each can have.")


class Seat(Answer):
    player: str = Field(description="`human`, `friend` or a bot's level.")
    name: str | None = Field(description="The person's name, if they gave one.")
    title: str | None = Field(description="The seat's name in moves and events, such as `Red`; null while waiting.")
    open: bool = Field(description="Whether the seat still waits for a friend.")
    remote_bot: bool = Field(description="Whether a bot that runs elsewhere has joined in place of a friend.")
    stand_in: str | None = Field(description="The level of the bot that plays for its person, if one does.")
    stand_in_moves: int = Field(description="How many moves a bot has made for its person.")
    faults: int = Field(description="How often its bot has failed, so that a built-in bot made the move instead.")
    wants_to_end: bool = Field(description="Whether its person has agreed to end the game unfinished.")
    must_agree: bool = Field(description="Whether the game cannot be ended unfinished until its person agrees.")
    resigned: bool = Field(description="Whether its person has resigned.")
    time_left: float | None = Field(description="The seconds on its clock now; null for a bot, or with no clock.")
    timeouts: int = Field(description="How often its time has run out, so that a bot stood in.")
    claimed: bool = Field(description="Whether somebody is asking for the seat, and waits for approval.")
    retaken: int = Field(description="How often it has changed hands, counting from the first approved claim.")
    present: bool = Field(description="Whether its person is connected.")
    options: dict[str, Any] = Field(description='Its own options, such as `{"decks": "greek"}`. Decks go by name.')


class You(Answer):
    """The holder of the request's token."""

    seat: int | None = Field(description="Your seat, or null if you have none.")
    host: bool = Field(description="Whether you are the host.")
    order: str | None = Field(description="Your standing order, if you have given one.")
    club: str | None = Field(description="The id of the club whose table it is. Only a seat is told.")
    can_undo: bool = Field(description="Whether you may take back the last move.")
    missed: int = Field(description="How many of your log's last events came after your last move.")
    can_download: bool = Field(description="Whether you may have the record now.")


class Listed(Id, Standing):
    game: str = Field(description="`delphi` or `gods`.")
    name: str | None = Field(description="The table's name, if it has one. A club's is told only to a seat.")
    stage: Stage = Field(description="How far the table has come. A `record` is an upload, which can only be replayed.")
    hints: bool = Field(description="Whether the players may ask for hints.")
    clock: Clock | None = Field(description="The clock, if the table has one.")
    seats: list[Seat] = Field(description="The seats, in order.")
    of_club: bool = Field(description="Whether it is a club's table, which has no host.")
    rated: bool = Field(description="Whether the result counts towards ratings.")
    abandoned: bool = Field(description="Whether the players agreed to end the game unfinished.")
    rematch: str | None = Field(description="The id of the rematch, if there is one.")


class Summary(Listed):
    """How a table stands, without its game."""

    updated: datetime = Field(description="When the table last changed.")
    holds: list[int | Literal["host"] | None] = Field(description="For each token sent, its seat, `host` or null.")


class Table(Listed):
    """A table as the token's holder may see it."""

    pace: float = Field(description="The seconds that a bot waits before a move.")
    auto_start: bool = Field(description="Whether the game starts when the last friend joins.")
    trouble: str | None = Field(description="Why the bot that is to move cannot. It tries again every 30 seconds.")
    options: dict[str, Any] = Field(description="The game's options, except `players` and each seat's own.")
    chosen_seed: bool = Field(description="Whether the creator chose the seed, and so may know the game's secrets.")
    from_record: bool = Field(description="Whether its start was chosen, so that somebody may know its secrets.")
    version: Version
    revision: Revision
    moved: datetime = Field(description="When the open decision began; while waiting, when somebody last joined.")
    you: You = Field(description="Who you are at this table, and what you may do.")
    over: bool = Field(description="Whether the game has ended. If it ended early, the `view` is not over.")
    view: dict[str, Any] | None = Field(description="What you can see of the game, or null while the table waits.")
    aids: dict[str, Any] = Field(description=INTERNAL)
    moves: list[Move] = Field(description="Your legal moves. It is empty unless you decide.")
    question: str | None = Field(description="What you are asked. It is null unless you decide.")
    lesson: Lesson | None = Field(description="Null, unless a lesson leads you. Then make the move that it asks for.")
    log: Log = Field(description="The events that you have seen.")


class Message(Answer):
    """A chat message."""

    number: int = Field(description="It rises with each message.")
    seat: int | None = Field(description="The sender's seat, or null for a host without one.")
    name: str | None = Field(description="The sender's name, if they gave one.")
    text: str = Field(description="What was said.")
    time: datetime = Field(description="When it was said.")
