"""A club's open tables, results and leagues."""

from dataclasses import asdict
from typing import Annotated

from fastapi import Path, Request, Response
from pydantic import Field

from mythtable.core.messages import tr
from mythtable.server import limits, tokens
from mythtable.server.clubs import open_tables, sheets, views
from mythtable.server.clubs.membership import organising
from mythtable.server.http.route import access
from mythtable.server.model.clubs import club_tables
from mythtable.server.model.clubs.club import League
from mythtable.server.model.clubs.standings import standings
from mythtable.server.model.table import now
from mythtable.server.refusals import Code, Conflict, Forbidden
from mythtable.server.routes.answers import Id
from mythtable.server.routes.bodies import Body, Name, NewClock, Options, Word
from mythtable.server.routes.clubs import answers
from mythtable.server.routes.clubs.asking import CLUB, MEMBER, ORGANISER, TAG, AtClub, MemberId, NeededName
from mythtable.server.routes.context import TableId, manager_of, new_router, reply
from mythtable.server.storage.clubs import leagues, results
from mythtable.server.storage.store import insert_table

router = new_router(TAG, CLUB)

LeagueId = Annotated[str, Path(description="The league's id.")]
Players = Annotated[int, Field(ge=2, le=limits.SEATS)]
Rounds = Annotated[int, Field(ge=1, le=limits.LEAGUE_ROUNDS)]


class OpenTable(Body):
    game: Word
    players: Players
    rated: bool = False
    clock: NewClock | None = None
    options: Options = Field(default_factory=dict)
    name: Name | None = None


class NewLeague(Body):
    name: NeededName
    game: Word
    players: Players = Field(description="At each table, as far as the number of members allows.")
    clock: NewClock
    options: Options = Field(default_factory=dict)
    members: Annotated[list[Word], Field(max_length=limits.LEAGUE_MEMBERS)]
    rounds: Rounds
    automatic: bool = True


class ResultChange(Body):
    void: bool


@router.post("/tables", response_model=Id, openapi_extra=access(MEMBER, cost="tables"))
def open_club_table(request: Request, visit: AtClub, body: OpenTable) -> Response:
    """Sit down at a new table that any member can join. It starts when it is full."""
    clock = body.clock.checked() if body.clock else None
    if body.rated:
        club_tables.must_favour_no_seat(body.game, body.options)
    table = club_tables.empty(visit.club.id, body.game, body.players, body.options, clock, body.rated, body.name)
    open_tables.offer(manager_of(request).store, visit, table)
    return reply({"id": table.id})


@router.post("/tables/{id}/seat", response_model=Id, openapi_extra=access(MEMBER))
async def join_club_table(request: Request, visit: AtClub, table_id: TableId) -> Response:
    """Take an open seat, unless you have one there."""
    await open_tables.join(manager_of(request), visit, table_id, visit.member)
    return reply({"id": table_id})


@router.put("/tables/{id}/bots/{member}", response_model=Id, openapi_extra=access(MEMBER))
async def seat_club_bot(request: Request, visit: AtClub, table_id: TableId, member: MemberId) -> Response:
    """Give an open seat to a member that is a bot."""
    if not (bot := visit.club.member(member)).is_bot:
        raise Forbidden(tr("Only a bot can be seated by somebody else."))
    await open_tables.join(manager_of(request), visit, table_id, bot)
    return reply({"id": table_id})


@router.delete("/tables/{id}/seat", response_model=Id, openapi_extra=access(MEMBER))
async def leave_club_table(request: Request, visit: AtClub, table_id: TableId) -> Response:
    """Open your seat again, unless the game has started."""
    await open_tables.leave(manager_of(request), visit, table_id)
    return reply({"id": table_id})


@router.delete("/tables/{id}", response_model=Id, openapi_extra=access("An organiser, or a member who waits alone"))
async def close_club_table(request: Request, visit: AtClub, table_id: TableId) -> Response:
    """Delete a table that has not started."""
    await open_tables.close(manager_of(request), visit, table_id)
    return reply({"id": table_id})


