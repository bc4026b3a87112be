"""The kernels with which Python moves about in a game, between searches."""

import numpy as np

from banmen.gomoku.engine.board import line_at, place, shift_lines
from banmen.gomoku.engine.corrections import forget_errors
from banmen.gomoku.engine.network import catch_up, exchange
from banmen.gomoku.engine.state import LANES, MOST_POINTS, NO_MOVE, POINTS, Searcher
from banmen.native.compiler import kernel
from banmen.native.memory import pointer
from banmen.native.simd import load, splat, store, widen


@kernel
def empty_board(searcher: Searcher) -> None:
    """Work out the network's sums for a searcher that has just been given its geometry."""
    entries, vectors = pointer(searcher.entries_address, np.uint32), pointer(searcher.vectors_address, np.int8)
    for point in range(searcher.points):
        total = splat(0, np.int16, LANES)
        for direction in range(4):
            total += widen(load(vectors, LANES * (entries[line_at(searcher, point, direction)] >> 16), LANES), np.int16)
        store(searcher.sums, LANES * point, total)
    for stones in range(MOST_POINTS + 2):
        for start in range(0, 2 * POINTS, 64):
            store(searcher.frames[stones].tallies, start, splat(0, np.uint8, 64))
    searcher.frames[0].move = NO_MOVE


@kernel
def fade_experience(searcher: Searcher, kept: int) -> None:
    """Drop the killer moves, replies and corrections, and halve the history, or with ``kept`` at 0 clear it."""
    for stones in range(MOST_POINTS + 2):
        searcher.frames[stones].killer = NO_MOVE
    for index in range(2 * POINTS):
        searcher.history[index] = kept * (searcher.history[index] >> 1)
        searcher.replies[index] = NO_MOVE
    forget_errors(searcher)


@kernel
def advance(searcher: Searcher, stones: int, point: int, side: int) -> None:
    """Add a stone to the position that has so many."""
    catch_up(searcher, stones)
    exchange(searcher, searcher.frames[stones])
    place(searcher, stones, point, side)


@kernel
def retreat(searcher: Searcher, stones: int, point: int, side: int) -> None:
    """Undo ``advance``."""
    shift_lines(searcher, point, side, -1)
    exchange(searcher, searcher.frames[stones])
