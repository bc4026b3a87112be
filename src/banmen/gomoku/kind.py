"""Gomoku and Renju as the hall offers them."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Literal

from banmen.core.analysis import Analyser
from banmen.core.kind import Kind
from banmen.core.limits import Stop
from banmen.core.outcome import Color
from banmen.gomoku import levels
from banmen.gomoku.drawing import draw
from banmen.gomoku.openings import Opening, Swap2Step
from banmen.gomoku.quick import QuickAnalyser
from banmen.gomoku.rules import SETTINGS, Game, Rule

_INSTRUCTIONS = {
    Swap2Step.THREE: "First player: place a black, a white and a black stone. Your opponent then picks a side.",
    Swap2Step.OFFER: "Second player: choose black, choose white (and move next), or place two (and let them pick).",
    Swap2Step.TWO: "Second player: place a white and a black stone. Your opponent then picks a side.",
    Swap2Step.CHOICE: "First player: choose black, or choose white (and move next).",
}


@dataclass(frozen=True)
class GomokuDetails:
    game: Literal["gomoku"]
    last_move: str | None
    """The last stone placed."""
    forbidden: list[str]
    """Black's forbidden points, while Black is to move."""
    winning_line: list[str]
    swap2_step: Swap2Step | None


class Gomoku(Kind[Game]):
    game_type = Game
    details_type = GomokuDetails
    setting_names = SETTINGS
    plain_levels = levels.LEVELS
    engine_levels = (4, 5, 6, 7, 8)
    engine = "banmen.gomoku.engine"
    rating_pools = tuple(f"gomoku-{rule}" for rule in Rule)

    def details(self, game: Game, over: bool) -> GomokuDetails:
        forbidden = game.forbidden() if game.turn is Color.BLACK and not over else []
        return GomokuDetails("gomoku", game.last_stone, forbidden, game.winning_line, None if over else game.swap2_step)

    def analyser(self, quick: bool) -> Analyser[Game]:
        return QuickAnalyser() if quick else import_module(f"{self.engine}.analyser").EngineAnalyser()

    def draw(self, board: Sequence[str], labels: Mapping[str, str]) -> str:
        return draw(board, (), labels)

    def is_set_up(self, settings: Mapping[str, Any]) -> bool:
        return settings.get("start") is not None

    def instruction(self, game: Game) -> str | None:
        return None if game.swap2_step is None else _INSTRUCTIONS[game.swap2_step]

    def first_round(self, game: Game) -> int:
        return 4 if game.opening is Opening.SWAP2 else 2

    def choose_move(self, game: Game, level: int, rng: random.Random, stop: Stop) -> str:
        return levels.choose_move(game, level, rng, stop)

    def rating_pool(self, settings: Mapping[str, Any]) -> str | None:
        standard = Game(settings["rule"], opening=settings.get("opening", Opening.FREE))
        return f"gomoku-{standard.rule}" if settings == standard.settings else None
