import random

import pytest

from banmen import IllegalMoveError, SettingsError, Stop, gomoku
from banmen.gomoku.levels import LEVELS, choose_move

every_level = pytest.mark.parametrize("level", LEVELS)


def choices(moves, level, seeds=5, **settings):
    game = gomoku.Game.from_moves(moves.split(), settings)
    return {choose_move(game, level, random.Random(seed)) for seed in range(seeds)}


@every_level
def test_it_wins_rather_than_blocks(level):
    assert choices("a1 a3 b1 b3 c1 c3 d1 d3", level) == {"e1"}


@every_level
def test_it_blocks_a_four_even_when_lost(level):
    assert choices("e8 a1 f8 a3 g8 a5 h8", level) <= {"d8", "i8"}


@pytest.mark.parametrize("level", [2, 3])
def test_it_stops_an_open_three(level):
    assert choices("f8 a1 g8 a5 h8", level) <= {"d8", "e8", "i8", "j8"}


@every_level
def test_it_does_not_take_six_for_a_win_under_the_standard_rule(level):
    assert choices("c8 a1 d8 b1 e8 c1 g8 d1 h8 o15", level, rule="standard") == {"e1"}


@every_level
def test_black_moves_legally_when_its_only_defence_is_forbidden(level):
    moves = "f8 d4 g8 e5 h6 f6 h7 a1 c3 g7"
    game = gomoku.Game.from_moves(moves.split(), {"rule": "renju"})
    assert "h8" in game.forbidden()
    assert choices(moves, level, rule="renju") <= set(game.legal_moves())


@every_level
@pytest.mark.parametrize("rule", gomoku.Rule)
def test_it_plays_a_small_board_to_the_end(level, rule):
    game, rng = gomoku.Game(rule, size=6), random.Random(level)
    while game.outcome is None:
        game.play(choose_move(game, level, rng))
    with pytest.raises(IllegalMoveError):
        choose_move(game, level, rng)


@every_level
def test_its_play_varies(level):
    assert len(choices("h8", level, seeds=12)) > 2


def test_a_stopped_search_still_gives_a_legal_move():
    game, stop = gomoku.Game.from_moves(["h8", "i9", "i8"]), Stop()
    stop.set()
    assert choose_move(game, 3, random.Random(0), stop) in game.legal_moves()


def test_an_unknown_level_is_refused():
    with pytest.raises(SettingsError, match="level"):
        choose_move(gomoku.Game(), 0, random.Random(0))
