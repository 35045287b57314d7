"""Coming to a club, running it, and leaving it."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from mythtable.core.messages import tr
from mythtable.server.model import ownership
from mythtable.server.model.clubs.club import Visit
from mythtable.server.model.table import Stage, Table
from mythtable.server.refusals import Conflict
from mythtable.server.storage.clubs import roster
from mythtable.server.storage.schema import tables
from mythtable.server.storage.store import Store, rewrite


@contextmanager
def organising(store: Store, club: str, profile: str | None) -> Iterator[tuple[sa.Connection, Visit]]:
    """A transaction for an organiser, in which nobody else changes the club."""
    with store.writing() as connection:
        visit = roster.visit(connection, club, profile, lock=True)
        visit.must_organise()
        yield connection, visit


def appoint(store: Store, club: str, profile: str | None, member: str, organiser: bool) -> None:
    with organising(store, club, profile) as (connection, visit):
        if visit.club.member(member).is_bot and organiser:
            raise Conflict(tr("A bot cannot be an organiser."))
        if not organiser and not any(other.organiser and other.id != member for other in visit.club.active):
            raise Conflict(tr("A club needs an organiser. Make somebody else one first."))
        roster.change_member(connection, member, organiser=organiser)


def remove(store: Store, club: str, profile: str | None, member: str) -> list[Table]:
    """Their games under way go on, and count. Returns the waiting tables at which their seats have been opened."""
    with store.writing() as connection:
        visit = roster.visit(connection, club, profile, lock=True)
        if member != visit.member.id:
            visit.must_organise()
            roster.change(connection, club, invitation=None)  # or they could come straight back
        leaver = visit.club.member(member).profile or ""
        roster.dismiss(connection, visit.club, member)
        waiting = sa.select(tables.c.id).where(tables.c.club == club, tables.c.stage == Stage.WAITING)
        return rewrite(
            connection,
            connection.scalars(waiting).all(),
            lambda table: ownership.vacated(table, leaver) if table.stage == Stage.WAITING else table,
        )
