"""People's studies."""

import sqlalchemy as sa
from alembic import op

revision = "15"
down_revision = "14"


def upgrade() -> None:
    op.create_table(
        "studies",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("owner", sa.String(32), sa.ForeignKey("profiles.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("seat", sa.Integer),
        sa.Column("origin", sa.String(32)),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("changed", sa.DateTime, nullable=False),
        sa.Column("position", sa.JSON, nullable=False),
        sa.Column("nodes", sa.JSON, nullable=False),
    )
