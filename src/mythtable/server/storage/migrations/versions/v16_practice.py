"""What people have made of puzzles, and of second tries at their mistakes."""

import sqlalchemy as sa
from alembic import op

revision = "16"
down_revision = "15"


def upgrade() -> None:
    op.create_table(
        "puzzle_results",
        sa.Column("profile", sa.String(32), sa.ForeignKey("profiles.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("puzzle", sa.String(32), primary_key=True),
        sa.Column("result", sa.String(8), nullable=False),
        sa.Column("time", sa.DateTime, nullable=False),
    )
    op.create_table(
        "mended_mistakes",
        sa.Column("profile", sa.String(32), sa.ForeignKey("profiles.id", ondelete="CASCADE"), primary_key=True),
        sa.Column(
            "table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=True
        ),
        sa.Column("moment", sa.Integer, primary_key=True),
    )
