"""Approval for the host's second invitations."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    tables = sa.table("tables", sa.column("id", sa.String), sa.column("seats", sa.JSON))
    connection = op.get_bind()
    for id_, seats in connection.execute(sa.select(tables.c.id, tables.c.seats)).all():
        if isinstance(seats, list) and (invited := list(filter(_invited_again, seats))):
            for seat in invited:
                seat.update(second_invitation=seat["invitation"], invitation=None)
            connection.execute(tables.update().where(tables.c.id == id_).values(seats=seats))


def _invited_again(seat: object) -> bool:
    """A damaged table must not stop the upgrade."""
    return isinstance(seat, dict) and bool(seat.get("invitation")) and seat.get("retaken") is not None
