"""Which moves are worth searching, and in what order."""

import numpy as np

from banmen.gomoku.engine.board import addition, empty_neighbours, line_at, points_making
from banmen.gomoku.engine.fouls import is_forbidden
from banmen.gomoku.engine.layout import OFFSET_TABLES, TASTE_BITS, VECTOR_BITS
from banmen.gomoku.engine.network import taste_of
from banmen.gomoku.engine.state import (
    LANES,
    MAKES_FOUR,
    MAKES_TWO_FOURS,
    MERIT_UNIT,
    MIDDLE,
    OFFSETS,
    POINTS,
    SAME_SPOT,
    WORDS,
    Frame,
    Searcher,
)
from banmen.native.bits import drop_lowest, lowest_index
from banmen.native.compiler import kernel
from banmen.native.memory import pointer
from banmen.native.simd import load, max_lanes, maximum, multiply_pairs, splat, store, sum_lanes

MERIT_SHIFT = 18
"""A ranked move is ``merit << MERIT_SHIFT | place in the list << 9 | point``, and above zero."""
_MIDDLING_MERIT = 1 << 12
HISTORY_BITS = 12


@kernel(inline=True)
def _keep_defences(searcher: Searcher, frame: Frame, threat: int, side: int) -> None:
    """Strike from ``wanted`` the moves after which the opponent could still make two fours at a point."""
    entries = pointer(searcher.entries_address, np.uint32)
    shift = 8 * (1 - side)
    stops = searcher.frames[-1].wanted  # No position uses the last frame.
    store(stops, 0, splat(0, np.int64, WORDS))
    stops[threat >> 6] = 1 << (threat & 63)
    for direction in range(4):
        line = line_at(searcher, threat, direction)
        elsewhere = frame.tallies[POINTS * (1 - side) + threat] - (entries[line] >> shift & 255)
        waiting = empty_neighbours(searcher, threat, direction) if elsewhere < MAKES_TWO_FOURS else 0
        while waiting:
            neighbour = lowest_index(waiting)
            waiting = drop_lowest(waiting)
            if elsewhere + (entries[line + addition(searcher, side, neighbour)] >> shift & 255) < MAKES_TWO_FOURS:
                point = threat + (neighbour - MIDDLE) * searcher.steps[direction]
                stops[point >> 6] |= 1 << (point & 63)
    store(frame.wanted, 0, load(frame.wanted, 0, WORDS) & load(stops, 0, WORDS))


@kernel
def want_moves(searcher: Searcher, stones: int, side: int) -> None:
    """Fill ``wanted`` for a position in which nobody can make five: against a three, only defences and fours."""
    frame = searcher.frames[stones]
    store(frame.wanted, 0, load(frame.nearby, 0, WORDS) & ~load(frame.taken, 0, WORDS))
    if frame.top[1 - side] < MAKES_TWO_FOURS:
        return
    for word in range(searcher.words):
        waiting = points_making(frame, 1 - side, MAKES_TWO_FOURS, word)
        while waiting:
            threat = 64 * word + lowest_index(waiting)
            waiting = drop_lowest(waiting)
            if not is_forbidden(searcher, frame, threat, 1 - side):
                _keep_defences(searcher, frame, threat, side)
    for word in range(searcher.words):
        frame.wanted[word] |= points_making(frame, side, MAKES_FOUR, word)


@kernel(inline=True)
def rank_moves(searcher: Searcher, stones: int, side: int) -> int:
    """List the ``wanted`` moves of an evaluated position in ``ranked``, and return how many there are."""
    frame = searcher.frames[stones]
    taste = taste_of(searcher, frame, side)
    offsets = pointer(searcher.offsets_address + 2 * OFFSET_TABLES * OFFSETS * side, np.int16)
    from_last = SAME_SPOT - searcher.spots[frame.move]
    from_own = SAME_SPOT - searcher.spots[searcher.frames[max(stones - 1, 0)].move] + 2 * OFFSETS
    killer, killer_merit, history_merit = frame.killer, searcher.tuning.killer_merit, searcher.tuning.history_merit
    reply, reply_merit = searcher.replies[POINTS * side + frame.move], searcher.tuning.reply_merit
    count = 0
    for word in range(searcher.words):
        waiting = frame.wanted[word]
        while waiting:
            point = 64 * word + lowest_index(waiting) & 511
            waiting = drop_lowest(waiting)
            own = POINTS * (side & 1) + point
            merit = sum_lanes(multiply_pairs(maximum(load(searcher.sums, LANES * point, LANES), 0), taste))
            merit = merit * MERIT_UNIT >> VECTOR_BITS + TASTE_BITS
            spot = searcher.spots[point] + OFFSETS * (frame.tallies[own] > 0)
            merit += offsets[from_last + spot] + offsets[from_own + spot]
            merit += killer_merit * (point == killer) + reply_merit * (point == reply)
            merit += history_merit * searcher.history[own] >> HISTORY_BITS
            merit = max(1, min(merit + _MIDDLING_MERIT, 2 * _MIDDLING_MERIT - 1))
            frame.ranked[count & 511] = merit << MERIT_SHIFT | count << 9 | point
            count += 1
    store(frame.ranked, count, splat(0, np.int32, 32))
    return count


@kernel(inline=True)
def take_best(frame: Frame, count: int) -> int:
    """Remove the best of the ranked moves and return it, or 0 if none is left."""
    greatest = load(frame.ranked, 0, 32)
    for start in range(32, count, 32):
        greatest = maximum(greatest, load(frame.ranked, start, 32))
    best = max_lanes(greatest)
    frame.ranked[best >> 9 & 511] = 0
    return best


@kernel(inline=True)
def credit(searcher: Searcher, side: int, point: int, amount: int) -> None:
    """Move a point's history up or down, ever more slowly as it nears ``2**HISTORY_BITS``."""
    held = searcher.history[POINTS * side + point]
    searcher.history[POINTS * side + point] = held + amount - (held * abs(amount) >> HISTORY_BITS)
