"""Bitboard kernels: legal moves, flips and stable discs. Bit 0 is a1 and bit 63 is h8.

The four lanes of a vector are the four lines through a square: row, column and both diagonals.
"""

import numpy as np

from banmen.native.bits import popcount, shift_right, to_signed
from banmen.native.compiler import kernel
from banmen.native.simd import Vector, and_lanes, load, or_lanes, splat, where_nonzero

CORNERS = to_signed(0x8100000000000081)
_FILE_A = 0x0101010101010101
_FILE_A_TO_TOP_BYTE = 0x0102040810204080  # Multiplying by it lays file a along the last row.

_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1))
_STEPS = np.array([8 * dy + dx for dx, dy in _DIRECTIONS], np.uint64)


def _ray(square: int, dx: int, dy: int) -> int:
    cells = ((square % 8 + dx * k, square // 8 + dy * k) for k in range(1, 8))
    return sum(1 << (8 * y + x) for x, y in cells if 0 <= x < 8 and 0 <= y < 8)


def _flips_in_full_row(column: int, own: int) -> int:
    """Count what the last disc of a row flips when every other cell is taken."""
    sides = (range(column + 1, 8), range(column - 1, -1, -1))
    return sum(next((n for n, x in enumerate(side) if own >> x & 1), 0) for side in sides)


# For each square, the four rays towards higher bits and then the four towards lower bits.
_RAY_LIST = [[_ray(square, sign * dx, sign * dy) for sign in (1, -1) for dx, dy in _DIRECTIONS] for square in range(64)]
_RAYS = np.array(_RAY_LIST, np.uint64).ravel()
_DIAGONALS = np.array([[r[2] | r[6], r[3] | r[7]] for r in _RAY_LIST], np.uint64).view(np.int64)
# For each line, the squares that have a higher neighbour along it, and those that have both neighbours.
_HAS_HIGHER = np.array([sum(1 << s for s in range(64) if _RAY_LIST[s][d]) for d in range(4)], np.uint64)
_INNER = np.array([sum(1 << s for s, r in enumerate(_RAY_LIST) if r[d] and r[d + 4]) for d in range(4)], np.uint64)
_ROW_FLIPS = np.array([[_flips_in_full_row(x, own) for own in range(256)] for x in range(8)], np.int8)


@kernel(inline=True)
def _lanes(board: int) -> Vector:
    return splat(board, np.uint64, 4)


@kernel(inline=True)
def legal_moves(mover: int, opponent: int) -> int:
    """Return the squares on which the mover can play."""
    step = load(_STEPS, 0, 4)
    own = _lanes(mover)
    between = _lanes(opponent) & load(_INNER, 0, 4)
    up = between & (own << step)
    down = between & (own >> step)
    up |= between & (up << step)
    down |= between & (down >> step)
    pairs_up = between & (between << step)
    pairs_down = pairs_up >> step
    for _ in range(2):
        up |= pairs_up & (up << (step + step))
        down |= pairs_down & (down >> (step + step))
    return or_lanes((up << step) | (down >> step)) & ~(mover | opponent)


@kernel(inline=True)
def flips(mover: int, opponent: int, square: int) -> int:
    """Return the discs that a move on an empty square turns over: none if it is illegal."""
    step = load(_STEPS, 0, 4)
    own = _lanes(mover)
    others = _lanes(opponent)

    # Upwards, a borrow runs through the opponent's discs to the first cell that is not one.
    ray = load(_RAYS, 8 * square, 4)
    ends = ray & ~others
    reached = (ends ^ (ends - 1)) & ray
    up = where_nonzero(reached & own, reached)

    # Downwards, erase everything from that first cell on.
    ray = load(_RAYS, 8 * square + 4, 4)
    ends = ray & ~others
    beyond = ends >> step
    beyond |= beyond >> step
    beyond |= beyond >> (step << 1)
    beyond |= beyond >> (step << 2)
    reached = ray & ~beyond
    return or_lanes(up | where_nonzero(reached & own, reached)) & opponent


@kernel(inline=True)
def count_last_flips(mover: int, square: int) -> int:
    """Count what the mover flips on the only empty square."""
    x = square & 7
    y = square >> 3 & 7
    count: int = _ROW_FLIPS[x, mover >> (8 * y) & 255]
    count += _ROW_FLIPS[y, shift_right((mover >> x & _FILE_A) * _FILE_A_TO_TOP_BYTE, 56)]
    count += _ROW_FLIPS[x, shift_right((mover & _DIAGONALS[square & 63, 0]) * _FILE_A, 56)]
    count += _ROW_FLIPS[x, shift_right((mover & _DIAGONALS[square & 63, 1]) * _FILE_A, 56)]
    return int(count)


@kernel(inline=True)
def final_margin(mover: int, opponent: int) -> int:
    """Score a finished game for the mover, with the empty squares going to the winner."""
    own = popcount(mover)
    others = popcount(opponent)
    if own == others:
        return 0
    return 64 - 2 * others if own > others else 2 * own - 64


@kernel(inline=True)
def count_stable(discs: int, empty: int, enough: int) -> int:
    """Count discs that can never be flipped, stopping at ``enough``. Some may be missed."""
    step = load(_STEPS, 0, 4)

    # A disc is safe along a line that is full, or at its end.
    up = _lanes(empty)
    down = up
    can_rise = load(_HAS_HIGHER, 0, 4)
    stride = step
    for _ in range(3):
        up |= (up & can_rise) << stride
        down |= (down >> stride) & can_rise
        can_rise &= can_rise >> stride
        stride = stride << 1
    safe = ~((up | down) & load(_INNER, 0, 4))

    # So is one beside a stable disc of its own colour.
    stable = and_lanes(safe) & discs
    before = 0
    while stable != before and popcount(stable) < enough:
        before = stable
        anchors = _lanes(stable)
        stable = and_lanes(safe | (anchors << step) | (anchors >> step)) & discs
    return popcount(stable)
