import pytest

from banmen import coach, mines
from banmen.mines.analyser import board_odds
from tests.coach.games import before, reviewed, sweep


def review_of(rows, moves):
    return coach.review(mines.Game.from_moves(moves.split("; "), {"rows": rows}))


def test_a_needless_guess_is_an_error_even_when_it_is_lucky():
    review = review_of([".*.", "..."], "open 0,0; flag 1,0; open 0,0; open 0,1")
    assert [move.judgement for move in review.moves] == ["unjudged"] * 3 + ["blunder"]
    assert review.turning_points[0].text == "Guessed at 33% while 2,1 was safe."
    assert review.graph == [0, 0.2, 0.2, 0.2, 0.4]


def test_bad_luck_is_no_error_but_is_told():
    review = review_of([".*", ".."], "open 0,0; open 1,0")
    assert (review.moves[1].judgement, review.sides[0].accuracy, review.exercises) == ("best", 100, [])
    assert review.turning_points[0].text == "No cell was safe: a fair guess at 33% hit a mine."


def test_a_certain_mine_and_a_chord_on_a_wrong_flag_are_named():
    review = review_of([".*...", "....."], "open 4,0; open 0,0; open 1,1; flag 0,1; unflag 0,1; open 1,0")
    assert (review.moves[-1].risk, review.turning_points[-1].fact) == (1, "certain-mine")
    review = review_of([".*.", "..."], "open 0,0; flag 0,1; chord 0,0")
    assert review.moves[-1].loss == pytest.approx(2 / 3, abs=1e-5)
    assert review.turning_points[0].text.startswith("Chorded on an unproven flag, at a risk of 67% while")


def test_advice_on_a_flagged_cell_lifts_the_flag_first():
    review = review_of([".*.", "..."], "open 0,0; flag 2,0; flag 2,1; open 0,1")
    assert review.moves[-1].line == ("unflag 2,1", "open 2,1")


@pytest.mark.parametrize("seed", range(3))
def test_risks_are_those_that_the_player_could_see(seed):
    game = sweep(seed)
    for move in reviewed(game).moves[1:]:
        board = before(game, move.ply).board
        x, y = map(int, move.move.split()[1].split(","))
        advice = mines.advise(board, game.mines)
        assert move.risk == pytest.approx(mines.probabilities(board, game.mines)[y][x], abs=1e-6)
        assert move.loss == pytest.approx(max(0, move.risk - advice.risk), abs=1e-5)


@pytest.mark.parametrize("seed", range(4))
def test_the_solvers_own_play_is_faultless(seed):
    assert reviewed(sweep(seed, 0)).sides[0].accuracy in (100, None)


def test_any_safe_cell_answers_an_exercise():
    game = mines.Game.from_moves(["open 0,0"], {"rows": [".*.", "..."]})
    tries = ["open 2,0", "open 2,1", "open 0,1", "flag 1,0"]
    assert [coach.attempt(game, move).correct for move in tries] == [True, True, False, False]
    assert [candidate.value for candidate in coach.analyse(game).candidates] == [0, 0, 1 / 3, 1 / 3, 1 / 3]


def test_a_typed_in_board_has_odds():
    odds = board_odds(["1..", "..."], 1)
    assert (odds.safe, odds.mines, odds.best, odds.probabilities[0]) == (["2,0", "2,1"], [], "2,0", [None, 1 / 3, 0])
