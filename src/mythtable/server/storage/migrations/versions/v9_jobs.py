"""Reviews and balance runs."""

import sqlalchemy as sa
from alembic import op

revision = "9"
down_revision = "8"


def upgrade() -> None:
    op.create_table(
        "jobs",
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), index=True),
        sa.Column("profile", sa.String(32), sa.ForeignKey("profiles.id", ondelete="CASCADE"), index=True),
        sa.Column("client", sa.String(64)),
        sa.Column("status", sa.String(16), nullable=False, index=True),
        sa.Column("runner", sa.String(32)),
        sa.Column("renewed", sa.DateTime),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.Column("used", sa.DateTime, nullable=False),
        sa.Column("size", sa.Integer),
        sa.Column("done", sa.Double, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("order", sa.JSON),
        sa.Column("result", sa.JSON),
    )
