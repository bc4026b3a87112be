"""Glicko-2, following Mark Glickman's "Example of the Glicko-2 system". The steps are numbered as there.

Every game is rated by itself, over the fraction of a rating period since the player's last game.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

_SCALE = 173.7178
_CONVERGENCE = 1e-9
# The rest are the values that lichess has settled on for rating game by game.
_TAU = 0.75
_PERIODS_A_DAY = 0.21436
_LEAST_RATING, _LEAST_DEVIATION, _MOST_VOLATILITY = 400, 45, 0.1
_PROVISIONAL_DEVIATION = 110
_DAY_MS = 24 * 3600 * 1000


@dataclass(frozen=True)
class Rating:
    rating: float = 1500
    deviation: float = 500
    volatility: float = 0.09

    @property
    def provisional(self) -> bool:
        return self.deviation >= _PROVISIONAL_DEVIATION


def after_game(own: Rating, opponent: Rating, score: float, idle_ms: int) -> Rating:
    """A rating after a win (1), a draw (0.5) or a loss (0)."""
    new = glicko2(own, [(opponent, score)], _TAU, periods=max(0, idle_ms) / _DAY_MS * _PERIODS_A_DAY)
    return replace(
        new,
        rating=max(new.rating, _LEAST_RATING),
        deviation=min(max(new.deviation, _LEAST_DEVIATION), Rating().deviation),
        volatility=min(new.volatility, _MOST_VOLATILITY),
    )


def glicko2(own: Rating, games: Sequence[tuple[Rating, float]], tau: float, periods: float = 1) -> Rating:
    # 2. To the Glicko-2 scale.
    mu, phi = (own.rating - 1500) / _SCALE, own.deviation / _SCALE
    # 3 and 4. The variance of the rating from these games alone, and the improvement that they suggest.
    information = surprise = 0.0
    for opponent, score in games:
        weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(-weight * (mu - (opponent.rating - 1500) / _SCALE)))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    # 5. The new volatility.
    sigma = _new_volatility(own.volatility, phi, 1 / information, surprise / information, tau)
    # 6 to 8. The new deviation and rating, back on the usual scale.
    new_phi = 1 / math.sqrt(1 / (phi**2 + periods * sigma**2) + information)
    return Rating(1500 + _SCALE * (mu + new_phi**2 * surprise), _SCALE * new_phi, sigma)


def _new_volatility(sigma: float, phi: float, variance: float, delta: float, tau: float) -> float:
    """The root of the paper's f, by the Illinois method."""
    start, spread = math.log(sigma**2), phi**2 + variance

    def f(x: float) -> float:
        return (
            math.exp(x) * (delta**2 - spread - math.exp(x)) / (2 * (spread + math.exp(x)) ** 2) - (x - start) / tau**2
        )

    a, b = start, start - tau
    if delta**2 > spread:
        b = math.log(delta**2 - spread)
    else:
        while f(b) < 0:
            b -= tau
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _CONVERGENCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return math.exp(a / 2)
