"""The games that have a book and even starts, and what differs between them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from banmen.core.analysis import log_odds
from banmen.gomoku.grid import grid_of
from banmen.reversi.bitboard import SQUARE_NAMES


@dataclass(frozen=True)
class Habit:
    """How a level uses the book."""

    plies: int
    """It looks there for so many moves of a game."""
    noise: float
    """The spread of its misjudgement of each move's `worth`."""


@dataclass(frozen=True)
class Volume:
    cells: Sequence[str]
    """The board's, in reading order."""
    worth: Callable[[float], float]
    """Puts a value on a scale on which equal differences matter equally, and the opponent's is the negative."""
    habits: Mapping[int, Habit]
    """By level. The plain levels have none, so they stay as weak as they are and a browser fetches nothing for them."""
    needs: Mapping[str, Any]
    """The defaults that a game with an even start must keep. The page is told them."""
    needs_in_words: str
    variant: str | None = None
    """The setting for each value of which there are other starts."""


VOLUMES = {
    "reversi": Volume(
        SQUARE_NAMES,
        float,
        {4: Habit(4, 2.2), 5: Habit(6, 1.6), 6: Habit(8, 1.0), 7: Habit(10, 0.6), 8: Habit(14, 0.5)},
        {"start": None},
        "the usual position",
    ),
    "gomoku": Volume(
        tuple(grid_of(15).points),
        log_odds,
        {4: Habit(2, 0.55), 5: Habit(3, 0.4), 6: Habit(3, 0.35), 7: Habit(4, 0.3), 8: Habit(5, 0.3)},
        {"size": 15, "first": "black", "opening": "free", "start": None},
        "an empty 15x15 board, with Black first and no opening rule",
        "rule",
    ),
}
