"""Clocks, the time of each move, whether a game was abandoned, and results that can be said in any language."""

import json

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"

_ABANDONED = "The players agreed to end the game unfinished."


def upgrade() -> None:
    op.add_column("tables", sa.Column("clock", sa.JSON))
    op.add_column("tables", sa.Column("deadline", sa.Double))
    op.add_column("tables", sa.Column("warning", sa.Double))
    op.add_column("tables", sa.Column("abandoned", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_tables_deadline", "tables", ["deadline"])
    op.create_index("ix_tables_warning", "tables", ["warning"])
    op.add_column("entries", sa.Column("time", sa.DateTime))
    op.create_table("uptime", sa.Column("alive", sa.DateTime, primary_key=True))

    tables = sa.table("tables", sa.column("id"), sa.column("result", sa.Text), sa.column("abandoned", sa.Boolean))
    connection = op.get_bind()
    ended = connection.execute(sa.select(tables.c.id, tables.c.result).where(tables.c.result.is_not(None)))
    rows = [{"table": key, "result": json.dumps(result), "abandoned": result == _ABANDONED} for key, result in ended]
    if rows:
        connection.execute(tables.update().where(tables.c.id == sa.bindparam("table")), rows)
