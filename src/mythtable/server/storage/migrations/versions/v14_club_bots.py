"""Members of a club that are bots, and whether they may play rated games."""

import sqlalchemy as sa
from alembic import op

revision = "14"
down_revision = "13"


def upgrade() -> None:
    op.add_column("clubs", sa.Column("rated_bots", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("club_members", sa.Column("bot_games", sa.JSON(none_as_null=True)))
