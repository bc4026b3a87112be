"""The coach: where a game turned, and what to play instead.

>>> from banmen import coach, gomoku
>>> game = gomoku.Game.from_moves("h8 h9 i8 i9 j8 a1 k8 l8 g8".split())
>>> found = coach.review(game, quick=True)
>>> found.moves[5].judgement.value, found.moves[5].best in ("g8", "k8")
('blunder', True)
"""

from banmen.coach.positions import Attempt, Study, analyse, attempt
from banmen.coach.report import Counts, Exercise, Review, ReviewedMove, Side, TurningPoint
from banmen.coach.reviewing import review
from banmen.core.analysis import Candidate, Fact, Judgement

__all__ = [
    "Attempt",
    "Candidate",
    "Counts",
    "Exercise",
    "Fact",
    "Judgement",
    "Review",
    "ReviewedMove",
    "Side",
    "Study",
    "TurningPoint",
    "analyse",
    "attempt",
    "review",
]
