"""Clubs, with their members, results and leagues."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def _of_club() -> sa.Column[str]:
    return sa.Column("club", sa.String(32), sa.ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False, index=True)


def upgrade() -> None:
    op.add_column("tables", sa.Column("club", sa.String(32)))
    op.add_column("tables", sa.Column("league", sa.String(32)))
    op.add_column("tables", sa.Column("rated", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("tables", sa.Column("places", sa.JSON))
    op.create_index("ix_tables_club", "tables", ["club"])
    op.create_index("ix_tables_league", "tables", ["league"])
    op.create_table(
        "clubs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("invitation", sa.String(64), index=True),
        sa.Column("chat", sa.Text),
        sa.Column("created", sa.DateTime, nullable=False),
    )
    op.create_table(
        "club_members",
        sa.Column("id", sa.String(32), primary_key=True),
        _of_club(),
        sa.Column("profile", sa.String(32), sa.ForeignKey("profiles.id", ondelete="SET NULL"), index=True),
        sa.Column("organiser", sa.Boolean, nullable=False),
        sa.Column("active", sa.Boolean, nullable=False),
        sa.Column("merged_into", sa.String(32)),
        sa.Column("joined", sa.DateTime, nullable=False),
    )
    op.create_table(
        "results",
        sa.Column("table_id", sa.String(32), primary_key=True),
        _of_club(),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("league", sa.String(32)),
        sa.Column("ended", sa.DateTime, nullable=False),
        sa.Column("void", sa.Boolean, nullable=False),
        sa.Column("placings", sa.JSON, nullable=False),
    )
    op.create_table(
        "leagues",
        sa.Column("id", sa.String(32), primary_key=True),
        _of_club(),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("clock", sa.JSON, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("automatic", sa.Boolean, nullable=False),
        sa.Column("entrants", sa.JSON, nullable=False),
        sa.Column("schedule", sa.JSON, nullable=False),
        sa.Column("created", sa.DateTime, nullable=False),
    )
