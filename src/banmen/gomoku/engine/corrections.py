"""What a search learns about the network's errors, and adds to its later estimates.

The network misses a deep threat in the same way wherever the play goes on around it. So a position is described by
several *traits*, and each value of a trait keeps a running mean of what the search found beyond the estimate.
"""

import numpy as np

from banmen.gomoku.engine.board import points_making
from banmen.gomoku.engine.state import MAKES_FOUR, MAKES_THREE, PLY, POINTS, TRAIT_BITS, TRAITS, Frame, Searcher
from banmen.native.bits import fold_multiply, shift_right
from banmen.native.compiler import kernel
from banmen.native.simd import splat, store

_SCRAMBLER = 0x243F6A8885A308D3  # hexadecimal digits of pi
_FRACTION_BITS = 6
_LARGEST_ERROR = 250
_FULL_DEPTH = 8 * PLY  # A deeper search teaches no more.


@kernel(inline=True)
def _place_of(trait: int, side: int, value: int) -> int:
    return (2 * trait + side << TRAIT_BITS) + shift_right(value * _SCRAMBLER, 64 - TRAIT_BITS)


@kernel(inline=True)
def correction(searcher: Searcher, stones: int, side: int) -> int:
    """Note a position's traits in its frame, and return what to add to its estimate."""
    frame, own_move = searcher.frames[stones], searcher.frames[max(stones - 1, 0)].move
    own_threes = other_threes = fours = 0
    for word in range(searcher.words):
        own_threes = fold_multiply(own_threes + points_making(frame, side, MAKES_THREE, word), _SCRAMBLER)
        other_threes = fold_multiply(other_threes + points_making(frame, 1 - side, MAKES_THREE, word), _SCRAMBLER)
        both = points_making(frame, side, MAKES_FOUR, word) + 3 * points_making(frame, 1 - side, MAKES_FOUR, word)
        fours = fold_multiply(fours + both, _SCRAMBLER)
    frame.traits[0] = _place_of(0, side, frame.move)
    frame.traits[1] = _place_of(1, side, own_move)
    frame.traits[2] = _place_of(2, side, POINTS * frame.move + own_move)
    frame.traits[3] = _place_of(3, side, own_threes)
    frame.traits[4] = _place_of(4, side, other_threes)
    frame.traits[5] = _place_of(5, side, fours)
    total = 0
    for trait in range(TRAITS):
        total += searcher.errors[frame.traits[trait]]
    return searcher.tuning.correction_share * total // (100 << _FRACTION_BITS)


@kernel(inline=True)
def learn(searcher: Searcher, frame: Frame, error: int, depth: int) -> None:
    """Take in by how much a search to some depth exceeded the corrected estimate."""
    target = max(-_LARGEST_ERROR, min(error, _LARGEST_ERROR)) << _FRACTION_BITS
    rate = searcher.tuning.correction_rate * max(PLY, min(depth, _FULL_DEPTH)) // PLY
    for trait in range(TRAITS):
        held = searcher.errors[frame.traits[trait]]
        searcher.errors[frame.traits[trait]] = held + ((target - held) * rate + 512 >> 10)


@kernel(inline=True)
def forget_errors(searcher: Searcher) -> None:
    """What held before the last moves misleads more than it helps."""
    for start in range(0, 2 * TRAITS << TRAIT_BITS, 64):
        store(searcher.errors, start, splat(0, np.int16, 64))
