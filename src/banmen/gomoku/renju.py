"""Black's forbidden points in Renju."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from banmen.gomoku.grid import BLACK, EMPTY, REACH, Grid, line_through, run_through

_BLACK_BITS = bytes.maketrans(b"X.O#", b"1000")
_EMPTY_BITS = bytes.maketrans(b"X.O#", b"0100")


class Foul(StrEnum):
    OVERLINE = "overline"
    DOUBLE_FOUR = "double-four"
    DOUBLE_THREE = "double-three"


class _Shape(NamedTuple):
    """What a black stone makes on one line."""

    run: int
    fours: int
    open_four_points: tuple[int, ...]
    """The offsets at which one more stone would make an open four."""


def foul_at(grid: Grid, cells: bytearray, point: int) -> Foul | None:
    """Why Black may not play on an empty point, or None if Black may. `cells` is not changed."""
    return _foul(grid, cells, point, _shapes(grid, cells, point))


def forbidden_points(grid: Grid, cells: bytearray) -> tuple[int, ...]:
    """Every point that Black may not play, in reading order."""
    return tuple([point for point in _suspects(grid, cells) if foul_at(grid, cells, point)])


def _suspects(grid: Grid, cells: bytearray) -> Iterator[int]:
    """The empty points that could be fouls, found for the whole board at once on the bits of an integer.

    A three or a four needs two more black stones among five cells in a row, none of them white or off the board.
    A foul needs that on two lines, or else three such stones on one.
    """
    black, empty = (int(cells[::-1].translate(table), 2) for table in (_BLACK_BITS, _EMPTY_BITS))
    passable = black | empty
    suspects = on_a_line = 0
    for step in grid.steps:
        # Each bit stands for the five cells that begin at it.
        room, one, two, three = passable, black, 0, 0
        for shift in range(step, 5 * step, step):
            found = black >> shift
            room, one, two, three = room & passable >> shift, one | found, two | one & found, three | two & found
        # A three also has room for its open four's second end.
        starts = room & (three | two & (empty << step | empty >> 5 * step))
        on_this_line = _spread(starts, step) & empty
        suspects |= on_this_line & on_a_line | _spread(room & three, step) & empty
        on_a_line |= on_this_line
    while suspects:
        lowest = suspects & -suspects
        yield lowest.bit_length() - 1
        suspects ^= lowest


def _spread(starts: int, step: int) -> int:
    """All the cells of the fives that begin at `starts`."""
    return starts | starts << step | starts << 2 * step | starts << 3 * step | starts << 4 * step


def _foul(grid: Grid, cells: bytearray, point: int, shapes: list[_Shape]) -> Foul | None:
    longest = fours = threes = 0
    for shape in shapes:
        if shape.run == 5:  # an exact five wins, whatever else the stone makes
            return None
        longest = max(longest, shape.run)
        fours += shape.fours
        threes += bool(shape.open_four_points)
    if longest > 5:
        return Foul.OVERLINE
    if fours >= 2:
        return Foul.DOUBLE_FOUR
    if threes < 2:
        return None
    after = cells.copy()
    after[point] = BLACK
    real_threes = sum(
        any(_completes_a_three(grid, after, point + offset * step) for offset in shape.open_four_points)
        for step, shape in zip(grid.steps, shapes, strict=True)
    )
    return Foul.DOUBLE_THREE if real_threes >= 2 else None


def _completes_a_three(grid: Grid, cells: bytearray, point: int) -> bool:
    """Whether Black could really make the open four here, which is the same question one stone deeper.

    Judges differ over a point that also makes a five on another line. Like Gomocup's, this does not count it.
    """
    shapes = _shapes(grid, cells, point)
    return all(shape.run != 5 for shape in shapes) and _foul(grid, cells, point, shapes) is None


def _shapes(grid: Grid, cells: bytearray, point: int) -> list[_Shape]:
    return [_shape(line_through(cells, point, step)) for step in grid.steps]


@lru_cache(maxsize=1 << 14)
def _shape(window: bytes) -> _Shape:
    """Nothing past a white stone or the edge matters, which leaves under 4,000 different lines."""
    blocked = window.replace(b"O", b"#")
    return _shape_between(blocked[:REACH].rpartition(b"#")[2], blocked[REACH + 1 :].partition(b"#")[0])


@cache
def _shape_between(before: bytes, after: bytes) -> _Shape:
    middle = REACH + 1
    line = bytearray(before.rjust(middle, b"#") + b"X" + after.ljust(middle, b"#"))
    fours, open_four_points = set(), []
    for point in range(middle - 4, middle + 5):
        if line[point] != EMPTY:
            continue
        line[point] = BLACK
        run = run_through(line, middle, 1)
        if point in run and len(run) == 5:
            fours.add(frozenset(run) - {point})  # both ends of an open four name the same four stones
        elif point in run and len(run) == 4 and _makes_five(line, run[0], -1) and _makes_five(line, run[-1], 1):
            open_four_points.append(point - middle)
        line[point] = EMPTY
    return _Shape(len(run_through(line, middle, 1)), len(fours), () if fours else tuple(open_four_points))


def _makes_five(line: bytearray, end: int, outward: int) -> bool:
    """Whether a stone beyond this end of a run of four would make exactly five."""
    return line[end + outward] == EMPTY and line[end + 2 * outward] != BLACK
