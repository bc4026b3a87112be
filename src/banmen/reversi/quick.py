"""The quick analyser: a short search in plain Python, for the browser and for machines without Numba."""

from banmen.core.analysis import Candidate, Search
from banmen.core.limits import Stop
from banmen.reversi.analyser import ReversiAnalyser
from banmen.reversi.bitboard import SQUARE_NAMES, SQUARES, final_margin, flips, legal_squares, squares
from banmen.reversi.quick_evaluation import CORNERS, evaluate
from banmen.reversi.rules import PASS, Game

EXACT_EMPTIES = 11
_FIRST_DEPTH, _THOROUGH_DEPTH = 4, 5
_EFFORTS = ((2, 6), (4, 9), (5, EXACT_EMPTIES))  # the depth, and the empties from which it solves
_TO_THE_END = 64
_INFINITY = 65.0
_SORTED_EMPTIES = 5  # Closer to the end, sorting the moves costs more than it saves.

_Line = tuple[str, ...]


class QuickAnalyser(ReversiAnalyser):
    quick = True

    def search(self, game: Game, effort: int, stop: Stop) -> Search:
        depth, empties = _depth(game, *_EFFORTS[min(effort, len(_EFFORTS) - 1)]), game.position.cells.count("-")
        candidates = sorted((_value(game, move, depth, stop) for move in game.legal_moves()), key=lambda c: -c.value)
        final = depth == _TO_THE_END or effort >= len(_EFFORTS) - 1
        return Search(candidates, self._for_black(game, candidates[0].value), min(depth, empties), final)

    def _weigh(
        self, game: Game, move: str, hindsight: Candidate | None, thorough: bool, stop: Stop
    ) -> tuple[Candidate, Candidate]:
        depth = _depth(game, _THOROUGH_DEPTH if thorough else _FIRST_DEPTH, EXACT_EMPTIES)
        solving = depth == _TO_THE_END
        played = hindsight if solving and hindsight and hindsight.exact else _value(game, move, depth, stop)
        # Only a better move is of interest, which makes the search much narrower.
        value, line = _search(game.position.mover, game.position.opponent, depth, played.value + 0.01, _INFINITY, stop)
        return Candidate(line[0], round(value, 2), solving, line) if line else played, played


def _depth(game: Game, depth: int, exact_empties: int) -> int:
    return _TO_THE_END if game.position.cells.count("-") <= exact_empties else depth


def _value(game: Game, move: str, depth: int, stop: Stop) -> Candidate:
    mover, opponent = game.position.mover, game.position.opponent
    if move != PASS:
        flipped = flips(mover, opponent, SQUARES[move])
        mover, opponent = mover | flipped | 1 << SQUARES[move], opponent ^ flipped
    value, line = _search(opponent, mover, depth - (move != PASS), -_INFINITY, _INFINITY, stop)
    return Candidate(move, round(0.0 - value, 2), depth == _TO_THE_END, (move, *line))


def _search(mover: int, opponent: int, depth: int, alpha: float, beta: float, stop: Stop) -> tuple[float, _Line]:
    """Alpha-beta. The line is empty unless the value is above `alpha`."""
    legal = legal_squares(mover, opponent)
    if not legal:
        if not legal_squares(opponent, mover):
            return final_margin(mover, opponent), ()
        value, line = _search(opponent, mover, depth, -beta, -alpha, stop)
        return -value, (PASS, *line) if -value > alpha else ()
    if depth == 0 or stop.is_set():
        return evaluate(mover, opponent, legal), ()

    children = []
    for square in (*squares(legal & CORNERS), *squares(legal & ~CORNERS)):
        flipped = flips(mover, opponent, square)
        children.append((opponent ^ flipped, mover | flipped | 1 << square, square))
    if depth > 1 and 64 - (mover | opponent).bit_count() >= _SORTED_EMPTIES:
        children.sort(key=_replies if depth > _THOROUGH_DEPTH else _promise)
    best: _Line = ()
    for next_mover, next_opponent, square in children:
        value, line = _search(next_mover, next_opponent, depth - 1, -beta, -alpha, stop)
        if -value > alpha:
            alpha, best = -value, (SQUARE_NAMES[square], *line)
            if alpha >= beta:
                break
    return alpha, best


def _replies(child: tuple[int, int, int]) -> int:
    return legal_squares(child[0], child[1]).bit_count()


def _promise(child: tuple[int, int, int]) -> float:
    legal = legal_squares(child[0], child[1])
    return evaluate(child[0], child[1], legal) if legal else -_INFINITY
