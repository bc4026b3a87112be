"""Accounts, ratings, best times and contests."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("seats", sa.Column("contest", sa.Text))
    op.add_column("seats", sa.Column("created_ms", sa.BigInteger))
    contested = sa.text("contest IS NOT NULL")
    op.create_index("seats_contest", "seats", ["player", "contest"], sqlite_where=contested, postgresql_where=contested)
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("name_key", sa.Text),
        sa.Column("password_hash", sa.Text),
        sa.Column("registered_ms", sa.BigInteger),
        sa.Column("banned", sa.Boolean, nullable=False),
        sa.Column("unsettled", sa.Boolean, nullable=False),
    )
    op.create_index("players_name", "players", ["name_key"], unique=True)
    op.create_index("players_unsettled", "players", ["unsettled"])
    op.create_table(
        "credentials",
        sa.Column("fingerprint", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("label", sa.Text),
        sa.Column("created_ms", sa.BigInteger, nullable=False),
    )
    op.create_index("credentials_player", "credentials", ["player"])
    op.create_table(
        "ratings",
        sa.Column("player", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("pool", sa.Text, primary_key=True),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Column("volatility", sa.Double, nullable=False),
        sa.Column("established", sa.Boolean, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("updated_ms", sa.BigInteger, nullable=False),
    )
    op.create_index("ratings_leaders", "ratings", ["pool", "established", "rating"])
    op.create_table(
        "rating_history",
        sa.Column("game_id", sa.Text, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("player", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("pool", sa.Text, nullable=False),
        sa.Column("ended_ms", sa.BigInteger, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
    )
    op.create_index("rating_history_chart", "rating_history", ["player", "pool", "ended_ms"])
    op.create_table(
        "best_times",
        sa.Column("player", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("category", sa.Text, primary_key=True),
        sa.Column("time_ms", sa.BigInteger, nullable=False),
        sa.Column("game_id", sa.Text, sa.ForeignKey("games.id"), nullable=False),
        sa.Column("ended_ms", sa.BigInteger, nullable=False),
    )
    op.create_index("best_times_leaders", "best_times", ["category", "time_ms", "ended_ms"])
    op.create_table(
        "contests",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
