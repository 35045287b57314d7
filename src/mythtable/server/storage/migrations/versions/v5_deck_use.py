"""When each kept deck was last used, and finding a deck by its token."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("decks", sa.Column("used", sa.DateTime))
    # Nothing tells when an older deck was last played, so none may count as unused yet.
    used = sa.column("used", sa.DateTime)
    op.execute(sa.table("decks", used).update().values(used=datetime.now(UTC).replace(tzinfo=None)))
    with op.batch_alter_table("decks") as decks:
        decks.alter_column("used", nullable=False)
    op.create_index("ix_decks_maker", "decks", ["maker"])
