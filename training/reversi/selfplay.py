"""Plays the engine against itself, and labels every position with a value to learn."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from banmen.native.bits import drop_lowest, fold_multiply, lowest_index, popcount
from banmen.native.compiler import kernel
from banmen.reversi.engine.board import final_margin, flips, legal_moves
from banmen.reversi.engine.pool import SearchPool
from banmen.reversi.engine.search import search_root
from banmen.reversi.engine.state import DISC, INFINITY, NO_MOVE, Searcher
from banmen.reversi.engine.weights import Model

SAMPLE = np.dtype([("mover", np.int64), ("opponent", np.int64), ("value", np.int64)])
"""A position, and the mover's expected margin in the search's units."""

_BLACK, _WHITE = 0x0000000810000000, 0x0000001008000000
_MOST_SAMPLES = 120  # A game has 60 moves, each of which may follow a pass.
# A search spends its time after bad moves, so the games need some too. The percentage of random moves is the first of
# these, plus the second for each disc of the mover's lead.
_RANDOM_PERCENTS = ((7, 0), (2, 2))
_PRUNING = 1.1


@dataclass(frozen=True)
class Round:
    """The games that one model plays."""

    games: int
    depth: int
    exact: int
    """With this many empties or fewer, positions are solved."""
    carry: float
    """TD(lambda)'s lambda: the share of a label that comes from the rest of the game, not from its own search."""
    close: bool = False
    """Whether mostly the side that leads errs. Close positions decide games, but a beginner learns more from others."""


@kernel(inline=True)
def _random_move(moves: int, dice: int) -> int:
    for _ in range((dice >> 32 & 0xFFFF) % popcount(moves)):
        moves = drop_lowest(moves)
    return lowest_index(moves)


@kernel
def search_value(searcher: Searcher, mover: int, opponent: int, guess: int, depth: int) -> int:
    """Search round a guess, and leave the best move in ``root_move``."""
    moves = legal_moves(mover, opponent)
    searcher.root_move = NO_MOVE
    width = 2 * DISC if depth == popcount(~(mover | opponent)) else 4 * DISC
    guess = (guess + DISC) // (2 * DISC) * 2 * DISC
    while True:
        alpha, beta = max(guess - width, -INFINITY), min(guess + width, INFINITY)
        guess = search_root(searcher, mover, opponent, moves, alpha, beta, depth)
        if alpha < guess < beta:
            return guess
        width *= 2


@kernel
def _play_game(
    searcher: Searcher, seed: int, depth: int, exact: int, carry: float, close: bool, samples: NDArray[np.int64]
) -> int:
    """Play a game from a random opening, write its samples and return how many there are."""
    mover, opponent = _BLACK, _WHITE
    opening = 4 + seed % 9
    least_percent, percent_a_disc = _RANDOM_PERCENTS[int(close)]
    count = value = 0
    strayed = np.int64(0)  # a bit for each number of empties at which the move was random
    while True:
        moves = legal_moves(mover, opponent)
        if not moves | legal_moves(opponent, mover):
            break
        empties = popcount(~(mover | opponent))
        seed += 0x2545F4914F6CDD1D
        dice = fold_multiply(seed, seed ^ 0x1B03738712FAD5C9)
        square = _random_move(moves, dice) if moves else NO_MOVE
        in_opening = 60 - empties < opening
        if not in_opening or (moves and dice & 3 == 0):
            if moves:
                value = search_value(
                    searcher, mover, opponent, value, empties if empties <= exact else min(depth, empties)
                )
                percent = least_percent + percent_a_disc * max(0, value) // DISC
                if in_opening or (dice & 0xFFFF) % 100 < percent:
                    strayed |= 1 << empties
                else:
                    square = searcher.root_move
            samples[3 * count], samples[3 * count + 1], samples[3 * count + 2] = mover, opponent, value
            count += 1
        if moves:
            flipped = flips(mover, opponent, square)
            mover, opponent = mover | flipped | 1 << square, opponent ^ flipped
        mover, opponent, value = opponent, mover, -value

    # From the end backwards, blend each value with what the game went on to show.
    later = float(DISC * final_margin(mover, opponent))
    for index in range(count - 1, -1, -1):
        mover, opponent, value = samples[3 * index], samples[3 * index + 1], samples[3 * index + 2]
        empties = popcount(~(mover | opponent))
        if not legal_moves(mover, opponent):
            later = -later
        elif strayed >> empties & 1 or empties <= exact:
            later = float(value)
        else:
            later = (1 - carry) * value - carry * later
        samples[3 * index + 2] = round(later)
    return count


def play(model: Model, plan: Round, seed: int) -> NDArray[np.void]:
    """Play a round's games and return their samples."""
    pool = SearchPool(model, threads=1, hash_mb=1)
    pool.set_pruning(_PRUNING, math.inf)
    (searcher,) = pool.searchers
    samples = np.empty(plan.games * _MOST_SAMPLES, SAMPLE)
    count = 0
    for dice in np.random.default_rng(seed).integers(2**62, size=plan.games).tolist():
        pool.age_table(forget=True)
        room = samples[count:].view(np.int64)
        count += _play_game(searcher, dice, plan.depth, plan.exact, plan.carry, plan.close, room)
    return samples[:count].copy()
