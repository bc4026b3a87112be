"""Gomoku and Renju as the hall offers them."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from banmen.core.kind import Kind
from banmen.core.limits import Stop
from banmen.core.outcome import Color
from banmen.gomoku import levels
from banmen.gomoku.rules import SETTINGS, Game, Rule


@dataclass(frozen=True)
class GomokuDetails:
    game: Literal["gomoku"]
    last_move: str | None
    forbidden: list[str]
    """Black's forbidden points, while Black is to move."""
    winning_line: list[str]


class Gomoku(Kind[Game]):
    game_type = Game
    details_type = GomokuDetails
    setting_names = SETTINGS
    plain_levels = levels.LEVELS
    rating_pools = tuple(f"gomoku-{rule}" for rule in Rule)

    def details(self, game: Game, over: bool) -> GomokuDetails:
        forbidden = game.forbidden() if game.turn is Color.BLACK and not over else []
        return GomokuDetails("gomoku", game.last_move, forbidden, game.winning_line)

    def choose_move(self, game: Game, level: int, rng: random.Random, stop: Stop) -> str:
        return levels.choose_move(game, level, rng, stop)

    def rating_pool(self, settings: Mapping[str, Any]) -> str | None:
        return f"gomoku-{settings['rule']}" if settings == Game(settings["rule"]).settings else None
