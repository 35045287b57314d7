"""Tables, their games in pieces, and chat."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _of_table() -> sa.Column[str]:
    return sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("host", sa.String(64), nullable=False),
        sa.Column("seats", sa.JSON, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("shown_options", sa.JSON, nullable=False),
        sa.Column("pace", sa.Double, nullable=False),
        sa.Column("updated", sa.DateTime, nullable=False),
        sa.Column("moved", sa.DateTime, nullable=False),
        sa.Column("stage", sa.String(16), nullable=False),
        sa.Column("seed", sa.BigInteger),
        sa.Column("chosen_seed", sa.Boolean, nullable=False),
        sa.Column("from_record", sa.Boolean, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("to_move", sa.Integer),
        sa.Column("winners", sa.JSON, nullable=False),
        sa.Column("result", sa.Text),
        sa.Column("rematch", sa.String(32)),
        sa.Column("bot_to_move", sa.Boolean, nullable=False, index=True),
        sa.Column("state", sa.JSON),
        sa.Column("luck", sa.JSON),
    )
    op.create_table("openings", _of_table(), sa.Column("opening", sa.JSON, nullable=False))
    op.create_table(
        "entries",
        _of_table(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("steps_dropped", sa.Integer, nullable=False),
        sa.Column("steps", sa.JSON, nullable=False),
        sa.Column("events_dropped", sa.Integer, nullable=False),
        sa.Column("events", sa.JSON, nullable=False),
    )
    op.create_table(
        "messages",
        _of_table(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer),
        sa.Column("name", sa.Text),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("time", sa.DateTime, nullable=False),
    )
