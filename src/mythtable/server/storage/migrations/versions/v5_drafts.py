"""Drafts, and for each kept deck its owner and when it was last used."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("decks", sa.Column("owner", sa.String(64)))
    op.add_column("decks", sa.Column("used", sa.DateTime))
    # Nothing tells when an older deck was last played, so none may count as unused yet.
    used = sa.column("used", sa.DateTime)
    op.execute(sa.table("decks", used).update().values(used=datetime.now(UTC).replace(tzinfo=None)))
    with op.batch_alter_table("decks") as decks:
        decks.alter_column("used", nullable=False)
    op.create_index("ix_decks_maker", "decks", ["maker"])
    op.create_index("ix_decks_owner", "decks", ["owner"])
    op.create_table(
        "drafts",
        sa.Column("owner", sa.String(64), primary_key=True),
        sa.Column("key", sa.String(32), primary_key=True),
        sa.Column("used", sa.DateTime, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("edited", sa.BigInteger, nullable=False),
        sa.Column("version", sa.Integer),
        sa.Column("history", sa.JSON, nullable=False),
        sa.Column("draft", sa.JSON, nullable=False),
    )
