"""Iterative deepening: ever deeper searches, then ever surer ones to the end of the game."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from banmen.core.limits import Limit, Stop
from banmen.reversi.bitboard import SQUARE_NAMES, SQUARES, flips, legal_squares, squares
from banmen.reversi.engine.analysis import MoveValue
from banmen.reversi.engine.pool import SearchPool
from banmen.reversi.engine.state import DISC, INFINITY, NO_MOVE
from banmen.reversi.position import Position
from banmen.reversi.rules import PASS

MIDGAME_CAUTION = 1.2
"""The standard errors that ProbCut asks for in a search that stops short of the end."""

# The same for the searches to the end that come before the exact one, each with the least empties at which it is
# made: if only the exact result counts, and if the search may be cut short, when a likely result is worth having.
_ENDGAME_PASSES = ((0.9, 18, 16), (1.8, 22, 19), (2.8, 27, 22))
_LAST_MIDGAME_GAP = 10  # Any closer to the end, a search costs more than a hasty one that reaches it.
_MIDGAME_WINDOW = 3 * DISC
_SOLVED_IN_ANY_TIME = 14  # empties. That takes a few milliseconds, and a guess there costs whole discs.


@dataclass(frozen=True)
class _Step:
    depth: int
    caution: float = math.inf
    """The standard errors that ProbCut asks for, if the search reaches the end."""


def _empties(position: Position) -> int:
    return 64 - (position.mover | position.opponent).bit_count()


def _steps(empties: int, limit: Limit) -> list[_Step]:
    """Plan the searches. The first is too small to need a limit, so that there is always an answer."""
    if limit.depth is not None and limit.depth < empties:
        last = max(1, int(limit.depth))
        return [_Step(depth) for depth in (1, *range(2 + last % 2, last + 1, 2))]
    if limit.seconds is not None and limit.nodes is None and empties <= _SOLVED_IN_ANY_TIME:
        return [_Step(empties)]
    if limit.seconds is None and limit.nodes is None:  # Only the last search counts; the others just guide it.
        depths = range(2 + empties % 2, empties - _LAST_MIDGAME_GAP, 2)
        cautions = [caution for caution, least, _ in _ENDGAME_PASSES if empties >= least]
    else:
        depths = range(2, empties - _LAST_MIDGAME_GAP + 1)
        cautions = [caution for caution, _, least in _ENDGAME_PASSES if empties >= least]
    return [*map(_Step, (1, *depths)), *(_Step(empties, caution) for caution in (*cautions, math.inf))]


def deepen(
    pool: SearchPool, position: Position, count: int, limit: Limit, stop: Stop | None, started: float
) -> Iterator[list[MoveValue]]:
    """Yield ever better values of the ``count`` best moves of a position that has some, best first."""
    legal = legal_squares(position.mover, position.opponent)
    values: list[MoveValue] = []
    pool.set_limit(Limit(), None, started)
    for step in _steps(_empties(position), limit):
        pool.set_pruning(MIDGAME_CAUTION, step.caution)
        if count >= legal.bit_count() > 1:
            values, finished = _value_each(pool, position, legal, step, values)
        else:
            values, finished = _value_best(pool, position, legal, step, values, min(count, legal.bit_count()))
        values.sort(key=lambda value: -value.score)
        yield values
        if not finished or all(value.exact for value in values):
            return
        pool.set_limit(limit, stop, started)


def _value_each(
    pool: SearchPool, position: Position, legal: int, step: _Step, earlier: list[MoveValue]
) -> tuple[list[MoveValue], bool]:
    """Search every move on its own. If that is cut short, the rest keep their earlier values."""
    values: list[MoveValue] = []
    known = {SQUARES[value.move]: value for value in earlier}
    for square in known or squares(legal):
        value, finished = _search(pool, position, 1 << square, step, known.get(square))
        if not finished:
            return values + earlier[len(values) :], False
        values.append(value)
    return values, True


def _value_best(
    pool: SearchPool, position: Position, legal: int, step: _Step, earlier: list[MoveValue], count: int
) -> tuple[list[MoveValue], bool]:
    """Find the best move, then the best of the rest, and so on."""
    values: list[MoveValue] = []
    while len(values) < count:
        waiting = [value for value in earlier if legal >> SQUARES[value.move] & 1]
        value, finished = _search(pool, position, legal, step, waiting[0] if waiting else None)
        values.append(value)
        if not finished:
            return [*values, *(other for other in waiting if other.move != value.move)][:count], False
        legal ^= 1 << SQUARES[value.move]
    return values, True


def _search(
    pool: SearchPool, position: Position, moves: int, step: _Step, earlier: MoveValue | None
) -> tuple[MoveValue, bool]:
    """Search with a narrow window round the earlier score, and move the window until the score is inside."""
    solving = step.depth == _empties(position)
    grain = 2 * DISC if solving else 1
    first = SQUARES[earlier.move] if earlier else NO_MOVE
    score = round(earlier.score * DISC / grain) * grain if earlier else 0
    width = 2 * INFINITY if earlier is None else 2 * DISC if solving else _MIDGAME_WINDOW
    alpha, beta = score - width, score + width
    reach = width
    rose = fell = False
    while True:
        alpha, beta = max(alpha, -INFINITY), min(beta, INFINITY)
        result = pool.search(position, moves, first, (alpha, beta), step.depth)
        first = result.line[0]
        if result.score is None:
            assert earlier is not None  # The first step has no limit.
            if SQUARE_NAMES[first] == earlier.move:
                return earlier, False
            # The deeper search has shown this move to be better, but not yet by how much.
            return replace(earlier, move=SQUARE_NAMES[first], exact=False, line=(SQUARE_NAMES[first],)), False
        score = result.score
        if alpha < score < beta:
            # No estimate reaches 64 discs, so a wipe-out is proven at any depth.
            exact = step.caution == math.inf if solving else abs(score) == 64 * DISC
            line = _with_passes(position, result.line)
            return MoveValue(line[0], score / DISC, exact, step.depth, line), True
        # Pruned searches can contradict each other. Once they have, the window only grows, so the loop ends.
        rose, fell = rose or score >= beta, fell or score <= alpha
        if (rose and fell) or not solving or step.caution != math.inf:
            reach *= 2
        if score >= beta:
            alpha, beta = alpha if fell else score - width, score + reach
        else:
            alpha, beta = score - reach, beta if rose else score + width


def _with_passes(position: Position, line: list[int]) -> tuple[str, ...]:
    mover, opponent = position.mover, position.opponent
    names = []
    for square in line:
        if not legal_squares(mover, opponent):
            names.append(PASS)
            mover, opponent = opponent, mover
        flipped = flips(mover, opponent, square)
        names.append(SQUARE_NAMES[square])
        mover, opponent = opponent ^ flipped, mover | flipped | 1 << square
    return tuple(names)
