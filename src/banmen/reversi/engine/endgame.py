"""The exact solver for the last empties, where nearly all nodes of a solve lie.

Scores here are in discs. Every function asks whether the mover gets more than ``alpha``: a result
above it is a lower bound, and any other an upper bound. Scores are even, so the same question
from the other side is about ``-alpha - 2``.
"""

import numpy as np

from banmen.native.bits import drop_lowest, lowest_index, popcount, shift_right, to_signed
from banmen.native.compiler import kernel
from banmen.native.memory import prefetch
from banmen.reversi.engine.board import (
    CORNERS,
    count_last_flips,
    count_stable,
    final_margin,
    flips,
    legal_moves,
)
from banmen.reversi.engine.ordering import take_best
from banmen.reversi.engine.state import SMALL_TABLE_SLOTS, Searcher
from banmen.reversi.engine.table import scramble

_NONE = -66  # below every score
_QUADRANTS = (0x0F0F0F0F, 0xF0F0F0F0, 0x0F0F0F0F << 32, to_signed(0xF0F0F0F0 << 32))
_QUADRANT_OF = np.array([_QUADRANTS[square // 32 * 2 + square % 8 // 4] for square in range(64)], np.int64)
_BESIDE_CORNERS = 0x42C300000000C342

_PARITY_EMPTIES = 5  # With so few, parity orders the moves well enough.
_FAILED_HIGH = 64

# What ranks a move. Squares, for one quadrant: corners first, then edges; those that give a corner away last.
_QUADRANT_MERIT = [[6, -3, 3, 2], [-3, -4, -1, 0], [3, -1, 2, 1], [2, 0, 1, 0]]
_SQUARE_MERIT = np.array([_QUADRANT_MERIT[min(y, 7 - y)][min(x, 7 - x)] for y in range(8) for x in range(8)], np.int64)
_ODD_MERIT = 6
_REPLY_COST = 16
_CORNER_COST = 12  # for each reply in a corner, besides
_NOT_FILE_A, _NOT_FILE_H = to_signed(0xFEFEFEFEFEFEFEFE), 0x7F7F7F7F7F7F7F7F


@kernel(inline=True)
def stability_bound(mover: int, opponent: int, alpha: int, empties: int) -> int:
    """Return the most that the opponent's stable discs leave the mover, or 66 if that is above ``alpha``."""
    needed = (65 - alpha) >> 1
    if alpha < 2 * empties - 8 or popcount(opponent) < needed:  # Below that line, counting seldom pays.
        return 66
    stable = count_stable(opponent, ~(mover | opponent), needed)
    return 64 - 2 * stable if stable >= needed else 66


@kernel(inline=True)
def _last_one(mover: int, square: int) -> int:
    """Score the last square, for which counting the flips is enough."""
    own = count_last_flips(mover, square)
    margin = 2 * popcount(mover) - 64
    if own:
        return margin + 2 + 2 * own
    others = count_last_flips(~mover, square)
    if others:
        return margin - 2 * others
    return margin + 2 if margin >= 0 else margin


@kernel(inline=True)
def _last_two(searcher: Searcher, mover: int, opponent: int, alpha: int, first: int, second: int) -> int:
    """Solve two empties."""
    for sign in (1, -1):  # The second time round, the mover has passed.
        best = _NONE
        flipped = flips(mover, opponent, first)
        other = flips(mover, opponent, second)
        if flipped:
            searcher.nodes += 1
            best = -_last_one(opponent ^ flipped, second)
            if best > alpha:
                return sign * best
        if other:
            searcher.nodes += 1
            best = max(best, -_last_one(opponent ^ other, first))
        if best != _NONE:
            return sign * best
        mover, opponent, alpha = opponent, mover, -alpha - 2
    return final_margin(mover, opponent)


@kernel(inline=True)
def _last_three(searcher: Searcher, mover: int, opponent: int, alpha: int, odd: int) -> int:
    """Solve three empties by trying each, which is quicker than finding the legal ones first."""
    empty = ~(mover | opponent)
    first = lowest_index(empty & odd)  # Of three empties, at least one lies in an odd quadrant.
    empty ^= 1 << first
    second = lowest_index(empty)
    third = lowest_index(drop_lowest(empty))
    sign = 1  # -1 once the mover has passed
    while True:
        best = _NONE
        for _ in range(3):
            flipped = flips(mover, opponent, first)
            if flipped:
                searcher.nodes += 1
                others, own = opponent ^ flipped, mover | flipped | 1 << first
                score = -_last_two(searcher, others, own, -alpha - 2, second, third)
                if score > alpha:
                    return sign * score
                best = max(best, score)
            first, second, third = second, third, first
        if best != _NONE:
            return sign * best
        if sign < 0:
            return final_margin(opponent, mover)
        mover, opponent, alpha, sign = opponent, mover, -alpha - 2, -1


@kernel(inline=True)
def _lone_squares(empty: int) -> int:
    """Return the empty squares that touch no other."""
    sideways = empty << 1 & _NOT_FILE_A | empty >> 1 & _NOT_FILE_H
    rows = sideways | empty
    return empty & ~(sideways | rows << 8 | shift_right(rows, 8))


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
    bound = stability_bound(mover, opponent, alpha, empties)
    if bound <= alpha:
        return bound
    best = _NONE
    lone = _lone_squares(~(mover | opponent))
    while moves:
        # Whoever moves in a region of odd size is likely to have its last move too.
        choice = moves & odd or moves
        choice = choice & lone or choice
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
    bound = stability_bound(mover, opponent, alpha, empties)
    if bound <= alpha:
        return bound

    # 2. Rank the moves, while this position's slot in the thread's own table arrives from memory.
    table = searcher.small_table
    slot = 4 * (scramble(mover, opponent) & (SMALL_TABLE_SLOTS - 1))
    prefetch(table, slot)
    frame = searcher.frames[empties]
    count = 0
    while moves:
        square = lowest_index(moves) & 63
        moves = drop_lowest(moves)
        flipped = flips(mover, opponent, square)
        replies = legal_moves(opponent ^ flipped, mover | flipped | 1 << square)
        merit = _SQUARE_MERIT[square] + _ODD_MERIT * (odd >> square & 1)
        merit -= _REPLY_COST * popcount(replies) + _CORNER_COST * popcount(replies & CORNERS)
        frame.flipped[square] = flipped
        frame.replies[square] = replies
        frame.ranked[count] = 64 * merit + square
        count += 1

    # 3. The table may hold the answer, or else the move that was best for another question.
    if table[slot] == mover and table[slot + 1] == opponent:
        known: int = table[slot + 2]
        if (known > alpha) == bool(table[slot + 3] & _FAILED_HIGH):
            return known
        for index in range(count):
            if frame.ranked[index] & 63 == table[slot + 3] & 63:
                frame.ranked[index] += 1 << 20

    # 4. Try them.
    best, move = _NONE, 0
    while count and best <= alpha:
        square = take_best(frame, count) & 63
        count -= 1
        flipped = frame.flipped[square]
        others, own = opponent ^ flipped, mover | flipped | 1 << square
        replies, now_odd = frame.replies[square], odd ^ _QUADRANT_OF[square]
        searcher.nodes += 1
        if empties <= _PARITY_EMPTIES + 1:
            score = -_solve_by_parity(searcher, others, own, replies, -alpha - 2, empties - 1, now_odd)
        else:
            score = -solve(searcher, others, own, replies, -alpha - 2, empties - 1, now_odd)
        if score > best:
            best, move = score, square

    table[slot] = mover
    table[slot + 1] = opponent
    table[slot + 2] = best
    table[slot + 3] = move + _FAILED_HIGH * (best > alpha)
    return best


@kernel(inline=True)
def odd_quadrants(empty: int) -> int:
    """Return all squares of the quadrants that hold an odd number of empties."""
    odd = 0
    for quadrant in _QUADRANTS:
        odd |= quadrant * (popcount(empty & quadrant) & 1)
    return odd
