"""The index from profiles to their tables. It is derived from the seats, in the transaction that changes them."""

import sqlalchemy as sa

from mythtable.server.model import ownership
from mythtable.server.model.table import Table
from mythtable.server.storage.schema import memberships


def keep_in_step(connection: sa.Connection, old: Table | None, new: Table) -> None:
    if old and _holders(old) == _holders(new):
        return
    before, after = ownership.holdings(old) if old else {}, ownership.holdings(new)
    for profile in sorted(before.keys() | after.keys()):
        if (held := after.get(profile)) == before.get(profile):
            continue
        here = memberships.c.profile == profile, memberships.c.table_id == new.id
        if held is None:
            connection.execute(memberships.delete().where(*here))
            continue
        row = {"seats": sum(1 << seat for seat in held.seats), "tokens": held.tokens}
        if profile not in before:
            connection.execute(memberships.insert(), row | {"profile": profile, "table_id": new.id, "listed": True})
        elif len(held.seats) > len(before[profile].seats):  # whoever takes a seat wants to find it again
            connection.execute(memberships.update().where(*here).values(row | {"listed": True}))
        else:
            connection.execute(memberships.update().where(*here).values(row))


def _holders(table: Table) -> list[tuple[str | None, str | None]]:
    return [(table.host_profile, table.host), *((seat.profile, seat.token) for seat in table.seats)]
