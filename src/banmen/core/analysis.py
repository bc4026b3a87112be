"""What the coach needs from a game: an analyser, which each game's Kind supplies."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, Literal, TypeVar

from banmen.core.game import BaseGame
from banmen.core.limits import Stop

G = TypeVar("G", bound=BaseGame)

Unit = Literal["discs", "chance", "risk"]


class Judgement(StrEnum):
    """What a review calls a move. The last three are not counted."""

    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    FORCED = "forced"
    IMPOSED = "imposed"
    UNJUDGED = "unjudged"


class Fact(StrEnum):
    """What the analysis shows about a move, for a sentence in any language."""

    GIVES_CORNER = "gives-corner"
    MISSED_CORNER = "missed-corner"
    THROWS_WIN = "throws-win"
    THROWS_DRAW = "throws-draw"
    LOSES_LEAD = "loses-lead"
    LOSES_DISCS = "loses-discs"
    MISSED_WIN = "missed-win"
    MISSED_BLOCK = "missed-block"
    ALLOWS_WIN = "allows-win"
    FOUL = "foul"
    WRONG_SIDE = "wrong-side"
    LOSES_CHANCE = "loses-chance"
    NEEDLESS_GUESS = "needless-guess"
    CERTAIN_MINE = "certain-mine"
    RISKIER_GUESS = "riskier-guess"
    UNLUCKY = "unlucky"


@dataclass(frozen=True)
class Scale:
    """A game's unit, and the least loss that earns each judgement. A loss under `good` is too small to tell."""

    unit: Unit
    good: float
    inaccuracy: float
    mistake: float
    blunder: float

    def least_loss(self, judgement: Judgement) -> float:
        """The threshold of an error; 0 for any other move."""
        errors = {
            Judgement.INACCURACY: self.inaccuracy,
            Judgement.MISTAKE: self.mistake,
            Judgement.BLUNDER: self.blunder,
        }
        return errors.get(judgement, 0)

    def tells_apart(self, best: "Candidate", played: "Candidate") -> bool:
        """Whether the played move's value is enough lower to be sure of."""
        return best.value - played.value >= self.good

    def judge(self, best: "Candidate", played: "Candidate", loss: float) -> Judgement:
        if best.move == played.move:
            return Judgement.BEST
        if loss >= self.blunder:
            return Judgement.BLUNDER
        if loss >= self.inaccuracy:
            return Judgement.MISTAKE if loss >= self.mistake else Judgement.INACCURACY
        return Judgement.GOOD


@dataclass(frozen=True)
class Candidate:
    """A move, and where it leads."""

    move: str
    value: float
    """For the mover: the final margin in discs, the chance of winning, or the chance of opening a mine."""
    exact: bool
    """Whether the value is proven. In Minesweeper, whether the move is certainly safe or certainly fatal."""
    line: tuple[str, ...]
    """The expected play, starting with the move."""
    win_in: int | None = None
    """A forced win in so many of the mover's moves or, below zero, a loss in so many of the opponent's."""


@dataclass(frozen=True)
class Search:
    """The moves worth showing in a position."""

    candidates: Sequence[Candidate]
    """The best first."""
    standing: float
    """The position's value on the graph."""
    depth: int
    final: bool
    """Whether more effort would change nothing."""


@dataclass(frozen=True)
class Remark:
    """Why a move mattered."""

    fact: Fact
    weight: float
    """How far it turned the game, where 1 is from won to lost."""
    cell: str | None = None
    count: int | None = None


@dataclass(frozen=True)
class Finding:
    """A move of a game beside the best one, which is the same if nothing was better."""

    ply: int
    best: Candidate
    played: Candidate
    loss: float
    before: float
    """The graph's value before the move, as the search from there saw it."""
    after: float
    """Its value after the move, as the same search saw it."""
    excuse: Judgement | None = None
    """Why the move is not counted."""
    remark: Remark | None = None

    @property
    def exact(self) -> bool:
        return self.best.exact and self.played.exact


class Analyser(ABC, Generic[G]):
    """Values the moves of one game. Only `search` may depend on the machine's speed."""

    scale: Scale
    quick = False
    """Whether this is a plain-Python stand-in for an engine."""

    @abstractmethod
    def standing(self, game: G) -> float | None:
        """The position's value on the graph, if it takes no search, as when the game is over."""

    @abstractmethod
    def search(self, game: G, effort: int, stop: Stop) -> Search:
        """For a game in play. `effort` counts from 0, and each step takes a few times as long as the last."""

    @abstractmethod
    def examine(self, game: G, move: str, stop: Stop) -> Finding:
        """Set a legal move beside the best one, as thoroughly as a review ever does."""

    @abstractmethod
    def findings(self, game: G, found: Sequence[Finding], stop: Stop) -> Iterator[Finding]:
        """A finding for each of the game's moves, in an order of the analyser's own, going on after those `found`."""

    @abstractmethod
    def graph(self, game: G, findings: Sequence[Finding]) -> tuple[list[float], int | None]:
        """From all the findings in the order of play: each position's value, and from where on those are proven."""

    @abstractmethod
    def sentence(self, finding: Finding, remark: Remark) -> str:
        """One of its own remarks in English."""

    def risk(self, played: Candidate) -> float | None:
        """In a game of chance, how likely a move was to lose on the spot."""
        return None


def log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))
