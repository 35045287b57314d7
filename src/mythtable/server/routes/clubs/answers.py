"""What the routes of clubs answer. People are named by their ids as members."""

from datetime import datetime
from typing import Any

from pydantic import Field

from mythtable.server.model.table import Stage
from mythtable.server.routes.answers import Answer, Clock


class ListedClub(Answer):
    id: str
    name: str
    members: int


class ClubOffer(Answer):
    name: str
    members: int
    id: str | None = Field(description="Only for somebody who is a member already.")


class ClubMember(Answer):
    id: str
    name: str | None
    organiser: bool
    active: bool = Field(description="False for one who has gone, whose results remain.")
    bot_games: list[str] | None = Field(description="The games that it plays, if it is a bot.")


class ClubTable(Answer):
    id: str
    game: str
    name: str | None
    stage: Stage
    rated: bool
    clock: Clock | None
    options: dict[str, Any] = Field(description="Those that are not the usual ones.")
    players: list[str]
    open_seats: int
    can_close: bool


class ClubRating(Answer):
    game: str
    member: str
    rating: int
    games: int
    provisional: bool


class RatingChange(Answer):
    before: int
    after: int


class Placing(Answer):
    member: str
    place: int
    forfeited: bool
    rating: RatingChange | None


class ClubResult(Answer):
    table: str
    game: str
    league: str | None
    ended: datetime
    void: bool
    placings: list[Placing]


class LeagueStanding(Answer):
    member: str
    place: int
    points: float
    games: int
    wins: int
    byes: int


class League(Answer):
    id: str
    name: str
    game: str
    clock: Clock
    round: int
    rounds: int
    automatic: bool
    over: bool
    hindrance: str | None = Field(description="Why no round can start now.")
    standings: list[LeagueStanding]


class Club(Answer):
    id: str
    name: str
    you: str
    has_invitation: bool = Field(description="Only an organiser is told.")
    chat: str | None = Field(description="Only an organiser is told.")
    rated_bots: bool
    members: list[ClubMember]
    tables: list[ClubTable] = Field(description="Those that wait or are under way.")
    ratings: list[ClubRating] = Field(description="For each game, the highest first.")
    results: list[ClubResult] = Field(description="The latest few, the latest first.")
    leagues: list[League]
