"""The memory and the threads behind an engine, and one call of the search on them."""

import concurrent.futures
import functools
import math
import threading
import time
from dataclasses import dataclass

import numpy as np

from banmen.core.limits import Limit, Stop
from banmen.native.bits import to_signed
from banmen.native.memory import address_of, aligned_zeros
from banmen.reversi.engine.probcut import margins
from banmen.reversi.engine.search import search_root
from banmen.reversi.engine.sharing import CLAIMS_PER_THREAD
from banmen.reversi.engine.state import NO_MOVE, SOLVED, Searcher
from banmen.reversi.engine.table import BUCKET_WORDS, GENERATIONS
from banmen.reversi.engine.weights import Model
from banmen.reversi.position import Position

_Question = tuple[int, int, int, int, int, int]  # the arguments of ``search_root``

_ENDLESS = 2**62
_NODES_IN_PLACE = 50_000  # A few milliseconds: too little to be worth waking a thread for.
_WAKE_S = 0.25  # On Windows, Ctrl-C does not interrupt a wait.


@dataclass(frozen=True)
class Result:
    """What one call found. If it was cut short, ``score`` is None and ``line`` is just the best move so far."""

    score: int | None
    line: list[int]


class Team:
    """Searchers that share a hash table.

    The calling thread only waits while they work, so it can keep time and take Ctrl-C.
    """

    def __init__(self, model: Model, threads: int, hash_mb: int) -> None:
        buckets = 1 << (hash_mb * 2**20 // (8 * BUCKET_WORDS)).bit_length() - 1
        self._vectors, self._heads = model.packed_vectors, model.packed_heads
        self._margins = functools.cache(functools.partial(margins, model.error_fit))
        self._table = aligned_zeros(buckets * BUCKET_WORDS, np.int64)
        self._claims = aligned_zeros(threads * CLAIMS_PER_THREAD, np.int64)
        self._halt = aligned_zeros(1, np.uint8)
        self._generation = 0
        self.searchers = [Searcher.zeros() for _ in range(threads)]
        for thread, searcher in enumerate(self.searchers):
            searcher.vectors_address = address_of(self._vectors)
            searcher.heads_address = address_of(self._heads)
            searcher.table_address = address_of(self._table)
            searcher.table_mask = buckets - 1
            searcher.claims_address = address_of(self._claims)
            searcher.halt_address = address_of(self._halt)
            searcher.thread, searcher.threads = thread, threads
        self.age_table(forget=True)
        self.set_limit(Limit(), None, 0)

    @property
    def nodes(self) -> int:
        """How many positions have been visited since ``start``."""
        return sum(int(searcher.nodes) for searcher in self.searchers)

    def start(self, *, forget: bool) -> None:
        """Begin on a new position. With ``forget``, earlier searches have no effect on this one."""
        self.age_table(forget=forget)
        for searcher in self.searchers:
            searcher.nodes = 0
            if forget:
                searcher.small_table.fill(0)
                searcher.frames["killer"] = 0

    def age_table(self, *, forget: bool) -> None:
        """Let the table's entries give way to new ones; with ``forget``, hide them too."""
        self._generation += 1
        if self._generation == GENERATIONS:
            self._table.fill(0)
            self._generation, forget = 1, True
        for searcher in self.searchers:
            searcher.generation = self._generation
            if forget:
                searcher.first_generation = self._generation

    def set_limit(self, limit: Limit, stop: Stop | None, started: float) -> None:
        """Bound the calls that follow by nodes, by a signal and by the time since ``started``."""
        self._deadline = started + (limit.seconds or math.inf)
        self._node_limit = int(min(limit.nodes or _ENDLESS, _ENDLESS))
        self._stop = np.frombuffer((stop or Stop()).buffer, np.uint8)
        for searcher in self.searchers:
            searcher.stop_address = address_of(self._stop)
            searcher.node_limit = self._node_limit

    def set_pruning(self, midgame: float, endgame: float) -> None:
        """Set how many standard errors ProbCut asks for, short of the end and in searches that reach it."""
        for searcher in self.searchers:
            searcher.margins[:] = self._margins(midgame, endgame)
            searcher.solving_draft = SOLVED + int(min(10 * endgame, 63))

    def search(self, position: Position, moves: int, first: int, window: tuple[int, int], depth: int) -> Result:
        """Search some of the legal moves, starting with ``first`` unless that is ``NO_MOVE``."""
        if time.monotonic() >= self._deadline:
            return Result(None, [first])
        question = (to_signed(position.mover), to_signed(position.opponent), to_signed(moves), *window, depth)
        leader = self.searchers[0]
        leader.root_move = first
        if self.nodes < _NODES_IN_PLACE:
            leader.node_limit = min(self._node_limit, _NODES_IN_PLACE)
            self._halt[0] = 0
            result = self._run(leader, question)
            if result.score is not None:
                return result

        share = (self._node_limit - self.nodes) // len(self.searchers)
        for searcher in self.searchers:
            searcher.root_move = leader.root_move
            searcher.node_limit = searcher.nodes + share
        self._halt[0] = 0
        running: list[concurrent.futures.Future[Result]] = []
        try:
            running.extend(self._launch(searcher, question) for searcher in self.searchers)
            while (left := self._deadline - time.monotonic()) > 0:
                if not concurrent.futures.wait(running, min(left, _WAKE_S)).not_done:
                    break
        finally:
            self._halt[0] = 1
            concurrent.futures.wait(running)
        # Take a thread that finished, or else one that has found a better move than the first.
        results = (run.result() for run in running)
        return max(results, key=lambda result: (result.score is not None, result.line[0] != first))

    def _launch(self, searcher: Searcher, question: _Question) -> concurrent.futures.Future[Result]:
        """Run on a new thread. An executor would refuse the work once the program's main thread has ended."""
        future: concurrent.futures.Future[Result] = concurrent.futures.Future()

        def work() -> None:
            try:
                future.set_result(self._run(searcher, question))
            except Exception as error:
                future.set_exception(error)

        threading.Thread(target=work, name="reversi-search", daemon=True).start()
        return future

    def _run(self, searcher: Searcher, question: _Question) -> Result:
        score = search_root(searcher, *question)
        self._halt[0] = 1
        if searcher.unwind:
            return Result(None, [int(searcher.root_move)])
        line = searcher.frames[searcher.root_empties].line.tolist()
        return Result(score, line[: line.index(NO_MOVE)] or [int(searcher.root_move)])
