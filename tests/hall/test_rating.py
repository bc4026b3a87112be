import pytest

from banmen.hall.rating import Rating, after_game, glicko2

DAY_MS = 24 * 3600 * 1000


def test_the_worked_example_in_glickmans_paper():
    """The paper rounds as it goes, and prints 1464.06, 151.52 and 0.05999."""
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    new = glicko2(Rating(1500, 200, 0.06), games, tau=0.5)
    assert new.rating == pytest.approx(1464.06, abs=0.01)
    assert new.deviation == pytest.approx(151.52, abs=0.01)
    assert new.volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_run_of_surprises_raises_the_volatility():
    new = glicko2(Rating(2200, 50, 0.06), [(Rating(2200, 50), 0)] * 10, tau=0.5)
    assert new.volatility == pytest.approx(0.0602, abs=0.00002)


def test_equals_gain_and_lose_alike_and_a_draw_moves_neither():
    win, loss, draw = (after_game(Rating(), Rating(), score, 0) for score in (1, 0, 0.5))
    assert win.rating - 1500 == pytest.approx(1500 - loss.rating)
    assert win.rating > draw.rating == 1500
    assert draw.deviation < 500


def test_long_idleness_makes_a_rating_provisional_again():
    settled = Rating(1800, 60, 0.06)
    assert not after_game(settled, settled, 1, 0).provisional
    assert after_game(settled, settled, 1, 450 * DAY_MS).provisional


def test_the_bounds_hold_in_lopsided_games():
    assert after_game(Rating(401, 300), Rating(400, 45), 0, 0).rating == 400
    assert after_game(Rating(400, 45, 0.1), Rating(3500, 45), 1, 0).volatility == 0.1
    assert after_game(Rating(1500, 45), Rating(1500, 45), 0.5, 0).deviation == 45
