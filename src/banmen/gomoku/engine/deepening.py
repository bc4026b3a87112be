"""Iterative deepening for the best few moves, with searches for a win by threats between the steps."""

from collections.abc import Iterator
from typing import NamedTuple

from banmen.gomoku.engine.prover import Prover
from banmen.gomoku.engine.search_board import SearchBoard, members
from banmen.gomoku.engine.state import INFINITY, NO_MOVE, PROVEN, WIN

DEEPEST = 100

_WINDOW = 30
_HUNT_SHARE = 0.08  # of the nodes
_LEAST_HUNT_NODES = 400
# The prover's share of the nodes, from so many on. It has none in the short searches of the levels below full strength,
# and little in a review's, which asks it separately.
_PROVER_SHARES = ((1_000_000, 0.45), (420_000, 0.2), (110_000, 0.01))
_POLISH_STEPS = 4  # Once all is proven, so many more steps look for a quicker win or a longer defence,
_POLISH_NODES = 20_000  # or as many as fit in these nodes and as many again as the proof took.
_PLAY_OUT_NODES = 30_000


class Line(NamedTuple):
    score: int
    depth: int
    points: tuple[int, ...]

    @property
    def proven(self) -> bool:
        return abs(self.score) >= PROVEN


def first_lines(board: SearchBoard, side: int, moves: int, count: int) -> list[Line]:
    """Value the ``count`` best of some legal moves, none of them a five, at a depth of one."""
    return _step(board, side, moves, count, 1, [])[0]


def deepen(
    board: SearchBoard,
    side: int,
    moves: int,
    lines: list[Line],
    depths: range,
    *,
    hasty: bool,
    prover: Prover | None = None,
) -> Iterator[list[Line]]:
    """Yield ever better versions of ``first_lines``, until the board's limit or the last depth.

    A ``hasty`` search for one line also ends once all the other moves are found to lose.
    """
    hunt = _Hunt(board, side, moves)
    steps_left, last_node = len(depths), board.node_limit
    for depth in depths:
        if all(line.proven for line in lines):
            steps_left = min(steps_left, _POLISH_STEPS)
            board.node_limit = last_node = min(last_node, 2 * board.nodes + _POLISH_NODES)
        else:
            lines = hunt.improve(lines, depth)
            if prover is not None:
                lines = _with_proof(board, prover, moves, lines, depth)
        lines, finished = _step(board, side, moves, len(lines), depth, lines)
        yield lines
        steps_left -= 1
        if not finished or not steps_left or (hasty and not lines[0].proven and board.survivors == 1):
            return


def _step(
    board: SearchBoard, side: int, moves: int, count: int, depth: int, earlier: list[Line]
) -> tuple[list[Line], bool]:
    """Find the best move, then the best of the rest, and so on. If that is cut short, the rest keep their values."""
    lines: list[Line] = []
    finished = True
    each = count >= moves.bit_count()
    while finished and moves and len(lines) < count:
        known = next((line for line in earlier if moves >> line.points[0] & 1), None)
        searched = (1 << known.points[0] if known else moves & -moves) if each else moves
        line, finished = _best_line(board, side, searched, depth, known)
        if line:
            lines.append(line)
            moves ^= 1 << line.points[0]
    lines += [line for line in earlier if moves >> line.points[0] & 1][: count - len(lines)]
    return sorted(lines, key=lambda line: -line.score), finished


