"""A count of a table's secret changes, which are its seats' answers ahead of time."""

import sqlalchemy as sa
from alembic import op

revision = "11"
down_revision = "10"


def upgrade() -> None:
    op.add_column("tables", sa.Column("secret_revision", sa.Integer, nullable=False, server_default="0"))
