"""The exact solver for the last empties, where nearly all nodes of a solve lie.

Scores here are in discs. Every function asks whether the mover gets more than ``alpha``: a result
above it is a lower bound, and any other an upper bound. Scores are even, so the same question
from the other side is about ``-alpha - 2``.
"""

import numpy as np

from banmen.native.bits import drop_lowest, lowest_index, popcount, to_signed
from banmen.native.compiler import kernel
from banmen.reversi.engine.board import (
    CORNERS,
    count_last_flips,
    count_stable,
    final_margin,
    flips,
    legal_moves,
    surroundings,
)
from banmen.reversi.engine.ordering import take_best
from banmen.reversi.engine.state import NO_MOVE, SMALL_TABLE_SLOTS, Searcher
from banmen.reversi.engine.table import scramble

_NONE = -66  # below every score
_QUADRANTS = (0x0F0F0F0F, 0xF0F0F0F0, 0x0F0F0F0F << 32, to_signed(0xF0F0F0F0 << 32))
_QUADRANT_OF = np.array([_QUADRANTS[square // 32 * 2 + square % 8 // 4] for square in range(64)], np.int64)
_BESIDE_CORNERS = 0x42C300000000C342

_SQUARE_MERIT = np.array([[18, 4, 16, 12], [4, 2, 6, 8], [16, 6, 14, 10], [12, 8, 10, 0]], np.int64)[
    np.ix_(*[[0, 1, 2, 3, 3, 2, 1, 0]] * 2)
].ravel()


@kernel(inline=True)
def stability_bound(mover: int, opponent: int, alpha: int) -> int:
    """Return the most that the opponent's stable discs leave the mover, or 66 if that is above ``alpha``."""
    needed = (65 - alpha) >> 1
    if popcount(opponent) < needed:
        return 66
    stable = count_stable(opponent, ~(mover | opponent), needed)
    return 64 - 2 * stable if stable >= needed else 66


@kernel(inline=True)
def _last_one(mover: int, square: int) -> int:
    own = count_last_flips(mover, square)
    margin = 2 * popcount(mover) - 64
    if own:
        return margin + 2 + 2 * own
    others = count_last_flips(~mover, square)
    if others:
        return margin - 2 * others
    return margin + 2 if margin >= 0 else margin


@kernel(inline=True)
def _last_two(mover: int, opponent: int, alpha: int, first: int, second: int) -> int:
    for sign in (1, -1):
        best = _NONE
        flipped = flips(mover, opponent, first)
        other = flips(mover, opponent, second)
        if flipped:
            best = -_last_one(opponent ^ flipped, second)
            if best > alpha:
                return sign * best
        if other:
            best = max(best, -_last_one(opponent ^ other, first))
        if best != _NONE:
            return sign * best
        mover, opponent, alpha = opponent, mover, -alpha - 2
    return final_margin(mover, opponent)


@kernel(inline=True)
def _last_three(searcher: Searcher, mover: int, opponent: int, alpha: int, odd: int) -> int:
    empty = ~(mover | opponent)
    lone = empty & odd
    first = lowest_index(lone)  # Of three empties, at least one lies in an odd quadrant.
    empty ^= 1 << first
    second = lowest_index(empty)
    third = lowest_index(drop_lowest(empty))
    sign = 1
    while True:
        best = _NONE
        for _ in range(3):
            flipped = flips(mover, opponent, first)
            if flipped:
                searcher.nodes += 1
                score = -_last_two(opponent ^ flipped, mover | flipped | 1 << first, -alpha - 2, second, third)
                if score > alpha:
                    return sign * score
                best = max(best, score)
            first, second, third = second, third, first
        if best != _NONE:
            return sign * best
        if sign < 0:
            return final_margin(opponent, mover)
        mover, opponent, alpha, sign = opponent, mover, -alpha - 2, -1


@kernel
def _solve_by_parity(
    searcher: Searcher, mover: int, opponent: int, moves: int, alpha: int, empties: int, odd: int
) -> int:
    """Solve four empties or a few more, where sorting the moves costs more than it saves."""
    if not moves:
        replies = legal_moves(opponent, mover)
        if not replies:
            return final_margin(mover, opponent)
        return -_solve_by_parity(searcher, opponent, mover, replies, -alpha - 2, empties, odd)
    if alpha >= searcher.tune[0] + 2 * empties:
        bound = stability_bound(mover, opponent, alpha)
        if bound <= alpha:
            return bound
    best = _NONE
    while moves:
        # Whoever moves in a region of odd size is likely to have its last move too.
        choice = moves & odd or moves
        choice = choice & CORNERS or choice
        square = lowest_index(choice & ~_BESIDE_CORNERS or choice) & 63
        moves ^= 1 << square
        flipped = flips(mover, opponent, square)
        others, own = opponent ^ flipped, mover | flipped | 1 << square
        searcher.nodes += 1
        if empties == 4:
            score = -_last_three(searcher, others, own, -alpha - 2, odd ^ _QUADRANT_OF[square])
        else:
            replies = legal_moves(others, own)
            score = -_solve_by_parity(
                searcher, others, own, replies, -alpha - 2, empties - 1, odd ^ _QUADRANT_OF[square]
            )
        if score > alpha:
            return score
        best = max(best, score)
    return best


@kernel(inline=True)
def _small_slot(mover: int, opponent: int) -> int:
    return 3 * (scramble(mover, opponent) & (SMALL_TABLE_SLOTS - 1))


@kernel
def solve(searcher: Searcher, mover: int, opponent: int, moves: int, alpha: int, empties: int, odd: int) -> int:
    """Solve five empties or more, trying first the moves that leave the fewest replies.

    ``moves`` are the mover's legal moves, and ``odd`` is what ``odd_quadrants`` gives.
    """
    if not moves:
        replies = legal_moves(opponent, mover)
        if not replies:
            return final_margin(mover, opponent)
        return -solve(searcher, opponent, mover, replies, -alpha - 2, empties, odd)

    # 1. Stable discs may settle it.
    if alpha >= searcher.tune[0] + 2 * empties:
        bound = stability_bound(mover, opponent, alpha)
        if bound <= alpha:
            return bound

    # 2. So may this thread's own table, which is small enough to stay in the processor's cache.
    table = searcher.small_table
    slot = _small_slot(mover, opponent)
    hint = NO_MOVE
    if table[slot] == mover and table[slot + 1] == opponent:
        known: int = table[slot + 2] >> 8
        if (known > alpha) == bool(table[slot + 2] & 128):
            return known
        hint = table[slot + 2] & 63

    # 3. Rank the moves.
    frame = searcher.frames[empties]
    count = 0
    while moves:
        square = lowest_index(moves) & 63
        moves = drop_lowest(moves)
        flipped = flips(mover, opponent, square)
        others, own = opponent ^ flipped, mover | flipped | 1 << square
        replies = legal_moves(others, own)
        merit = searcher.tune[2] * _SQUARE_MERIT[square] + searcher.tune[3] * (odd >> square & 1)
        merit -= 64 * popcount(replies) + searcher.tune[4] * popcount(replies & CORNERS)
        merit -= searcher.tune[5] * popcount(surroundings(own) & ~(own | others))
        merit += searcher.tune[6] * popcount(flipped)
        merit += 4096 * (square == hint)
        frame.flipped[square] = flipped
        frame.replies[square] = replies
        frame.ranked[count] = 64 * merit + square
        count += 1

    # 4. Try them.
    best = _NONE
    while count and best <= alpha:
        square = take_best(frame, count) & 63
        count -= 1
        flipped = frame.flipped[square]
        others, own = opponent ^ flipped, mover | flipped | 1 << square
        replies, now_odd = frame.replies[square], odd ^ _QUADRANT_OF[square]
        searcher.nodes += 1
        if empties <= searcher.tune[1]:
            score = -_solve_by_parity(searcher, others, own, replies, -alpha - 2, empties - 1, now_odd)
        else:
            score = -solve(searcher, others, own, replies, -alpha - 2, empties - 1, now_odd)
        if score > best:
            best = score
            hint = square

    table[slot] = mover
    table[slot + 1] = opponent
    table[slot + 2] = best << 8 | (best > alpha) << 7 | hint
    return best


@kernel(inline=True)
def odd_quadrants(empty: int) -> int:
    """Return all squares of the quadrants that hold an odd number of empties."""
    odd = 0
    for quadrant in _QUADRANTS:
        odd |= quadrant * (popcount(empty & quadrant) & 1)
    return odd