def _best_line(board: SearchBoard, side: int, moves: int, depth: int, known: Line | None) -> tuple[Line | None, bool]:
    """Search with a narrow window round the earlier score, and widen it until the score is inside."""
    if known and known.score >= PROVEN:  # Only a quicker win is of interest.
        found = board.search(side, moves, known.points[0], (known.score, INFINITY), depth)
        return Line(found.score, depth, found.line) if found.line else known, found.finished
    width = _WINDOW if known and depth > 3 and not known.proven else 2 * INFINITY
    centre = known.score if known else 0
    alpha, beta = centre - width, centre + width
    while True:
        alpha, beta = alpha if alpha > -PROVEN else -INFINITY, beta if beta < PROVEN else INFINITY
        found = board.search(side, moves, known.points[0] if known else NO_MOVE, (alpha, beta), depth)
        # Cut short just after the first move was found to lose, the search has yet to find a better one.
        if found.line and (found.finished or found.score > -PROVEN):
            known = Line(found.score, depth, found.line)
        if not found.finished or alpha < found.score < beta or found.score >= PROVEN:
            return known, found.finished
        width *= 2
        alpha, beta = (found.score - width, beta) if found.score <= alpha else (alpha, found.score + width)


class _Hunt:
    """The search for a win by threes, which has its own depth and a share of the nodes."""

    def __init__(self, board: SearchBoard, side: int, moves: int) -> None:
        self._board, self._side, self._moves = board, side, moves
        self._depth = 4
        self._spent = 0

    def improve(self, lines: list[Line], depth: int) -> list[Line]:
        """Put any win that it finds in its place among the lines."""
        board = self._board
        while self._depth < DEEPEST and (budget := int(_HUNT_SHARE * board.nodes) - self._spent) >= _LEAST_HUNT_NODES:
            moves, before = _not_won(self._moves, lines), board.nodes
            found = board.search(self._side, moves, NO_MOVE, (PROVEN - 1, PROVEN), self._depth, hunt_nodes=budget)
            self._spent += board.nodes - before
            if found.line:
                return _with_win(lines, Line(found.score, depth, found.line[:1]))
            if not found.finished:
                break
            self._depth += 2
        return lines


def _with_proof(board: SearchBoard, prover: Prover, moves: int, lines: list[Line], depth: int) -> list[Line]:
    share = next((share for nodes, share in _PROVER_SHARES if board.nodes >= nodes), 0)
    budget = int(share / (1 - share) * (board.nodes - prover.nodes)) - prover.nodes
    if budget > 0 and (points := prover.find_win(_not_won(moves, lines), budget)):
        return _with_win(lines, Line(WIN - len(board.stones) - len(points), depth, points[:-1]))
    return lines


def _not_won(moves: int, lines: list[Line]) -> int:
    return moves & ~sum(1 << line.points[0] for line in lines if line.score >= PROVEN)


def _with_win(lines: list[Line], win: Line) -> list[Line]:
    others = [line for line in lines if line.points[0] != win.points[0]]
    return sorted([win, *others], key=lambda line: -line.score)[: len(lines)]


def played_out(board: SearchBoard, side: int, line: Line) -> Line:
    """Carry a won or lost line on to its five, as far as a short search can follow it."""
    if not line.proven:
        return line
    start = len(board.stones)
    winner = side if line.score > 0 else 1 - side
    board.node_limit = board.nodes + _PLAY_OUT_NODES
    for index, point in enumerate(line.points):
        board.push(point, side ^ index & 1)
    mover, five = side ^ len(line.points) & 1, 0
    while (moves := board.sensible_moves(mover)) and not (five := board.fives(mover)):
        move = _move_within(
            board, mover, moves, (abs(line.score), INFINITY) if mover == winner else (-INFINITY, -PROVEN)
        )
        if move is None:
            break
        board.push(move, mover)
        mover = 1 - mover
    points = [point for point, _ in board.stones[start:]] + list(members(five))[:1]
    board.set_up(board.stones[:start])
    return line._replace(points=tuple(points))


def _move_within(board: SearchBoard, side: int, moves: int, scores: tuple[int, int]) -> int | None:
    """Search ever deeper until the best score is among those that are known to be right."""
    for depth in range(1, DEEPEST):
        found = board.search(side, moves, NO_MOVE, (max(scores[0] - 1, -INFINITY), INFINITY), depth)
        if not found.finished:
            break
        if found.line and found.score <= scores[1]:
            return found.line[0]
    return None
