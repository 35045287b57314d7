"""Whose profile wrote each line of chat, since a seat can change hands."""

import sqlalchemy as sa
from alembic import op

revision = "12"
down_revision = "11"


def upgrade() -> None:
    with op.batch_alter_table("messages") as messages:
        messages.add_column(sa.Column("profile", sa.String(32)))
        messages.create_foreign_key("fk_messages_profile", "profiles", ["profile"], ["id"], ondelete="CASCADE")
    op.create_index("ix_messages_profile", "messages", ["profile"])
