"""What a player sees, read and checked.

Inside the solver a cell is `y * (width + 1) + x`. The spare column lets the same eight offsets find the neighbours
of every cell: those that fall off the board are in no set of cells.
"""

from collections.abc import Iterable, Sequence
from itertools import compress, count

from banmen.core.errors import quoted
from banmen.core.outcome import Reason
from banmen.core.plural import counted
from banmen.mines.grid import MAX_SIDE
from banmen.mines.rules import Game
from banmen.mines.solver.errors import PositionError

Point = tuple[int, int]
"""A cell as callers know it: (x, y)."""


class Position:
    """Rows of `.`, `F` and `0` to `8`, with the board's mine count; or a game, of which only those are read."""

    def __init__(self, rows: Sequence[str] | Game, mines: int | None = None) -> None:
        if isinstance(rows, Game):
            if rows.outcome is not None and rows.outcome.reason is Reason.EXPLODED:
                raise PositionError("This game ended on a mine; explain_loss judges its last move.", code="game-over")
            mines = rows.mines if mines is None else mines
            rows = rows.board
        _check_rows(rows)
        if isinstance(mines, bool) or not isinstance(mines, int) or mines < 0:
            raise PositionError(f"The mine count must be a whole number, 0 or more, not {quoted(mines)}.")
        self.width, self.height, self.mines = len(rows[0]), len(rows), mines
        self.stride = stride = self.width + 1
        self.offsets = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)
        self.marks = " ".join(rows).encode()

    def around(self, cell: int, among: frozenset[int]) -> frozenset[int]:
        """Those of a cell's neighbours that are in a given set."""
        above, below = cell - self.stride, cell + self.stride
        return among.intersection((above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1))

    def corners(self) -> set[int]:
        return {self.cell((x, y)) for x in (0, self.width - 1) for y in (0, self.height - 1)}

    def is_open(self, cell: int) -> bool:
        return cell >= 0 and self.marks[cell : cell + 1].isdigit()

    def number(self, cell: int) -> int:
        return self.marks[cell] - ord("0")

    def cells_marked(self, marks: bytes) -> frozenset[int]:
        return frozenset(compress(count(), (mark in marks for mark in self.marks)))

    def cell(self, point: Point) -> int:
        return point[1] * self.stride + point[0]

    def point(self, cell: int) -> Point:
        return cell % self.stride, cell // self.stride

    def points(self, cells: Iterable[int]) -> tuple[Point, ...]:
        """The cells in reading order."""
        stride = self.stride
        return tuple([(cell % stride, cell // stride) for cell in sorted(cells)])


def _check_rows(rows: Sequence[str]) -> None:
    if not isinstance(rows, list | tuple) or not rows or not all(isinstance(row, str) for row in rows):
        raise PositionError("A position is a list of rows, each a string of . F and 0 to 8.")
    width = len(rows[0])
    if not 0 < width <= MAX_SIDE or len(rows) > MAX_SIDE:
        raise PositionError(f"A board has 1 to {MAX_SIDE} cells a side, not {width}x{len(rows)}.")
    for y, row in enumerate(rows):
        if len(row) != width:
            raise PositionError(f"Row {y} has {counted(len(row), 'cell')}, but row 0 has {width}.")
        if rest := row.lstrip(".F012345678"):
            raise PositionError(
                f"Cell {width - len(rest)},{y} holds {quoted(rest[0])}: a position has only . F and 0 to 8."
            )
