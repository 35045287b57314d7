"""A club as it is stored. Results and leagues name members, never profiles, so that they outlast a deleted one."""

from dataclasses import dataclass
from datetime import datetime

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.server.refusals import Forbidden, Missing


@dataclass(frozen=True)
class Member:
    id: str
    profile: str | None  # never shown; None once it is deleted
    name: str | None  # the profile's
    organiser: bool
    active: bool  # false once they have left or been removed
    merged_into: str | None  # the member who turned out to be the same person
    bot_games: list[str] | None  # those that it plays, if it is a bot

    @property
    def is_bot(self) -> bool:
        return self.bot_games is not None


@dataclass(frozen=True)
class Club:
    id: str
    name: str
    invitation: str | None  # a digest
    chat: str | None  # the name of one of the host's chat channels
    rated_bots: bool  # whether bots may play rated games
    members: dict[str, Member]  # all that there have been, the earliest first

    @property
    def active(self) -> list[Member]:
        return [member for member in self.members.values() if member.active]

    def bar(self, member: Member, game: str, rated: bool) -> str | None:
        """Why the member cannot play such a game."""
        if member.bot_games is None:
            return None
        if game not in member.bot_games:
            return tr("The bot {name} does not play this game.", name=member.name or "")
        return tr("This club does not let bots play rated games.") if rated and not self.rated_bots else None

    def must_allow(self, member: Member, game: str, rated: bool) -> None:
        if reason := self.bar(member, game, rated):
            raise Forbidden(reason)

    def person(self, member: str) -> str:
        """The id under which this member's games count."""
        return self.members[member].merged_into or member

    def member(self, member: str) -> Member:
        if (found := self.members.get(member)) and found.active:
            return found
        raise Missing(tr("The club has no such member. They may have left."))


@dataclass(frozen=True)
class Visit:
    """A club, and the member who is asking."""

    club: Club
    member: Member

    def must_organise(self) -> None:
        if not self.member.organiser:
            raise Forbidden(tr("Only an organiser of the club can do that."))


@dataclass(frozen=True)
class Placing:
    member: str
    place: int  # from 1; seats that tie share the better one
    forfeited: bool


@dataclass(frozen=True)
class Result:
    table_id: str
    game: str
    league: str | None
    ended: datetime
    void: bool
    placings: tuple[Placing, ...]  # by seat

    @property
    def counted(self) -> tuple[Placing, ...]:
        """One who turned out to have played two seats has the worse of their places."""
        worst = {one.member: one for one in sorted(self.placings, key=lambda one: one.place)}
        return () if self.void or len(worst) < 2 else tuple(worst.values())


@dataclass(frozen=True)
class League:
    id: str
    club: str
    name: str
    game: str
    options: Data
    clock: Data
    size: int  # of a table, as far as the number of entrants allows
    rounds: int
    automatic: bool  # a round starts when the last game of the one before it ends
    entrants: list[str]
    schedule: list[Data]  # each round so far: its `tables` (`id`, `members`, `shares`) and its `byes`
    created: datetime
