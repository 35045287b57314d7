"""Leagues and their rounds. Whatever changes one holds its club's row first."""

from dataclasses import asdict

import sqlalchemy as sa

from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.messages import tr
from mythtable.registry import rules_of
from mythtable.server import tokens
from mythtable.server.model.clubs import club_tables, pairing
from mythtable.server.model.clubs.club import Club, League
from mythtable.server.model.creation import CreatedTable
from mythtable.server.model.table import Stage
from mythtable.server.refusals import Conflict, Missing
from mythtable.server.storage.schema import leagues, tables


def of(connection: sa.Connection, club: Club) -> list[League]:
    """The latest first."""
    query = leagues.select().where(leagues.c.club == club.id).order_by(leagues.c.created.desc())
    return [League(**row) for row in connection.execute(query).mappings()]


def one(connection: sa.Connection, club: Club, league: str) -> League:
    query = leagues.select().where(leagues.c.club == club.id, leagues.c.id == league)
    if row := tokens.could_be_id(league) and connection.execute(query).mappings().first():
        return League(**row)
    raise Missing(tr("The club has no such league."))


def add(connection: sa.Connection, league: League) -> None:
    connection.execute(leagues.insert(), asdict(league))


def change(connection: sa.Connection, league: League, **values: object) -> None:
    connection.execute(leagues.update().where(leagues.c.id == league.id).values(values))


def go_on(connection: sa.Connection, club: Club, league: League) -> list[CreatedTable]:
    """The next round's tables, if the league starts its rounds by itself and one is due."""
    return [] if not league.automatic or hindrance(connection, club, league) else next_round(connection, club, league)


def hindrance(connection: sa.Connection, club: Club, league: League) -> str | None:
    """Why no round can start now."""
    if len(league.schedule) >= league.rounds:
        return tr("This league has had all its rounds.")
    if connection.scalar(sa.select(sa.exists().where(tables.c.league == league.id, tables.c.stage != Stage.OVER))):
        return tr("The games of this round are not all over.")
    if len(_entrants(club, league)) < (fewest := rules_of(league.game).player_counts[0]):
        return tr("A round of this game needs at least {fewest} members.", fewest=fewest)
    return None


def next_round(connection: sa.Connection, club: Club, league: League) -> list[CreatedTable]:
    """Enter a round in the schedule. The caller stores its tables."""
    if reason := hindrance(connection, club, league):
        raise Conflict(reason)
    rules, people = rules_of(league.game), _entrants(club, league)
    sizes = pairing.table_sizes(len(people), league.size, rules.player_counts)
    shared = (option for option in rules.options if option.name in rules.seat_options)
    choices = {option.name: [choice.value for choice in option.choices[1:]] for option in shared}  # the first is chance
    planned: Data = pairing.next_round(people, sizes, choices, league.schedule, Luck.from_seed(None))
    created = []
    for table in planned["tables"]:
        created.append(club_tables.for_league(league, [club.members[id_] for id_ in table["members"]], table["shares"]))
        table["id"] = created[-1].table.id
    change(connection, league, schedule=[*league.schedule, planned])
    return created


def _entrants(club: Club, league: League) -> list[str]:
    members = [club.members[member] for member in dict.fromkeys(map(club.person, league.entrants))]
    return [member.id for member in members if member.active and not club.bar(member, league.game, rated=True)]
