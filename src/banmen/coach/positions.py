"""Questions about one position: what to play, and whether a try at an exercise is good enough."""

from dataclasses import dataclass

from banmen.coach.report import judgement_of
from banmen.coach.subject import analyser_for, check_dealt, game_of
from banmen.core.analysis import Candidate, Judgement, Unit
from banmen.core.errors import IllegalMoveError
from banmen.core.game import BaseGame
from banmen.core.limits import Stop
from banmen.core.outcome import Color
from banmen.core.record import Record
from banmen.core.settings import whole_number

MOST_EFFORT = 9
_HINT_EFFORT = 2


@dataclass(frozen=True)
class Study:
    """The moves worth a look in a position."""

    unit: Unit
    quick: bool
    turn: Color | None
    depth: int
    next_effort: int | None
    """The effort that would look further, if any would."""
    value: float
    """The position's value, as in a review's graph."""
    candidates: list[Candidate]
    """The best first; none once the game is over."""


@dataclass(frozen=True)
class Attempt:
    """A try at an exercise."""

    correct: bool
    """Whether it is as good as the best move, as far as the analysis can tell."""
    move: str
    loss: float
    judgement: Judgement
    line: tuple[str, ...]
    """What follows the try, starting with it."""
    quick: bool


@dataclass(frozen=True)
class MoveHint:
    move: str
    line: tuple[str, ...]
    quick: bool


def analyse(game: BaseGame | Record, effort: int = 1, *, quick: bool = False, stop: Stop | None = None) -> Study:
    """Value the moves after the last one of a game. An `effort` of 0 answers at once; none takes over 3 seconds.

    >>> from banmen import reversi
    >>> game = reversi.Game("XO------" + "-" * 56 + " X")
    >>> analyse(game, quick=True).candidates
    [Candidate(move='c1', value=64.0, exact=False, line=('c1',), win_in=None)]
    """
    game, effort = game_of(game), whole_number("effort", effort, 0, MOST_EFFORT)
    analyser = analyser_for(game, quick)
    about = analyser.scale.unit, analyser.quick, game.turn
    if game.outcome is not None:
        return Study(*about, 0, None, analyser.standing(game) or 0, [])
    search = analyser.search(game, effort, stop or Stop())
    next_effort = None if search.final else effort + 1
    return Study(*about, search.depth, next_effort, round(search.standing, 4), list(search.candidates))


def attempt(
    game: BaseGame | Record, move: str, *, best: str | None = None, quick: bool = False, stop: Stop | None = None
) -> Attempt:
    """Judge a move after the last one of a game, which is left as it is. An exercise's own `best` is always right.

    Where the best move's value is proven, a try must match it. Elsewhere it must be less than an inaccuracy.
    """
    game = game_of(game)
    check_dealt(game, move)
    move, analyser = game.copy().play(move), analyser_for(game, quick)
    finding, scale = analyser.examine(game, move, stop or Stop()), analyser.scale
    if move == best:
        return Attempt(True, move, 0.0, Judgement.BEST, finding.played.line, analyser.quick)
    judgement = judgement_of(finding, scale)
    is_equal = finding.loss < (scale.good if finding.best.exact else scale.inaccuracy)
    correct = is_equal and judgement in (Judgement.BEST, Judgement.GOOD, Judgement.FORCED)
    return Attempt(correct, move, finding.loss, judgement, finding.played.line, analyser.quick)


def hint(game: BaseGame | Record, *, quick: bool, stop: Stop) -> MoveHint:
    study = analyse(game, _HINT_EFFORT, quick=quick, stop=stop)
    if not study.candidates:
        raise IllegalMoveError("The game is over.", code="game-over")
    return MoveHint(study.candidates[0].move, study.candidates[0].line, study.quick)
