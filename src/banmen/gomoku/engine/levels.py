"""Gomoku's computer levels 4 to 8."""

import functools
import random
from dataclasses import dataclass

from banmen.core.analysis import log_odds
from banmen.core.levels import whole_level
from banmen.core.limits import Limit, Stop
from banmen.gomoku.engine import opening_play
from banmen.gomoku.engine.engine import Engine
from banmen.gomoku.official_play import must_pass
from banmen.gomoku.openings.protocol import PASS
from banmen.gomoku.rules import Game

__all__ = ["LEVELS", "choose_move", "warm_up"]

FULL_STRENGTH = 8
FULL_STRENGTH_LIMIT = Limit(seconds=1.0)


@dataclass(frozen=True)
class _Level:
    limit: Limit
    moves: int
    """How many of the best moves it considers."""
    noise: float
    """The spread of its misjudgement of each, in the logarithm of the odds of winning."""


_LEVELS = {
    4: _Level(Limit(depth=2), 5, 0.55),
    5: _Level(Limit(nodes=3_000), 4, 0.27),
    6: _Level(Limit(nodes=12_000), 3, 0.15),
    7: _Level(Limit(nodes=100_000), 2, 0.04),
}
LEVELS = (*_LEVELS, FULL_STRENGTH)

_VARIED_OPENING = 3  # For so many stones full strength plays as the level below, or every game would be the same.


@functools.cache
def _engine(*, full_strength: bool) -> Engine:
    return Engine(hash_mb=32, repeatable=False) if full_strength else Engine(hash_mb=4)


def warm_up() -> None:
    """Compile the engine, or load it from the cache. If several processes ask at once, one compiles."""
    _engine(full_strength=False).analyse(Game(), Limit(depth=1))


def choose_move(game: Game, level: float, rng: random.Random, stop: Stop | None = None) -> str:
    """A legal move for the side to move, also in an opening. Below level 8, the same `rng` state gives the same move.

    Those levels see less far, and misjudge each move a little, so their errors are plausible moves.
    They try just as hard when behind, and never give away a result that they can see.
    """
    level = whole_level(level, LEVELS, rng)
    if game.outcome is not None:
        game = game.resumed()
    if must_pass(game):
        return PASS
    if level == FULL_STRENGTH:
        if (step := game.opening_step) is not None:
            return opening_play.choose_move(_engine(full_strength=True), game, step, FULL_STRENGTH_LIMIT, rng, stop)
        if game.size**2 - "".join(game.board).count(".") >= _VARIED_OPENING:
            return _engine(full_strength=True).choose(game, FULL_STRENGTH_LIMIT, stop=stop).best.move
        level -= 1

    engine, style = _engine(full_strength=False), _LEVELS[level]
    if (step := game.opening_step) is not None:
        return opening_play.choose_move(engine, game, step, style.limit, rng, stop)
    values = engine.analyse(game, style.limit, moves=style.moves, stop=stop).moves
    if values[0].exact:
        return values[0].move
    unproven = [value for value in values if not value.exact]
    return max(unproven, key=lambda value: log_odds(value.win_chance) + rng.gauss(0, style.noise)).move
