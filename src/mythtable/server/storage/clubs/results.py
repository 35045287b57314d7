"""The results of rated games. Each is written in the transaction that ends its game, with the table's id as its key."""

from dataclasses import asdict

import sqlalchemy as sa

from mythtable.core.messages import tr
from mythtable.server import tokens
from mythtable.server.model.clubs import club_tables
from mythtable.server.model.clubs.club import Club, Placing, Result
from mythtable.server.model.creation import CreatedTable
from mythtable.server.model.table import Stage, Table
from mythtable.server.refusals import Missing
from mythtable.server.storage.clubs import leagues, roster
from mythtable.server.storage.schema import results


def follow(connection: sa.Connection, old: Table, new: Table) -> list[CreatedTable]:
    """For each change of a rated table. Returns the tables of any round that it starts, to be stored with it."""
    if old.stage == Stage.OVER:
        return []
    if new.stage != Stage.OVER:
        club_tables.must_be_fair(new)
        return []
    club = roster.read(connection, new.club or "", lock=True)  # so that of two last games, one sees that it is last
    if club is None:
        return []
    if not new.abandoned:
        placings = [asdict(placing) for placing in club_tables.placings(new)]
        row = {"table_id": new.id, "club": club.id, "game": new.game, "league": new.league, "ended": new.updated}
        connection.execute(results.insert(), row | {"void": False, "placings": placings})
    return leagues.go_on(connection, club, leagues.one(connection, club, new.league)) if new.league else []


def of(connection: sa.Connection, club: Club) -> list[Result]:
    """The earliest first."""
    query = results.select().where(results.c.club == club.id).order_by(results.c.ended, results.c.table_id)
    found = []
    for row in connection.execute(query):
        placings = tuple(Placing(club.person(one["member"]), one["place"], one["forfeited"]) for one in row.placings)
        found.append(Result(row.table_id, row.game, row.league, row.ended, row.void, placings))
    return found


def set_void(connection: sa.Connection, club: Club, table_id: str, void: bool) -> None:
    change = results.update().where(results.c.club == club.id, results.c.table_id == table_id).values(void=void)
    if not (tokens.could_be_id(table_id) and connection.execute(change).rowcount):
        raise Missing(tr("The club has no such result."))
