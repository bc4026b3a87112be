"""How the engine plays the Swap2 opening."""

import random
from dataclasses import replace

from banmen.core.limits import Limit, Stop
from banmen.core.outcome import Color
from banmen.gomoku import swap2_play
from banmen.gomoku.engine.engine import Engine
from banmen.gomoku.openings import CHOOSE_BLACK, CHOOSE_WHITE, PLACE_TWO, Swap2Step
from banmen.gomoku.rules import Game

_TOO_CLOSE_TO_CALL = 0.02
_SIEVES = ((3, 20), (6, 4))  # the depth of each quick search, and how many of the most even points it lets through


def choose_move(engine: Engine, game: Game, limit: Limit, rng: random.Random, stop: Stop | None = None) -> str:
    """The next move of a game whose `swap2_step` is not None."""
    step = game.swap2_step
    if step in (Swap2Step.OFFER, Swap2Step.CHOICE):
        lead = engine.analyse(game, limit, moves=1, stop=stop).win_chance_for(Color.BLACK) - 0.5
        if step is Swap2Step.OFFER and abs(lead) < _TOO_CLOSE_TO_CALL:
            return PLACE_TWO
        return CHOOSE_BLACK if lead > 0 else CHOOSE_WHITE
    if len(game.stones) not in (2, 4):
        return swap2_play.choose_move(game, rng)

    # Whoever places the stones gets the colour that the other leaves, so the last one should leave them level.
    def most_even(points: list[str], bound: Limit) -> list[str]:
        values = engine.analyse(game, bound, moves=len(points), among=points, stop=stop).moves
        return [value.move for value in sorted(values, key=lambda value: abs(value.win_chance - 0.5))]

    points, seconds = game.legal_moves(), limit.seconds and limit.seconds / (len(_SIEVES) + 1)
    for depth, kept in _SIEVES:
        points = most_even(points, Limit(seconds, min(depth, limit.depth or depth)))[:kept]
    return most_even(points, replace(limit, seconds=seconds))[0]
