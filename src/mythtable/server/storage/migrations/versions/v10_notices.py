"""Notices, where they go, and email addresses."""

import sqlalchemy as sa
from alembic import op

revision = "10"
down_revision = "9"


def upgrade() -> None:
    op.create_table(
        "subscriptions",
        sa.Column("device", sa.String(32), sa.ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("endpoint", sa.Text, nullable=False, index=True),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
    )
    op.create_table(
        "emails",
        sa.Column("profile", sa.String(32), sa.ForeignKey("profiles.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("digest", sa.String(64), nullable=False, index=True),
        sa.Column("device", sa.String(32), nullable=False, index=True),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("confirmed", sa.DateTime),
        sa.Column("notices", sa.Boolean, nullable=False),
        sa.Column("stop", sa.String(64), index=True),
        sa.Column("rested", sa.DateTime),
    )
    op.create_table(
        "email_links",
        sa.Column("mailbox", sa.String(64), primary_key=True),
        sa.Column("address", sa.String(64), nullable=False, index=True),
        sa.Column("link", sa.String(64), index=True),
        sa.Column("profile", sa.String(32), sa.ForeignKey("profiles.id", ondelete="SET NULL"), index=True),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("unanswered", sa.Integer, nullable=False),
        sa.Column("ends", sa.DateTime, nullable=False, index=True),
    )
    op.create_table(
        "outbox",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("lease", sa.String(32)),
        sa.Column("channel", sa.String(8), nullable=False),
        sa.Column("target", sa.Text, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("kind", sa.String(16)),
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), index=True),
        sa.Column("profile", sa.String(32), sa.ForeignKey("profiles.id", ondelete="CASCADE"), index=True),
        sa.Column("due", sa.DateTime, nullable=False),
        sa.Index("ix_outbox_due", "channel", "due"),
    )
    op.create_table(
        "server_keys",
        sa.Column("name", sa.String(16), primary_key=True),
        sa.Column("secret", sa.String(64), nullable=False),
    )
    op.add_column("clubs", sa.Column("chat_language", sa.Text))
