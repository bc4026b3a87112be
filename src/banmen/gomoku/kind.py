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
from banmen.core.parts import Coaching, Computer, Rating
from banmen.gomoku.drawing import draw
from banmen.gomoku.exploring import GomokuExploring
from banmen.gomoku.levels import LEVELS, choose_move
from banmen.gomoku.openings import PROTOCOLS, Swap2Step
from banmen.gomoku.openings.moves import alike
from banmen.gomoku.openings.names import named_stones
from banmen.gomoku.openings.protocol import OFFER, Verb
from banmen.gomoku.quick import QuickAnalyser
from banmen.gomoku.rules import SETTINGS, Game, Rule


@dataclass(frozen=True)
class OpeningStone:
    color: Color
    placed: bool


@dataclass(frozen=True)
class OpeningStep:
    """What an opening protocol asks for now: stones or a choice."""

    name: str
    stones: list[OpeningStone]
    choices: dict[str, Color | None]
    """Each move with the colour that it gives its player, or null if it leaves that open."""
    reach: int | None
    """How many lines from the centre the next stone may lie, if that is limited."""
    verb: Verb | None
    """The word to put before a point, when fifth stones are offered or picked."""
    fifths: int
    """How many fifth stones Black has to offer; 0 until that is known."""
    offers: list[str]
    mirrors: dict[str, str]
    """While stones are offered, each point that may not be, with the offer that it mirrors."""


@dataclass(frozen=True)
class GomokuDetails:
    game: Literal["gomoku"]
    last_move: str | None
    """The last stone placed."""
    forbidden: list[str]
    """Black's forbidden points, while Black is to move."""
    winning_line: list[str]
    swap2_step: Swap2Step | None
    opening: OpeningStep | None
    opening_name: str | None


def _opening_step(game: Game) -> OpeningStep | None:
    if (step := game.opening_step) is None:
        return None
    placed = len(game.stones)
    stones = [OpeningStone(Color.BLACK if number % 2 else Color.WHITE, number <= placed) for number in step.stones]
    twins = alike(game.board, step.offers) if step.verb == OFFER else {}
    mirrors = {point: offer for point, offer in twins.items() if point != offer}
    offers = list(step.offers)
    return OpeningStep(step.name, stones, dict(step.choices), step.reach, step.verb, step.fifths, offers, mirrors)


class _Computer(Computer[Game]):
    plain_levels = LEVELS
    engine_levels = (4, 5, 6, 7, 8)
    steps = (1.3, 1.6, 1.8, 1.9, 2.3, 2.6, 2.8, 3.6, 4.3, 4.6, 5.4, 5.7, 6.6, 7.6)
    engine = "banmen.gomoku.engine"

    def choose_move(self, game: Game, level: int, rng: random.Random, stop: Stop) -> str:
        return choose_move(game, level, rng, stop)


class _Rating(Rating):
    pools = tuple(f"gomoku-{rule}" for rule in Rule)
    standard: Mapping[str, Any] = {"size": 15, "first": "black", "fouls": "refuse", "start": None}

    def _standard_pool(self, settings: Mapping[str, Any]) -> str:
        return f"gomoku-{settings['rule']}"


class _Coaching(Coaching[Game]):
    def analyser(self, quick: bool) -> Analyser[Game]:
        return QuickAnalyser() if quick else import_module(f"{_Computer.engine}.analyser").EngineAnalyser()

    def draw(self, board: Sequence[str], labels: Mapping[str, str]) -> str:
        return draw(board, (), labels)

    def named_openings(self) -> Sequence[Game]:
        return [Game.from_moves(stones, rule=Rule.RENJU) for stones in named_stones()]


class Gomoku(Kind[Game]):
    game_type = Game
    details_type = GomokuDetails
    setting_names = SETTINGS
    computer = _Computer()
    rating = _Rating()
    coaching = _Coaching()
    exploring = GomokuExploring()
    formats = "banmen.gomoku.formats"

    def details(self, game: Game, over: bool) -> GomokuDetails:
        forbidden = game.forbidden() if game.turn is Color.BLACK and not over else []
        opening = (None, None) if over else (game.swap2_step, _opening_step(game))
        return GomokuDetails("gomoku", game.last_stone, forbidden, game.winning_line, *opening, game.opening_name())

    def instruction(self, game: Game) -> str | None:
        return None if game.opening_step is None else game.opening_step.instruction

    def first_round(self, game: Game) -> int:
        return PROTOCOLS[game.opening].first_round if game.opening in PROTOCOLS else 2
