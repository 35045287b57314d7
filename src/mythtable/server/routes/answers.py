"""What the server answers. The route reference and the client's types are generated from these models.

The answers themselves are built as plain data, mostly in `tables/views.py`, and tests hold them to the models.
"""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from mythtable.server.model.jobs import Status
from mythtable.server.model.table import Stage
from mythtable.server.refusals import Code

_INTERNAL = "What the page draws. It is internal and may change."
Version = Annotated[int, Field(description="It starts at 0, and rises by one with each move and undo.")]
Revision = Annotated[int, Field(description="It rises with every stored change, but not with chat or `present`.")]
Round = Annotated[int, Field(description="The round, or 0 while the table waits.")]
ToMove = Annotated[int | None, Field(description="The seat that decides, or null if none does.")]
Decided = Annotated[bool, Field(description="Whether the game is all but won or lost, whichever move is played.")]


class Answer(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Mistake(Answer):
    """One thing that is wrong with a deck."""

    message: str = Field(description="The whole complaint, with its advice.")
    row: int | None = Field(description="The row as the spreadsheet numbers it, or null for the deck as a whole.")
    column: str = Field(description="The column's name, or empty for the deck as a whole.")
    cell: str = Field(description="The cell's text, with its spacing tidied.")
    word: str = Field(description="What is at fault.")
    span: tuple[int, int] | None = Field(description="The word's start and end in `cell`, in code points.")
    suggestion: str = Field(description="What could replace the word, if anything is likely.")
    fitting: list[str] = Field(description="All the words that could replace it.")
    brief: str = Field(description="`message` without its list of the words that fit.")
    fixes: list[str] = Field(description="For wording with two meanings, what could replace the word to give each.")


class Refused(Answer):
    """Why a request was turned down. Nothing has changed, unless `detail` says that it may have."""

    code: Code = Field(description="The kind of refusal, for a program. A code keeps its meaning in every release.")
    detail: str = Field(description="A sentence for a person. Its wording may change.")
    mistakes: list[Mistake] = Field([], description="With `bad_deck`, all that is wrong with the deck.")


class Receipt(Answer):
    """The short answer to a move or an undo."""

    version: Version
    revision: Revision


class Id(Answer):
    id: str = Field(description="The id that names it in addresses.")


class Kept(Id):
    """A deck that the server keeps."""

    version: int = Field(description="It rises each time that the deck is replaced.")
    updated: datetime = Field(description="When the deck last changed.")
    deck: dict[str, Any] = Field(description="The whole deck.")


class NewlyKept(Kept):
    token: str = Field(description="The maker's token, which changes or deletes the deck. It is sent only this once.")


class Hosted(Id):
    host: str = Field(description="The host's token. It sees what a spectator sees.")


class Handed(Answer):
    """A token for a `human` seat, an invitation for a `friend`, and neither for a bot."""

    token: str = Field("", description="The seat's token.")
    invitation: str = Field("", description="What a friend trades for the seat's token, by joining.")


class Made(Hosted):
    """A new table."""

    seats: list[Handed] = Field(description="What each seat comes with.")


class Joined(Answer):
    seat: int = Field(description="Your seat, counted from 0.")
    token: str = Field(description="Your seat's token.")
    code: str = Field("", description="If there is a code, the token works only once another friend has approved it.")


class Invited(Answer):
    seat: int | None = Field(description="The seat, or null if the invitation has been used or withdrawn.")
    needs_approval: bool = Field(description="Whether another friend must approve whoever joins with it.")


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


class Sample(Answer):
    version: int = Field(description="The table's version.")
    position: dict[str, Any] = Field(description="For `from_position`. What your seat cannot know is made up.")


class You(Answer):
    """The holder of the request's token."""

    seat: int | None = Field(description="Your seat, or null if you have none.")
    host: bool = Field(description="Whether you are the host.")
    order: str | None = Field(description="Your standing order, if you have given one.")
    club: str | None = Field(description="The id of the club whose table it is. Only a seat is told.")
    can_undo: bool = Field(description="Whether you may take back the last move.")
    missed: int = Field(description="How many of your log's last events came after your last move.")
    can_download: bool = Field(description="Whether you may have the record now.")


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
    aids: dict[str, Any] = Field(description=_INTERNAL)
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


class Legend(Answer):
    legend: dict[str, Any] = Field(description=_INTERNAL)


class Article(Answer):
    name: str = Field(description="The rule or the piece that it is about.")
    text: str = Field(description="The explanation.")
    note: str = Field(description="A few words to show beside the name.")
    picture: list[str] = Field(description=_INTERNAL)
    keywords: str = Field(description="Other words by which a search finds it.")


class Chapter(Answer):
    title: str = Field(description="Its heading.")
    preface: str = Field(description="What holds for all of its articles.")
    articles: list[Article] = Field(description="One for each rule or piece.")


class Reference(Answer):
    chapters: list[Chapter] = Field(description="The rules and the pieces, by subject.")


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
    aids: dict[str, Any] = Field(description=_INTERNAL)


class Job(Answer):
    """Long work. Ask again until it is `done` or `failed`."""

    status: Status = Field(description="How far the job has come. Starting a failed job tries it anew.")
    ahead: int = Field(description="How many jobs must end before it starts.")
    done: float = Field(description="The share that is done, from 0 to 1.")
    note: str = Field(description="For a person: what is being done, or why it failed.")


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


class Choice(Answer):
    value: str = Field(description="What to send.")
    label: str = Field(description="Its name for a person.")
    meaning: str = Field(description="What it does to the game.")


class Option(Answer):
    name: str = Field(description="Its key in `options`.")
    label: str = Field(description="Its name for a person.")
    meaning: str = Field(description="What it does to the game.")
    default: Any = Field(description="Its value if it is left out.")
    unset: str | None = Field(description="What null means, in a few words.")
    per_seat: bool = Field(description="Whether each seat has its own. Then `default` and `choices` are one seat's.")
    kind: Literal["choice", "number", "numbers", "seat"] = Field(description="What kind of value it takes.")
    choices: list[Choice] = Field([], description="For a `choice`, the values that it takes.")
    least: int = Field(0, description="For a `number` or `numbers`, the lowest value.")
    most: int = Field(0, description="For a `number` or `numbers`, the highest value.")


class ShortGame(Answer):
    meaning: str = Field(description="How it differs from the whole game.")
    options: dict[str, Any] = Field(description="The options that make it.")


class GameInfo(Answer):
    name: str = Field(description="What to send as `game`.")
    title: str = Field(description="Its name for a person.")
    summary: str = Field(description="A line about the game.")
    guide: str = Field(description="How to play, in short.")
    players: list[int] = Field(description="The numbers of players that it takes.")
    bots: list[str] = Field(description="Those of the server's `bots` that play it.")
    short_game: ShortGame = Field(description="A shorter way to play it.")
    orders: dict[str, str] = Field(description="The standing orders that a seat may give, and what each does.")
    usual_order: str | None = Field(description="The one that the page suggests at a slow table.")
    options: list[Option] = Field(description="Its options, except `players`, which the seats settle.")


class Sharing(Answer):
    shared: bool = Field(description="Whether the server listens beyond loopback, or has a public URL.")
    addresses: list[str] = Field(description="The addresses that friends could open. Only its own machine is told.")
    command: str | None = Field(description="How to start it shared; null behind a proxy, and for other machines.")


class ServerInfo(Answer):
    version: str = Field(description="Mythtable's version.")
    games: list[GameInfo] = Field(description="The games that it plays.")
    bots: dict[str, str] = Field(description="A line about each level of bot.")
    sharing: Sharing = Field(description="How friends can reach it.")


class Health(Answer):
    status: Literal["ok"] = Field(description="The server can serve tables.")


class Qr(Answer):
    rows: list[str] = Field(description="Rows of `0` for light and `1` for dark, without a margin.")
