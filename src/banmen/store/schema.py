"""The tables as the newest migration leaves them. Times are milliseconds since 1970."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()

hall_values = Table(
    "hall_values",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("updated_ms", BigInteger, nullable=False),
    Column("due_ms", BigInteger),
    # The JSON of hall.stored. Every other column here and in `seats` is derived from it, for searching.
    Column("state", Text, nullable=False),
)
Index("games_due", games.c.due_ms, sqlite_where=games.c.due_ms.is_not(None))

seats = Table(
    "seats",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("ended_ms", BigInteger),
    Column("result", Text),  # JSON, for a game that counts in statistics
    Index("seats_history", "player", "ended_ms", "game_id"),
)

ms_sessions = Table(
    "ms_sessions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("created_us", BigInteger, nullable=False),  # microseconds, since it orders a caller's list
    Column("used_ms", BigInteger, nullable=False),
    Column("rows", Text, nullable=False),  # the layout, a line a row
    Column("ply", Integer, nullable=False),
    Column("moves", Text, nullable=False),  # a line a move
    Index("ms_sessions_owner", "owner", "created_us"),
)
