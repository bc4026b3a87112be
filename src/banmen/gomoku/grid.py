"""The geometry of a Gomoku board.

Stones are kept in a flat bytearray with a wall five cells thick, so that a line through any point is one slice.
Inside the package a point is its index in that array.
"""

from functools import cache

MIN_SIZE, MAX_SIZE = 5, 20
EMPTY, BLACK, WHITE, WALL = b".XO#"
REACH = 5
"""How far along a line a stone can matter: four more for a five, and one beyond to tell it from a six."""
COLUMNS = "abcdefghijklmnopqrst"


class Grid:
    """The points of one board size, with their names."""

    def __init__(self, size: int) -> None:
        self.size = size
        stride = size + REACH
        self.steps = (1, stride, stride + 1, stride - 1)
        """What to add to a point to move along each of its four lines."""
        self.row_starts = tuple((REACH + row) * stride + REACH for row in range(size))
        self.names = {
            start + x: f"{COLUMNS[x]}{size - row}" for row, start in enumerate(self.row_starts) for x in range(size)
        }
        """Every point's name, in reading order from the top left."""
        self.points = {name: point for point, name in self.names.items()}
        self.centre = self.row_starts[size // 2] + size // 2
        length = (size + 2 * REACH) * stride + REACH
        self.blank = bytes(EMPTY if point in self.names else WALL for point in range(length))
        self.near = {
            point: frozenset(point + step * n for step in self.steps for n in (-2, -1, 1, 2)) & self.names.keys()
            for point in self.names
        }
        """For each point, those one or two steps away along its lines."""


grid_of = cache(Grid)


def line_through(cells: bytearray, point: int, step: int) -> bytes:
    """The eleven cells of a line that have `point` in their middle."""
    return bytes(cells[point - REACH * step : point + REACH * step + 1 : step])


def run_through(cells: bytes | bytearray, point: int, step: int) -> range:
    """The unbroken run of like stones that includes `point`."""
    first = last = point
    while cells[first - step] == cells[point]:
        first -= step
    while cells[last + step] == cells[point]:
        last += step
    return range(first, last + 1, step)
