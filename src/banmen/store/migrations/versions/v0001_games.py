"""Games, their seats, /ms sessions and the hall's own values."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "hall_values",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("updated_ms", sa.BigInteger, nullable=False),
        sa.Column("due_ms", sa.BigInteger),
        sa.Column("state", sa.Text, nullable=False),
    )
    due = sa.text("due_ms IS NOT NULL")
    op.create_index("games_due", "games", ["due_ms"], sqlite_where=due, postgresql_where=due)
    op.create_table(
        "seats",
        sa.Column("game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("ended_ms", sa.BigInteger),
        sa.Column("result", sa.Text),
    )
    op.create_index("seats_history", "seats", ["player", "ended_ms", "game_id"])
    op.create_table(
        "ms_sessions",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("created_us", sa.BigInteger, nullable=False),
        sa.Column("used_ms", sa.BigInteger, nullable=False),
        sa.Column("rows", sa.Text, nullable=False),
        sa.Column("ply", sa.Integer, nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
    )
    op.create_index("ms_sessions_owner", "ms_sessions", ["owner", "created_us"])
