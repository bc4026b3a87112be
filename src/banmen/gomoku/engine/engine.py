"""The engine as a library."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from banmen.core.engines import checked_resources, loading_engine
from banmen.core.errors import IllegalMoveError, SettingsError
from banmen.core.limits import Limit, Stop
from banmen.core.settings import whole_number
from banmen.gomoku.engine.analysis import Analysis, Proof
from banmen.gomoku.grid import MAX_SIZE
from banmen.gomoku.rules import Game

__all__ = ["Engine"]

Progress = Callable[[Analysis], object]


class Engine:
    """Searches Gomoku and Renju positions. Making the first one loads the compiled code, or compiles it.

    `hash_mb` is rounded down to a power of two. A `repeatable` engine starts each search afresh, so
    that with one thread and no time limit the same call always gives the same result; otherwise it
    builds on its earlier searches, which is quicker along a game. `weights` is a file made by training.
    Calls from several threads take turns.

    >>> game = Game.from_moves("h8 a1 i8 a15 j9 o15 j10 o1".split())
    >>> best = Engine().analyse(game, Limit(nodes=10_000)).best
    >>> best.wins_in, len(best.line)
    (3, 5)
    """

    def __init__(
        self, *, threads: int = 1, hash_mb: int = 64, repeatable: bool = True, weights: Path | None = None
    ) -> None:
        threads, hash_mb = checked_resources(threads, hash_mb)
        with loading_engine(hash_mb):  # Importing these compiles the kernels, which importing the package must not do.
            from banmen.gomoku.engine.compiled import read_model
            from banmen.gomoku.engine.pool import SearchPool
            from banmen.gomoku.engine.reading import Reading

            self._pool = SearchPool(read_model(weights), threads, hash_mb)
        self._reading = Reading
        self._repeatable = repeatable
        self._turn = threading.Lock()

    def analyse(
        self,
        game: Game,
        limit: Limit,
        *,
        moves: int = 3,
        among: Iterable[str] | None = None,
        stop: Stop | None = None,
        progress: Progress | None = None,
    ) -> Analysis:
        """Give a value and a line for the best few `moves`. Against a four or a three there may be fewer.

        `among` names the empty points to consider, however poor; a forbidden one comes back as lost. The search ends
        at the limit, when `stop` is set or when all is proven, and always looks at least one move ahead. `progress`
        gets each result on the way. Raises `IllegalMoveError` if the game is over.
        """
        count = whole_number("moves", moves, 1, MAX_SIZE**2)
        return self._search(game, limit, count, among, stop, progress, only_the_move=False)

    def choose(
        self, game: Game, limit: Limit, *, stop: Stop | None = None, progress: Progress | None = None
    ) -> Analysis:
        """Find the stone to play. Unlike `analyse`, this answers as soon as only one move does not lose."""
        return self._search(game, limit, 1, None, stop, progress, only_the_move=True)

    def prove(self, game: Game, limit: Limit, *, among: Iterable[str] | None = None, stop: Stop | None = None) -> Proof:
        """Look only for a win by continuous threats, on one thread. The rules replay a win before it is called proven.

        A threat is a move after which its side could win by at most four fours if the other passed. The `limit` may
        have seconds and nodes, but no depth. `among` names the points at which the win may begin.
        """
        if limit.depth is not None:
            raise SettingsError("A proof has no depth. Limit it by seconds or nodes.")
        _check_in_play(game)
        with self._turn:
            started = time.monotonic()
            return self._reading(self._pool, game, forget=self._repeatable).proof(among, limit, stop, started)

    def _search(
        self,
        game: Game,
        limit: Limit,
        count: int,
        among: Iterable[str] | None,
        stop: Stop | None,
        progress: Progress | None,
        *,
        only_the_move: bool,
    ) -> Analysis:
        _check_in_play(game)
        with self._turn:
            started = time.monotonic()
            reading = self._reading(self._pool, game, forget=self._repeatable)
            results = reading.values(reading.moves(among), count, limit, stop, started, only_the_move=only_the_move)
            with contextlib.closing(results):
                for values in results:
                    analysis = Analysis(game.turn, values, self._pool.nodes, time.monotonic() - started)
                    if progress:
                        progress(analysis)
            return Analysis(game.turn, values, self._pool.nodes, time.monotonic() - started)


def _check_in_play(game: Game) -> None:
    if game.outcome is not None and game.resumed().outcome is not None:
        raise IllegalMoveError("The game is over.", code="game-over")
