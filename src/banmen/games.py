"""The registry of games."""

from banmen import gomoku, mines, reversi
from banmen.core import BaseGame, Record


def replay(record: Record) -> BaseGame:
    games: dict[str, type[BaseGame]] = {"reversi": reversi.Game, "gomoku": gomoku.Game, "mines": mines.Game}
    return games[record.game].from_moves(record.moves, record.settings)
