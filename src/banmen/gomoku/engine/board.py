"""Placing and lifting stones, and asking what each empty point would make.

A stone changes the lines in place, and makes a new frame of tallies from the one before.
"""

import numpy as np

from banmen.gomoku.engine.state import MIDDLE, NO_MOVE, POINTS, SPAN, WORDS, Frame, Searcher
from banmen.native.bits import drop_lowest, lowest_index
from banmen.native.compiler import kernel
from banmen.native.memory import pointer
from banmen.native.simd import lanes_at_least, load, max_lanes, maximum, splat, store


@kernel(inline=True)
def line_at(searcher: Searcher, point: int, direction: int) -> int:
    """Return the line through an empty point."""
    return int(searcher.lines[searcher.starts[4 * point + direction] + MIDDLE])


@kernel(inline=True)
def shape_of(searcher: Searcher, line: int, side: int) -> int:
    """Return what a side's stone makes in the middle of a line."""
    row = pointer(searcher.entries_address, np.uint32)[line] >> 16
    return int(pointer(searcher.shapes_address, np.int8)[2 * row + side])


@kernel(inline=True)
def empty_neighbours(searcher: Searcher, point: int, direction: int) -> int:
    """Return a bit for each empty point within reach along a line, where the point itself would be bit ``MIDDLE``."""
    return lanes_at_least(load(searcher.lines, searcher.starts[4 * point + direction], SPAN), 0) & searcher.neighbours


@kernel(inline=True)
def addition(searcher: Searcher, side: int, neighbour: int) -> int:
    """Return what a stone on one of the ``empty_neighbours`` adds to the point's line."""
    return int(searcher.additions[SPAN * side + 2 * MIDDLE - neighbour])


@kernel(inline=True)
def shift_lines(searcher: Searcher, point: int, side: int, sign: int) -> None:
    """Add a stone to the lines, or with a ``sign`` of -1 take it off. That is all it takes to undo ``place``."""
    added = load(searcher.additions, SPAN * side, SPAN) * sign
    for direction in range(4):
        start = searcher.starts[4 * point + direction]
        store(searcher.lines, start, load(searcher.lines, start, SPAN) + added)


@kernel
def place(searcher: Searcher, stones: int, point: int, side: int) -> None:
    """Add a stone to the position that has so many. The masks spare Numba its test for negative indexes."""
    before, frame = searcher.frames[stones], searcher.frames[stones + 1]
    for start in range(0, 64 * searcher.words, 64):
        store(frame.tallies, start, load(before.tallies, start, 64))
        store(frame.tallies, POINTS + start, load(before.tallies, POINTS + start, 64))
    frame.tallies[point] = frame.tallies[POINTS + point] = 0
    store(frame.nearby, 0, load(before.nearby, 0, WORDS) | load(searcher.around, WORDS * point, WORDS))
    store(frame.taken, 0, load(before.taken, 0, WORDS))
    frame.taken[point >> 6] |= 1 << (point & 63)
    frame.move = point
    frame.key = before.key ^ searcher.keys[POINTS * side + point]

    entries = pointer(searcher.entries_address, np.uint32)
    count = 0
    for direction in range(4):
        start, step = searcher.starts[4 * point + direction], searcher.steps[direction]
        waiting = empty_neighbours(searcher, point, direction)
        while waiting:
            neighbour = lowest_index(waiting)
            waiting = drop_lowest(waiting)
            line = searcher.lines[start + neighbour]
            old, new = entries[line], entries[line + searcher.additions[SPAN * (side & 1) + neighbour]]
            other = point + (neighbour - MIDDLE) * step & 511
            frame.tallies[other] += new - old
            frame.tallies[POINTS + other] += (new >> 8) - (old >> 8)
            frame.changes[count & 63] = new >> 16 << 32 | old >> 16 << 16 | other
            count += 1
    frame.change_count = count
    shift_lines(searcher, point, side, 1)

    black = white = splat(0, np.uint8, 64)
    for start in range(0, 64 * searcher.words, 64):
        black = maximum(black, load(frame.tallies, start, 64))
        white = maximum(white, load(frame.tallies, POINTS + start, 64))
    frame.top[0], frame.top[1] = max_lanes(black), max_lanes(white)


@kernel(inline=True)
def points_making(frame: Frame, side: int, tally: int, word: int) -> int:
    """Return one word of the set of points at which a side has at least a tally."""
    return lanes_at_least(load(frame.tallies, POINTS * side + 64 * word, 64), tally)


@kernel(inline=True)
def first_making(searcher: Searcher, frame: Frame, side: int, tally: int) -> int:
    """Return the first such point, or ``NO_MOVE``."""
    for word in range(searcher.words):
        found = points_making(frame, side, tally, word)
        if found:
            return 64 * word + lowest_index(found)
    return NO_MOVE
