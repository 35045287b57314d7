"""Profiles, with their devices, tables, decks and drafts. A table's name, and its starting by itself."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def _of_profile(name: str, primary_key: bool = False) -> sa.Column[str]:
    key = sa.ForeignKey("profiles.id", ondelete="CASCADE")
    return sa.Column(name, sa.String(32), key, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "profiles",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("recovery_code", sa.String(64), index=True),
        sa.Column("created", sa.DateTime, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.String(32), primary_key=True),
        _of_profile("profile"),
        sa.Column("cookie", sa.String(64), nullable=False, index=True, unique=True),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.Column("seen", sa.DateTime, nullable=False),
        sa.Column("link", sa.String(64), index=True),
        sa.Column("link_ends", sa.DateTime),
        sa.Column("knows_code", sa.Boolean, nullable=False),
    )
    op.create_index("ix_devices_profile", "devices", ["profile"])
    op.create_table(
        "memberships",
        _of_profile("profile", primary_key=True),
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seats", sa.Integer, nullable=False),
        sa.Column("tokens", sa.JSON, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
    )
    op.create_index("ix_memberships_table_id", "memberships", ["table_id"])
    op.create_table(
        "drafts",
        _of_profile("owner", primary_key=True),
        sa.Column("key", sa.String(32), primary_key=True),
        sa.Column("used", sa.DateTime, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("edited", sa.BigInteger, nullable=False),
        sa.Column("version", sa.Integer),
        sa.Column("history", sa.JSON, nullable=False),
        sa.Column("draft", sa.JSON, nullable=False),
    )
    op.create_table(
        "spent_drafts",
        _of_profile("owner", primary_key=True),
        sa.Column("key", sa.String(32), primary_key=True),
        sa.Column("history", sa.JSON, nullable=False),
    )
    with op.batch_alter_table("decks") as decks:
        decks.add_column(sa.Column("owner", sa.String(32)))
        decks.create_foreign_key("fk_decks_owner", "profiles", ["owner"], ["id"], ondelete="CASCADE")
    op.create_index("ix_decks_owner", "decks", ["owner"])
    op.add_column("tables", sa.Column("name", sa.Text))
    op.add_column("tables", sa.Column("host_profile", sa.String(32)))
    op.add_column("tables", sa.Column("auto_start", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_tables_rematch", "tables", ["rematch"])
