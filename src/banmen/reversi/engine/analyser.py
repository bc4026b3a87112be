"""The coach's analyser, with the engine as its search."""

import functools
from dataclasses import replace

from banmen.core.analysis import Candidate, Search
from banmen.core.limits import Limit, Stop
from banmen.reversi.analyser import ReversiAnalyser
from banmen.reversi.engine.analysis import MoveValue
from banmen.reversi.engine.engine import Engine
from banmen.reversi.rules import Game

EXACT_EMPTIES = 20
_FIRST, _THOROUGH = Limit(depth=16, nodes=1_000_000), Limit(depth=20, nodes=2_000_000)
_EFFORT_SECONDS = (0.03, 0.2, 0.8, 2.5)


@functools.cache
def _engine() -> Engine:
    return Engine(hash_mb=16)


class EngineAnalyser(ReversiAnalyser):
    def __init__(self) -> None:
        self._engine = _engine()

    def search(self, game: Game, effort: int, stop: Stop) -> Search:
        last = len(_EFFORT_SECONDS) - 1
        analysis = self._engine.analyse(game, Limit(seconds=_EFFORT_SECONDS[min(effort, last)]), stop=stop)
        standing, depth = self._for_black(game, analysis.best.score), min(value.depth for value in analysis.moves)
        return Search([*map(_candidate, analysis.moves)], standing, depth, analysis.exact or effort >= last)

    def _weigh(
        self, game: Game, move: str, hindsight: Candidate | None, thorough: bool, stop: Stop
    ) -> tuple[Candidate, Candidate]:
        solving = game.position.cells.count("-") <= EXACT_EMPTIES
        limit = Limit() if solving else _THOROUGH if thorough else _FIRST
        found = self._engine.analyse(game, limit, moves=1, stop=stop).best
        best = _candidate(found)
        if best.move == move:
            return best, best
        if solving and hindsight is not None and hindsight.exact:
            return best, hindsight
        after = game.copy()
        after.play(move)
        if (margin := self.standing(after)) is not None:
            return best, Candidate(move, self._for_black(game, margin), True, (move,))
        limit = limit if solving else replace(limit, depth=max(1, found.depth - 1))
        return best, self._hindsight(move, _candidate(self._engine.analyse(after, limit, moves=1, stop=stop).best))


def _candidate(value: MoveValue) -> Candidate:
    return Candidate(value.move, round(value.score, 2), value.exact, value.line)