@router.get("/members/{member}/results", response_model=list[answers.ClubResult], openapi_extra=access(MEMBER))
def list_results(request: Request, visit: AtClub, member: MemberId) -> Response:
    """All of a member's rated games, the latest first, with what each did to the ratings."""
    with manager_of(request).store.reading() as connection:
        return reply(views.history(connection, visit.club, member))


@router.patch("/results/{id}", response_model=None, openapi_extra=access(ORGANISER))
def void_result(request: Request, visit: AtClub, table_id: TableId, body: ResultChange) -> Response:
    """Void a result, or count it again. Ratings and standings are as if a void game had never been played."""
    with organising(manager_of(request).store, visit.club.id, visit.member.profile) as (connection, visit):
        results.set_void(connection, visit.club, table_id, body.void)
    return reply(None)


@router.post("/leagues", response_model=Id, openapi_extra=access(ORGANISER, cost="clubs"))
def start_league(request: Request, visit: AtClub, body: NewLeague) -> Response:
    """Start a league of rated games, and its first round."""
    visit.must_organise()
    clock = body.clock.checked()
    rules = club_tables.empty(visit.club.id, body.game, body.players, body.options, clock, True, None).rules
    club_tables.must_favour_no_seat(body.game, body.options)
    with organising(manager_of(request).store, visit.club.id, visit.member.profile) as (connection, visit):
        for member in body.members:
            visit.club.must_allow(visit.club.member(member), rules.name, rated=True)
        league = League(
            id=tokens.new_id(),
            club=visit.club.id,
            name=body.name,
            game=rules.name,
            options=body.options,
            clock=asdict(clock),
            size=body.players,
            rounds=body.rounds,
            automatic=body.automatic,
            entrants=[visit.club.member(member).id for member in dict.fromkeys(body.members)],
            schedule=[],
            created=now(),
        )
        leagues.add(connection, league)
        for created in leagues.next_round(connection, visit.club, league):
            insert_table(connection, created)
    return reply({"id": league.id})


@router.put("/leagues/{league}/rounds/{round}", response_model=None, openapi_extra=access(ORGANISER, cost="tables"))
def start_round(
    request: Request,
    visit: AtClub,
    league: LeagueId,
    number: Annotated[int, Path(alias="round", description="The round, counted from 1.")],
) -> Response:
    """Start the next round, once the games of the last are over."""
    with organising(manager_of(request).store, visit.club.id, visit.member.profile) as (connection, visit):
        found = leagues.one(connection, visit.club, league)
        if number != len(found.schedule) + 1:
            raise Conflict(tr("That is not this league's next round."), Code.STALE_VERSION)
        for created in leagues.next_round(connection, visit.club, found):
            insert_table(connection, created)
    return reply(None)


@router.post("/leagues/{league}/end", response_model=None, openapi_extra=access(ORGANISER))
def end_league(request: Request, visit: AtClub, league: LeagueId) -> Response:
    """Make the present round the last."""
    with organising(manager_of(request).store, visit.club.id, visit.member.profile) as (connection, visit):
        found = leagues.one(connection, visit.club, league)
        leagues.change(connection, found, rounds=len(found.schedule))
    return reply(None)


@router.get("/leagues/{league}/standings.csv", response_class=Response, openapi_extra=access(MEMBER))
def download_standings(request: Request, visit: AtClub, league: LeagueId) -> Response:
    """The standings, for a spreadsheet."""
    with manager_of(request).store.reading() as connection:
        rows = standings(visit.club, leagues.one(connection, visit.club, league), results.of(connection, visit.club))
    saved = {"content-disposition": 'attachment; filename="standings.csv"'}
    return Response(sheets.standings_csv(visit.club, rows), headers=saved, media_type="text/csv")
