"""The coach's analyser, with the engine as its search."""

import functools
from collections.abc import Iterator, Sequence

from banmen.core.analysis import Candidate, Finding, Search
from banmen.core.limits import Limit, Stop
from banmen.gomoku.analyser import GomokuAnalyser
from banmen.gomoku.engine import Engine, MoveValue
from banmen.gomoku.engine.opening_play import EngineJudge
from banmen.gomoku.rules import Game
from banmen.gomoku.scale import SUREST

_FIRST_NODES, _THOROUGH_NODES = 120_000, 400_000
_FIRST_PROOF_NODES, _THOROUGH_PROOF_NODES = 50_000, 250_000
_EFFORT_SECONDS = (0.03, 0.2, 0.8, 2.5)
_MOVES_SHOWN = 5
_FULL_EFFORT_MOVES = 30  # A longer game shares out the same effort, so that no review takes much longer.


@functools.cache
def _engine() -> Engine:
    return Engine(hash_mb=16)


class EngineAnalyser(GomokuAnalyser):
    def __init__(self) -> None:
        self._engine, self._share = _engine(), 1.0

    def findings(self, game: Game, found: Sequence[Finding], stop: Stop) -> Iterator[Finding]:
        self._share = _FULL_EFFORT_MOVES / max(game.ply, _FULL_EFFORT_MOVES)
        return super().findings(game, found, stop)

    def _search_stones(self, game: Game, effort: int, stop: Stop) -> Search:
        last = len(_EFFORT_SECONDS) - 1
        limit = Limit(seconds=_EFFORT_SECONDS[min(effort, last)])
        analysis = self._engine.analyse(game, limit, moves=_MOVES_SHOWN, stop=stop)
        standing, final = self._for_black(game, analysis.best.win_chance), analysis.exact or effort >= last
        return Search([*map(_candidate, analysis.moves)], standing, analysis.best.depth, final)

    def _judge(self, thorough: bool, stop: Stop) -> EngineJudge:
        return EngineJudge(self._engine, Limit(nodes=_THOROUGH_NODES if thorough else _FIRST_NODES), stop)

    def _weigh_stones(self, game: Game, move: str | None, thorough: bool, stop: Stop) -> tuple[Candidate, Candidate]:
        limit = Limit(nodes=round(self._share * (_THOROUGH_NODES if thorough else _FIRST_NODES)))
        best = _candidate(self._engine.analyse(game, limit, moves=1, stop=stop).best)
        if not best.exact:
            nodes = round(self._share * (_THOROUGH_PROOF_NODES if thorough else _FIRST_PROOF_NODES))
            proof = self._engine.prove(game, Limit(nodes=nodes), stop=stop)
            best = Candidate(proof.line[0], 1.0, True, proof.line, proof.wins_in) if proof.line else best
        if move is None or move == best.move:
            return best, best
        return best, _candidate(self._engine.analyse(game, limit, moves=1, among=[move], stop=stop).best)


def _candidate(value: MoveValue) -> Candidate:
    win_in = value.wins_in if value.loses_in is None else -value.loses_in
    chance = value.win_chance if value.exact else min(max(value.win_chance, 1 - SUREST), SUREST)
    return Candidate(value.move, round(chance, 3), value.exact, value.line, win_in)
