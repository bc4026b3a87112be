"""The engine as a library."""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from banmen.core.engines import checked_resources, loading_engine
from banmen.core.errors import IllegalMoveError, SettingsError
from banmen.core.limits import Limit, Stop
from banmen.core.settings import whole_number
from banmen.reversi.bitboard import FULL, legal_squares
from banmen.reversi.engine.analysis import Analysis, MoveValue
from banmen.reversi.position import Position
from banmen.reversi.rules import PASS, Game

__all__ = ["Engine"]

Progress = Callable[[Analysis], object]

# The next search takes about as long as all before it, so `choose` begins none after a share of its time. That share is
# larger if the best move has changed within so many searches.
_SHARES_OF_TIME = ((2, 0.8), (5, 0.55))
_SETTLED_SHARE = 0.3


class Engine:
    """Searches Reversi positions. Making the first one loads the compiled code, or compiles it.

    `hash_mb` is rounded down to a power of two. A `repeatable` engine starts each search afresh, so
    that with one thread and no time limit the same call always gives the same result; otherwise it
    builds on its earlier searches, which is quicker along a game. `weights` is a file made by training.
    Calls from several threads take turns.

    >>> game = Game("--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X")
    >>> [(value.move, value.score, value.exact) for value in Engine().analyse(game, Limit(), moves=2).moves]
    [('g8', 18.0, True), ('h1', 12.0, True)]
    """

    def __init__(
        self, *, threads: int = 1, hash_mb: int = 64, repeatable: bool = True, weights: Path | None = None
    ) -> None:
        threads, hash_mb = checked_resources(threads, hash_mb)
        with loading_engine(hash_mb):  # Importing these compiles the kernels, which importing the package must not do.
            from banmen.reversi.engine.compiled import read_model
            from banmen.reversi.engine.deepening import deepen
            from banmen.reversi.engine.pool import SearchPool

            self._pool = SearchPool(read_model(weights), threads, hash_mb)
        self._deepen = deepen
        self._repeatable = repeatable
        self._turn = threading.Lock()

    def analyse(
        self,
        game: Game | Position,
        limit: Limit,
        *,
        moves: int | None = None,
        stop: Stop | None = None,
        progress: Progress | None = None,
    ) -> Analysis:
        """Give a score and a line for every legal move, or for just the best few `moves`.

        The search ends at the limit, when `stop` is set or when the scores are exact, and always looks
        at least one move ahead. `progress` gets each result on the way. Raises `IllegalMoveError` if
        the game is over.
        """
        count = 64 if moves is None else whole_number("moves", moves, 1, 64)
        return self._search(game, limit, count, stop, progress)

    def choose(
        self, game: Game | Position, limit: Limit, *, stop: Stop | None = None, progress: Progress | None = None
    ) -> Analysis:
        """Find the move to play. Unlike `analyse`, this saves time, most of all when the choice is clear."""
        return self._search(game, limit, 1, stop, progress, limit.seconds or math.inf)

    def solve(self, game: Game | Position, *, stop: Stop | None = None, progress: Progress | None = None) -> Analysis:
        """Find a best move and its exact score, however long that takes: about 2.5 times longer for each empty."""
        return self._search(game, Limit(), 1, stop, progress)

    def _search(
        self,
        game: Game | Position,
        limit: Limit,
        count: int,
        stop: Stop | None,
        progress: Progress | None,
        shared_s: float = math.inf,
    ) -> Analysis:
        position = game.position if isinstance(game, Game) else game
        mover, opponent = position.mover, position.opponent
        if mover & opponent or not 0 <= mover | opponent <= FULL:
            raise SettingsError("A position's two bitboards must have 64 bits and no square in common.")
        passing = not legal_squares(mover, opponent)
        if passing and not legal_squares(opponent, mover):
            raise IllegalMoveError("The game is over.", code="game-over")
        root = Position(opponent, mover, position.turn.opponent) if passing else position
        with self._turn:
            started = time.monotonic()
            self._pool.start(forget=self._repeatable)
            choices = []
            for values in self._deepen(self._pool, root, 1 if passing else count, limit, stop, started):
                found = tuple(map(_after_pass, values) if passing else values)
                analysis = Analysis(position.turn, found, self._pool.nodes, time.monotonic() - started)
                if progress:
                    progress(analysis)
                choices.append(analysis.best.move)
                if analysis.seconds > _share_of_time(choices) * shared_s:
                    break
        return analysis


def _share_of_time(choices: list[str]) -> float:
    return next((share for searches, share in _SHARES_OF_TIME if len(set(choices[-searches:])) > 1), _SETTLED_SHARE)


def _after_pass(reply: MoveValue) -> MoveValue:
    return replace(reply, move=PASS, score=0.0 - reply.score, line=(PASS, *reply.line))
