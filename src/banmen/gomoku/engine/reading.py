"""Between a game and a ``SearchPool``: sets the position up, and turns the search's lines into values."""

import contextlib
import math
import time
from collections.abc import Generator, Iterable

from banmen.core.errors import IllegalMoveError, InvalidMoveError, SettingsError, quoted
from banmen.core.limits import Limit, Stop
from banmen.core.outcome import Color
from banmen.gomoku.engine.analysis import MoveValue, Proof, Verdict
from banmen.gomoku.engine.deepening import Line, played_out
from banmen.gomoku.engine.pool import Question, SearchPool
from banmen.gomoku.engine.prover import Prover
from banmen.gomoku.engine.search_board import members
from banmen.gomoku.engine.state import ODDS_UNIT, WIN
from banmen.gomoku.grid import grid_of
from banmen.gomoku.rules import Game

_SIDES = {"X": 0, "O": 1}
_GRACE_S = 0.01  # past the time limit, for carrying proven lines on to their fives


class Reading:
    """The search of one position."""

    def __init__(self, pool: SearchPool, game: Game, *, forget: bool) -> None:
        self._pool, self._board = pool, pool.boards[0]
        self._grid = grid_of(game.size)
        self._names = list(self._grid.points)
        self._points = {name: point for point, name in enumerate(self._names)}
        self._side = int(game.turn is Color.WHITE)
        cells, played = "".join(game.board), [self._points[name] for name in game.stones]
        given = sorted({point for point, cell in enumerate(cells) if cell in _SIDES}.difference(played))
        stones = [(point, _SIDES[cells[point]]) for point in given + played]
        self._stones = len(stones)
        pool.start(game.rule, game.size, stones, forget=forget)
        self._prover = Prover(self._board, pool.prover_memory, game)

    def moves(self, among: Iterable[str] | None) -> int:
        """Return the set of the named points, or of those that are worth a search."""
        if among is None:
            # On an empty board the network has nothing to go by.
            centre = self._points[self._grid.names[self._grid.centre]]
            return self._board.sensible_moves(self._side) if self._stones else 1 << centre
        moves, empty = 0, self._board.empty_points()
        for name in [among] if isinstance(among, str) else among:
            point = self._points.get(name.strip().lower()) if isinstance(name, str) else None
            if point is None:
                raise InvalidMoveError(f"{quoted(name)} is not a point of this board.")
            if not empty >> point & 1:
                raise IllegalMoveError(f"{self._names[point]} is occupied.", code="occupied")
            moves |= 1 << point
        if not moves:
            raise SettingsError("Give at least one point to choose among.")
        return moves

    def values(
        self, moves: int, count: int, limit: Limit, stop: Stop | None, started: float, *, only_the_move: bool
    ) -> Generator[tuple[MoveValue, ...], None, None]:
        """Yield ever better values of the ``count`` best of some moves, best first."""
        fives, fouls = self._board.fives(self._side) & moves, self._board.forbidden(self._side) & moves
        wins = [Line(WIN - self._stones - 1, 1, (point,)) for point in members(fives)]
        losses = [Line(self._stones - WIN, 1, (point,)) for point in members(fouls)]
        prover = None if only_the_move or self._board.fives(self._side) else self._prover
        question = Question(self._side, moves & ~fives & ~fouls, count - len(wins), only_the_move, prover)
        lines: list[Line] = []
        if question.moves and question.count > 0:
            with contextlib.closing(self._pool.search(question, limit, stop, started)) as search:
                for lines in search:
                    yield tuple(map(self._value, [*wins, *lines, *losses][:count]))
        if not lines or (not only_the_move and any(line.proven for line in lines)):
            last_moment = started + (limit.seconds or math.inf) + _GRACE_S
            for index, line in enumerate(lines):
                if time.monotonic() < last_moment and not (stop and stop.is_set()):
                    lines[index] = played_out(self._board, self._side, line)
            yield tuple(map(self._value, [*wins, *lines, *losses][:count]))

    def proof(self, among: Iterable[str] | None, limit: Limit, stop: Stop | None, started: float) -> Proof:
        moves = self._board.empty_points() if among is None else self.moves(among)
        moves &= ~self._board.forbidden(self._side)
        fives = self._board.fives(self._side)
        if fives and not fives & moves:
            raise SettingsError(f"{self._names[next(members(fives))]} makes five, so it must be among the points.")
        five = tuple(members(fives & moves))[:1]
        line = tuple(
            self._names[point] for point in five or self._pool.prove(self._prover, moves, limit, stop, started)
        )
        verdict = Verdict.PROVEN if line else Verdict.DISPROVEN if self._prover.has_disproven else Verdict.UNKNOWN
        return Proof(verdict, line, self._pool.nodes, time.monotonic() - started)

    def _value(self, line: Line) -> MoveValue:
        names = tuple(self._names[point] for point in line.points)
        if not line.proven:
            return MoveValue(names[0], 1 / (1 + math.exp(-line.score / ODDS_UNIT)), None, None, line.depth, names)
        turns = (WIN - abs(line.score) - self._stones + 1) // 2
        if line.score > 0:
            return MoveValue(names[0], 1.0, turns, None, line.depth, names)
        return MoveValue(names[0], 0.0, None, turns, line.depth, names)
