"""A person's games: listing them, bringing seats into the profile, and leaving."""

import asyncio
from collections.abc import Collection, Mapping
from contextlib import suppress

from mythtable.core.io.json_fields import Data
from mythtable.server.model import ending, ownership
from mythtable.server.model.table import Stage, Table, Viewer
from mythtable.server.refusals import Missing, Unavailable
from mythtable.server.storage.people.profiles import Device
from mythtable.server.tables import views
from mythtable.server.tables.live_table import LiveTable
from mythtable.server.tables.table_manager import TableManager


async def listed(manager: TableManager, profile: str, most: int) -> list[Data]:
    tables = await asyncio.to_thread(manager.profile_tables.listed, profile, most)
    return [entry(table, profile, manager.present(table.id)) for table in tables]


def entry(table: Table, profile: str, present: Collection[int]) -> Data:
    held = ownership.holding(table, profile)
    return views.summary(table, held.tokens, present) | {
        "your_turn": table.stage == Stage.PLAYING and table.to_move in held.seats and not table.bot_to_move,
        "can_delete": _hosts(table, profile) and ownership.may_delete(table),
    }


async def tie(manager: TableManager, profile: str, opened: Mapping[str, tuple[Table, set[str]]]) -> list[Table]:
    """Make the profile's whatever these tokens open. Returns all the tables, as they then are."""
    new = {id_: good for id_, (table, good) in opened.items() if ownership.tied(table, profile, good) != table}
    changed = await asyncio.to_thread(manager.profile_tables.tie, profile, new) if new else []
    await manager.take_in(changed)
    return list(({id_: table for id_, (table, _) in opened.items()} | {one.id: one for one in changed}).values())


async def leave(manager: TableManager, profile: str, table_id: str) -> None:
    """Give up the profile's seats in a way that holds nobody up, and take the table off its list."""
    await (await manager.room(table_id)).run(lambda live: _give_up_seats(live, profile))
    await asyncio.to_thread(manager.profile_tables.unlist, profile, table_id)


async def delete_profile(manager: TableManager, asker: Device) -> None:
    """The tables at which nobody else sits go with it. At the others, the game goes on without it."""
    await asyncio.to_thread(manager.profiles.leave_clubs, asker)  # first, since its resigning may start a round
    for table_id in await asyncio.to_thread(manager.profile_tables.ids, asker.profile):
        with suppress(Missing, Unavailable):  # a damaged table must not stand in the way
            table = await asyncio.to_thread(manager.store.table, table_id)
            if _is_alone_at(table, asker.profile):
                await manager.delete(table_id, lambda latest: ownership.must_be_deletable(latest, Viewer(host=True)))
            elif table.stage in (Stage.WAITING, Stage.PLAYING):
                await leave(manager, asker.profile, table_id)
    await manager.take_in(await asyncio.to_thread(manager.profiles.remove, asker))


def _is_alone_at(table: Table, profile: str) -> bool:
    return _hosts(table, profile) and ownership.may_delete(table) and not ownership.has_others(table, profile)


def _hosts(table: Table, profile: str) -> bool:
    return any(table.viewer(token).host for token in ownership.holding(table, profile).tokens)


def _give_up_seats(live: LiveTable, profile: str) -> None:
    if live.table.stage == Stage.WAITING:
        live.save(ownership.vacated(live.table, profile))
    for seat in ownership.holding(live.table, profile).seats:
        if live.table.stage == Stage.PLAYING and not live.table.seats[seat].resigned:
            live.save(ending.resign(live.table, Viewer(seat)))
