"""A table as it is stored: who sits where, what was chosen, and how the game stands. It never changes in place."""

from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, Final, Self

from mythtable.core.game_type import GameType
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.registry import GAMES
from mythtable.server import limits
from mythtable.server.refusals import BadToken, Code, Conflict, Forbidden, Missing

HUMAN: Final = "human"
FRIEND: Final = "friend"
STAND_IN: Final = "adept"  # for a person who has resigned, or whose time has run out


class Stage(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    OVER = "over"
    RECORD = "record"


_STAGE_IN_WORDS: Final = {
    Stage.WAITING: tr("That cannot be done, since the game has not started."),
    Stage.PLAYING: tr("That cannot be done while the game is under way."),
    Stage.OVER: tr("That cannot be done, since the game is over."),
    Stage.RECORD: tr("That cannot be done: this is a record, which can only be replayed."),
}


def now() -> datetime:
    return datetime.now(UTC)


def time_text(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds")


@dataclass(frozen=True, slots=True)
class Clock:
    """In seconds: each person's time at the start, what a turn adds to it, and the most that it can grow to."""

    start: int
    add: int
    cap: int


class _Wide:
    """A frozen dataclass with so many fields that `replace` would be a tenth of a move's cost."""

    def but(self, **changes: object) -> Self:
        """As `replace`, for the code that every move runs."""
        twin, values = object.__new__(type(self)), vars(self) | changes
        if len(values) > len(vars(self)):
            raise TypeError(f"{type(self).__name__} has no field {(changes.keys() - vars(self).keys()).pop()}")
        object.__setattr__(twin, "__dict__", values)
        return twin


@dataclass(frozen=True)
class Seat(_Wide):
    player: str  # HUMAN, FRIEND or a bot's level
    name: str | None = None
    title: str | None = None
    token: str | None = None  # a digest, as are the next three
    invitation: str | None = None  # to an open seat, or from its holder
    second_invitation: str | None = None  # from the host, to a seat that a friend holds
    claim: str | None = None  # the token of whoever used that, until another friend approves it
    profile: str | None = None  # that holds its token; never shown
    deserted: bool = False  # that profile has been deleted
    member: str | None = None  # of the table's club, for whom its result counts
    last_move: int = 0  # the version that its person last made
    sat_out: int = 0  # games in a row before this rematch in which its person made no move
    stand_in: str | None = None
    stand_in_moves: int = 0  # that a bot has made for its person
    stand_in_imposed: bool = False  # by another player
    faults: int = 0  # decisions at which its bot failed, and another moved for it
    wants_to_end: bool = False
    order: str | None = None
    answers: dict[str, list[str]] | None = None  # given ahead of time; only its holder is told
    luck: Data | None = None  # of whichever bot plays here
    learning: bool = False  # it began with the lesson, and has not skipped it
    retaken: int | None = None  # how often it has changed hands, from the first approved claim on
    resigned: bool = False
    reserve: float | None = None  # the seconds on its clock, as they were when that last started or stopped
    topped_up: bool = False  # for a turn that it has yet to finish
    timeouts: int = 0
    came_back: int | None = None  # the version at which its person last took an open decision back from a bot
    remote_bot: bool = False  # its holder is a program, which the server treats as it does a person

    @property
    def is_bot(self) -> bool:
        return self.player not in (HUMAN, FRIEND)

    @property
    def open(self) -> bool:
        return self.player == FRIEND and self.token is None

    @property
    def bot(self) -> str | None:
        """The level of the bot that plays this seat now."""
        return self.player if self.is_bot else self.stand_in

    @property
    def forfeited(self) -> bool:
        """At a game's end: its person resigned, or left a bot to finish."""
        return self.resigned or self.stand_in is not None


@dataclass(frozen=True, slots=True)
class Viewer:
    """What a token is at one table."""

    seat: int | None = None
    host: bool = False

    def must_belong(self) -> None:
        if self == SPECTATOR:
            raise BadToken(tr("A spectator cannot do that: send a token of this table."))

    def must_host(self) -> None:
        self.must_belong()
        if not self.host:
            raise Forbidden(tr("Only the host can do that."))

    def must_sit(self) -> int:
        self.must_belong()
        if self.seat is None:
            raise Forbidden(tr("The host's token has no seat, so it cannot do that."))
        return self.seat


SPECTATOR: Final = Viewer()


@dataclass(frozen=True)
class Table(_Wide):
    id: str
    game: str
    host: str  # the digest of the host's token
    seats: tuple[Seat, ...]
    options: Data  # as asked for, with any whole decks: what a start or a rematch deals from
    shown_options: Data  # with decks by name and, once the game is dealt, nothing left to chance
    pace: float
    updated: datetime
    moved: datetime  # when the open decision began, or while it waits, when somebody last came
    stage: Stage = Stage.WAITING
    hints: bool = False
    seed: int | None = None  # kept only until the start
    chosen_seed: bool = False
    from_record: bool = False
    version: int = 0
    revision: int = 0
    secret_revision: int = 0  # counts the changes that nobody else may notice; never shown
    round: int = 0
    to_move: int | None = None
    winners: tuple[int, ...] = ()
    result: str | None = None
    rematch: str | None = None
    name: str | None = None
    host_profile: str | None = None  # that holds the host's token
    auto_start: bool = False  # when the last friend joins
    abandoned: bool = False  # ended by agreement, with no winner
    clock: Clock | None = None
    deadline: datetime | None = None  # when the clock that is running runs out
    warning: datetime | None = None  # some time before that, until it has come
    club: str | None = None  # which may be gone
    league: str | None = None
    rated: bool = False
    places: list[int] | None = None  # of each seat, once a rated game has been played to its end

    @property
    def rules(self) -> GameType[Any]:
        return GAMES[self.game]

    @property
    def bot_to_move(self) -> bool:
        return self.stage == Stage.PLAYING and self.to_move is not None and self.seats[self.to_move].bot is not None

    @property
    def time_is_short(self) -> bool:
        """A change is stored at the moment when this becomes true."""
        return self.deadline is not None and self.warning is None

    @property
    def kept_waiting(self) -> bool:
        return (now() - self.moved).total_seconds() >= limits.PATIENCE_SECONDS

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Missing(tr("There is no such seat: this table's are 0 to {last}.", last=len(self.seats) - 1))
        return self.seats[number]

    def holder(self, number: int) -> str | int:
        """Equal for seats that are known to be one person's, and `HUMAN` for the host's."""
        seat = self.seats[number]
        hosts = {self.host_profile, *(other.profile for other in self.seats if other.player == HUMAN)} - {None}
        return HUMAN if seat.player == HUMAN or seat.profile in hosts else seat.profile or number

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return self.but(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def recognise(self, token: str | None) -> Viewer | None:
        """Who holds the token with this digest, or None if it is not of this table."""
        if token is None:
            return SPECTATOR
        for number, seat in enumerate(self.seats):
            if seat.token == token:
                return Viewer(number, seat.player == HUMAN)
        return Viewer(host=True) if token == self.host else None

    def viewer(self, token: str | None) -> Viewer:
        viewer = self.recognise(token)
        if viewer is None:
            raise BadToken(tr("This token is not of this table; its seat may have moved to another device."))
        return viewer

    def must_be(self, *stages: Stage) -> None:
        if self.stage not in stages:
            raise Conflict(_STAGE_IN_WORDS[self.stage], Code.WRONG_STAGE)

    def player(self, viewer: Viewer) -> int:
        """The viewer's seat, if they are still in the game."""
        number = viewer.must_sit()
        if self.seats[number].resigned:
            raise Forbidden(tr("You have resigned from this game."))
        return number

    def must_be_run_by(self, viewer: Viewer, host_present: bool) -> None:
        """For what the table needs to go on. A host who is sending out the links is often away for a moment."""
        viewer.must_belong()
        if not viewer.host and host_present:
            raise Forbidden(tr("Only the host can do that, while they are here."))
        if not viewer.host and self.stage == Stage.WAITING and not self.kept_waiting:
            raise Forbidden(tr("Only the host can do that, until the table has waited for two minutes."))

    def may_download(self, viewer: Viewer) -> bool:
        """A record holds every hand, so until the end it is only for somebody who has no person to cheat."""
        if self.stage != Stage.PLAYING:
            return self.stage != Stage.WAITING
        return viewer.seat is not None and all(seat.is_bot for n, seat in enumerate(self.seats) if n != viewer.seat)


@dataclass(frozen=True, slots=True)
class Message:
    number: int
    seat: int | None
    name: str | None
    text: str
    time: datetime
