"""A set-up Gomoku position, and its text."""

from dataclasses import dataclass
from math import isqrt
from typing import Self

from banmen.core.errors import SettingsError, quoted
from banmen.core.outcome import Color
from banmen.gomoku.grid import MAX_SIZE, MIN_SIZE

_SIDES = {"X": Color.BLACK, "O": Color.WHITE}


@dataclass(frozen=True)
class Position:
    """Its text is the points from the top left (`X` black, `O` white, `-` empty), a space and the side to move."""

    rows: tuple[str, ...]
    """As in `Game.board`."""
    turn: Color

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read a position. Letter case and white space do not matter, and `.` is empty too."""
        cells = "".join(text.split()).upper().replace("-", ".") if isinstance(text, str) else ""
        size = isqrt(len(cells))
        if not MIN_SIZE <= size <= MAX_SIZE or cells[size * size :] not in _SIDES or set(cells) - set("XO."):
            raise SettingsError(
                f"A position is a square of {MIN_SIZE} to {MAX_SIZE} rows of X, O or -, then X or O to move; "
                f"not {quoted(text)}."
            )
        return cls(tuple(cells[start : start + size] for start in range(0, size * size, size)), _SIDES[cells[-1]])

    def __str__(self) -> str:
        return f"{''.join(self.rows).replace('.', '-')} {'X' if self.turn is Color.BLACK else 'O'}"
