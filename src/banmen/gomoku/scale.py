"""How much worse than the best a Gomoku move may be, for each judgement.

A loss of chance says little in a game that is nearly decided: from 3% to none throws everything away. So moves are also
compared by their odds, on a scale that goes on through the forced wins, where a quicker one counts for more.
"""

from banmen.core.analysis import Candidate, Judgement, Scale, log_odds

SUREST = 0.999
"""No estimate goes further, so that only a proof is a certainty."""

_SHORT_WIN = 3  # moves of the winner: a five, an open four, or a fork
_GOOD_ODDS, _INACCURACY_ODDS, _MISTAKE_ODDS = 0.6, 1.2, 2.5  # Each is the logarithm of a ratio of odds.
_SLOWEST_WIN_ODDS, _HASTE_ODDS = 3, 12  # A win in 2 counts as odds of 8,000 to 1, and one in 12 as 55 to 1.


class _GomokuScale(Scale):
    def tells_apart(self, best: Candidate, played: Candidate) -> bool:
        return super().tells_apart(best, played) or _odds_lost(best, played) >= _GOOD_ODDS

    def judge(self, best: Candidate, played: Candidate, loss: float) -> Judgement:
        """To allow or to miss a very short win is a blunder, even where little was at stake."""
        judgement, odds_lost = super().judge(best, played, loss), _odds_lost(best, played)
        misses_win = best.win_in in range(1, _SHORT_WIN + 1) and loss >= self.good
        if judgement is not Judgement.BEST and (misses_win or _loses_at_once(best, played)):
            return Judgement.BLUNDER
        is_behind = played.value < 1 - played.value
        if judgement in (Judgement.GOOD, Judgement.INACCURACY) and is_behind and odds_lost >= _MISTAKE_ODDS:
            return Judgement.MISTAKE
        # To pass up a five is an error, even if the win remains.
        if judgement is Judgement.GOOD and (best.win_in == 1 or odds_lost >= _INACCURACY_ODDS):
            return Judgement.INACCURACY
        return judgement


SCALE: Scale = _GomokuScale("chance", good=0.02, inaccuracy=0.1, mistake=0.2, blunder=0.35)


def _loses_at_once(best: Candidate, played: Candidate) -> bool:
    """Even in a lost game, if the best defence would have left the opponent much more to find."""
    if played.win_in is None or not -_SHORT_WIN <= played.win_in <= 0:
        return False
    return best.win_in is None or not played.win_in - _SHORT_WIN < best.win_in <= 0


def _odds_lost(best: Candidate, played: Candidate) -> float:
    """Between two wins or two losses there is only their length to choose by."""
    if best.win_in is not None and played.win_in is not None:
        return 0
    return _log_odds(best) - _log_odds(played) if best.value > played.value else 0


def _log_odds(candidate: Candidate) -> float:
    if candidate.win_in is not None:
        odds = _SLOWEST_WIN_ODDS + _HASTE_ODDS / max(abs(candidate.win_in), 1)
        return odds if candidate.win_in > 0 else -odds
    return log_odds(min(max(candidate.value, 1 - SUREST), SUREST))
