"""The geometry of a Minesweeper board. Inside the package a cell is its index, `y * width + x`."""

import re
from functools import lru_cache

from banmen.core.errors import InvalidMoveError, quoted

MAX_SIDE = 255
_CELL = re.compile(r"\s*([0-9]{1,6})\s*,\s*([0-9]{1,6})\s*")


@lru_cache(maxsize=8)
def neighbours(width: int, height: int) -> tuple[tuple[int, ...], ...]:
    """For each cell, the up to eight cells around it."""
    cells = list(range(width * height))  # one int object a cell, shared by all its neighbours
    around = []
    for y in range(height):
        rows = range(max(y - 1, 0) * width, min(y + 2, height) * width, width)
        for x in range(width):
            columns = range(max(x - 1, 0), min(x + 2, width))
            own = y * width + x
            around.append(tuple([cells[row + column] for row in rows for column in columns if row + column != own]))
    return tuple(around)


def cell_name(cell: int, width: int) -> str:
    return f"{cell % width},{cell // width}"


def read_cell(text: object, width: int, height: int) -> int:
    """The index of the cell written as `x,y`."""
    match = _CELL.fullmatch(text) if isinstance(text, str) else None
    if match is None:
        raise InvalidMoveError(f"{quoted(text)} is not a cell: write it as x,y, counted from 0.")
    x, y = int(match[1]), int(match[2])
    if x >= width or y >= height:
        raise InvalidMoveError(f"{x},{y} is off the board, which ends at {width - 1},{height - 1}.")
    return y * width + x
