"""Tables at which any member of a club may sit down."""

import asyncio

import sqlalchemy as sa

from mythtable.core.messages import tr
from mythtable.server import limits
from mythtable.server.model import ownership
from mythtable.server.model.clubs import club_tables
from mythtable.server.model.clubs.club import Member, Visit
from mythtable.server.model.creation import CreatedTable
from mythtable.server.model.table import Stage, Table
from mythtable.server.refusals import Conflict, Forbidden, Missing
from mythtable.server.storage.schema import tables
from mythtable.server.storage.store import TABLES, Store, insert_table, readable
from mythtable.server.tables.live_table import LiveTable
from mythtable.server.tables.table_manager import TableManager


def unfinished(connection: sa.Connection, club: str) -> list[Table]:
    query = TABLES.where(tables.c.club == club, tables.c.stage != Stage.OVER).order_by(tables.c.updated.desc())
    return readable(connection.execute(query))


def offer(store: Store, visit: Visit, table: Table) -> None:
    waiting = sa.select(sa.func.count()).where(tables.c.club == visit.club.id, tables.c.stage == Stage.WAITING)
    with store.writing() as connection:
        if (connection.scalar(waiting) or 0) >= limits.OPEN_TABLES:
            raise Conflict(tr("The club has {most} open tables already. Join or close one.", most=limits.OPEN_TABLES))
        insert_table(connection, CreatedTable(club_tables.sit(table, visit.club, visit.member), None, {}))


async def join(manager: TableManager, visit: Visit, table_id: str, member: Member) -> None:
    def job(live: LiveTable) -> None:
        live.save_and_start(club_tables.sit(live.table, visit.club, member))

    await _must_be_of(manager, visit, table_id)
    await (await manager.room(table_id)).run(job)


async def leave(manager: TableManager, visit: Visit, table_id: str) -> None:
    def job(live: LiveTable) -> None:
        live.table.must_be(Stage.WAITING)
        live.save(ownership.vacated(live.table, visit.member.profile or ""))

    await _must_be_of(manager, visit, table_id)
    await (await manager.room(table_id)).run(job)


def may_close(visit: Visit, table: Table) -> bool:
    alone = all(seat.remote_bot or seat.profile in (None, visit.member.profile) for seat in table.seats)
    return table.stage == Stage.WAITING and (visit.member.organiser or alone)


async def close(manager: TableManager, visit: Visit, table_id: str) -> None:
    def check(table: Table) -> None:
        table.must_be(Stage.WAITING)
        if not may_close(visit, table):
            raise Forbidden(tr("Others are waiting at this table, so only an organiser can close it."))

    await _must_be_of(manager, visit, table_id)
    await manager.delete(table_id, check)


async def _must_be_of(manager: TableManager, visit: Visit, table_id: str) -> None:
    if (await asyncio.to_thread(manager.store.table, table_id)).club != visit.club.id:
        raise Missing(tr("There is no such table."))
