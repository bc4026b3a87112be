"""The network in the search: kept up to date move by move, it gives a score and the merit of each move.

``weights`` describes it. ``Searcher.sums`` lags one stone behind, since most positions are only scored: ``catch_up``
works out a position's changes, and ``exchange`` applies them once the search goes on from it.
"""

import numpy as np

from banmen.gomoku.engine.layout import (
    BASE_TASTE,
    BIASES,
    HIDDEN_BITS,
    INPUT_BITS,
    INPUTS,
    OUTPUT_BITS,
    OUTPUTS,
    SITUATIONS,
    TASTE_BITS,
    TASTES,
    TOTAL_BITS,
)
from banmen.gomoku.engine.shapes import THREAT_KINDS, THREAT_OF_TALLY
from banmen.gomoku.engine.state import HIDDEN, LANES, ODDS_UNIT, Frame, Searcher
from banmen.native.compiler import kernel
from banmen.native.memory import pointer
from banmen.native.simd import (
    Vector,
    load,
    maximum,
    multiply_pairs,
    narrow,
    repeat_pair,
    splat,
    store,
    sum_lanes,
    widen,
)

LARGEST_ESTIMATE = 12 * ODDS_UNIT


@kernel(inline=True)
def catch_up(searcher: Searcher, stones: int) -> None:
    """Work out a position's total, and put the sums that its last stone changed in ``spare``."""
    frame = searcher.frames[stones]
    vectors = pointer(searcher.vectors_address, np.int8)
    total = load(searcher.frames[max(stones - 1, 0)].total, 0, LANES)
    total -= maximum(load(searcher.sums, LANES * frame.move, LANES), 0)
    for index in range(frame.change_count):
        change = frame.changes[index]
        old = load(searcher.sums, LANES * (change & 0xFFFF), LANES)
        new = old + widen(load(vectors, LANES * (change >> 32), LANES), np.int16)
        new -= widen(load(vectors, LANES * (change >> 16 & 0xFFFF), LANES), np.int16)
        store(frame.spare, LANES * index, new)
        total += maximum(new, 0) - maximum(old, 0)
    store(frame.total, 0, total)


@kernel(inline=True)
def exchange(searcher: Searcher, frame: Frame) -> None:
    """Swap the sums that a position's last stone changed with those in ``spare``. A second call undoes the first."""
    for index in range(frame.change_count):
        start = LANES * (frame.changes[index] & 0xFFFF)
        held = load(searcher.sums, start, LANES)
        store(searcher.sums, start, load(frame.spare, LANES * index, LANES))
        store(frame.spare, LANES * index, held)


@kernel(inline=True)
def situation(frame: Frame, side: int) -> int:
    """Return which of the ``SITUATIONS`` the side to move is in."""
    return int(THREAT_KINDS * THREAT_OF_TALLY[frame.top[side]] + THREAT_OF_TALLY[frame.top[1 - side]])


@kernel(inline=True)
def evaluate(searcher: Searcher, frame: Frame, side: int) -> int:
    """Estimate the score of a position that has caught up, for the side to move."""
    head = pointer(searcher.heads_address + 2 * BIASES * side, np.int16)
    total = load(frame.total, 0, LANES)
    biases = HIDDEN * (SITUATIONS * side + situation(frame, side))
    sums = load(pointer(searcher.biases_address, np.int32), biases, HIDDEN)
    for pair in range(LANES // 2):
        sums += multiply_pairs(repeat_pair(total, pair, 64), load(head, INPUTS + 2 * HIDDEN * pair, 64))
    hidden = narrow(maximum(sums, 0) >> TOTAL_BITS + INPUT_BITS - HIDDEN_BITS, np.int16)
    store(frame.hidden, 0, hidden)
    score = sum_lanes(multiply_pairs(hidden, load(head, OUTPUTS, HIDDEN))) * ODDS_UNIT >> HIDDEN_BITS + OUTPUT_BITS
    return int(max(-LARGEST_ESTIMATE, min(score, LARGEST_ESTIMATE)))


@kernel(inline=True)
def taste_of(searcher: Searcher, frame: Frame, side: int) -> Vector:
    """Return what each lane of a point's sum is worth to a move in a position that has been evaluated."""
    head = pointer(searcher.heads_address + 2 * BIASES * side, np.int16)
    hidden = load(frame.hidden, 0, HIDDEN)
    sums = splat(0, np.int32, LANES)
    for pair in range(HIDDEN // 2):
        sums += multiply_pairs(repeat_pair(hidden, pair, 128), load(head, TASTES + 2 * LANES * pair, 128))
    taste: Vector = narrow(sums >> HIDDEN_BITS + OUTPUT_BITS - TASTE_BITS, np.int16) + load(head, BASE_TASTE, LANES)
    return taste
