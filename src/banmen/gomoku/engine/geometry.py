"""The tables that fit a searcher to one size of board."""

import functools
from typing import Any

import numpy as np
from numpy.typing import NDArray

from banmen.gomoku.engine.shapes import first_half
from banmen.gomoku.engine.state import MIDDLE, POINTS, SLOTS, SPAN, SPOT_STRIDE, TAKEN, WORDS

_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))  # in rows and columns


@functools.cache
def geometry(size: int, reach: int) -> dict[str, Any]:
    """Return values for the fields of a ``Searcher`` whose board is empty. ``reach`` is that of the line table."""
    rows, columns = np.divmod(np.arange(size * size), size)
    down, across = (abs(np.subtract.outer(places, places)) for places in (rows, columns))
    distance = np.maximum(down, across)
    in_line = (down == 0) | (across == 0) | (down == across)
    spots = np.full(POINTS, (SPOT_STRIDE + 1) * (size // 2))
    spots[: size * size] = SPOT_STRIDE * rows + columns
    lines, starts = _lines(size, reach)
    # Multiplying and folding, unlike a generator of NumPy's, is the same in every release.
    keys = np.arange(1, 2 * POINTS + 1, dtype=np.uint64)
    for _ in range(3):
        keys *= 0x9E3779B97F4A7C15  # 2**64 over the golden ratio
        keys ^= keys >> 29
    return {
        "lines": lines,
        "starts": starts,  # for each point and direction, the slot at which its vector starts
        "additions": _additions(reach),  # for each side, what a stone adds to that vector
        "neighbours": sum(1 << MIDDLE + offset for offset in range(-reach, reach + 1) if offset),
        "around": _sets((distance <= 2) | in_line & (distance <= 3)),  # These hold every three and four.
        "in_reach": _sets((distance <= 2) | in_line & (distance <= 4)),
        "keys": keys.view(np.int64),
        "spots": spots,
        "steps": [size * row + column for row, column in _DIRECTIONS],
        "points": size * size,
        "words": (size * size + 63) // 64,
    }


def _lines(size: int, reach: int) -> tuple[NDArray[np.int32], NDArray[np.uint16]]:
    lines, starts = np.full(SLOTS, TAKEN, np.int32), np.zeros((POINTS, 4), np.uint16)
    halves = [first_half(min(room, reach)) for room in range(size)]
    board = np.arange(size * size).reshape(size, size)
    diagonals = ([view.diagonal(offset) for offset in range(1 - size, size)] for view in (board, board[:, ::-1]))
    slot = MIDDLE
    for direction, family in enumerate([list(board), list(board.T), *diagonals]):
        for line in family:
            before = np.array(halves[: len(line)])
            lines[slot : slot + len(line)] = first_half(reach + 1) * before + before[::-1]
            starts[line, direction] = np.arange(len(line)) + slot - MIDDLE
            slot += len(line) + MIDDLE
    return lines, starts.ravel()


def _additions(reach: int) -> NDArray[np.int32]:
    black = np.zeros(SPAN, np.int32)
    for distance in range(1, reach + 1):
        black[MIDDLE - distance] = 3 ** (distance - 1)
        black[MIDDLE + distance] = 3 ** (distance - 1) * first_half(reach + 1)
    additions = np.stack([black, 2 * black])
    additions[:, MIDDLE] = TAKEN
    return additions.ravel()


def _sets(members: NDArray[np.bool_]) -> NDArray[np.int64]:
    padded = np.zeros((POINTS, 64 * WORDS), np.bool_)
    padded[: len(members), : len(members)] = members
    return np.packbits(padded, bitorder="little").view("<i8")
