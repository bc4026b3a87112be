from itertools import chain, zip_longest

import pytest

from banmen import Color, IllegalMoveError, InvalidMoveError, Outcome, Reason, SettingsError, gomoku

SCATTERED = ["a15", "c15", "e15", "g15", "i15", "k15", "m15", "o15"]


def with_stones(stones, rule, color="black", **settings):
    """One side plays `stones` while the other plays far away."""
    stones = stones.split()
    pairs = (
        zip_longest(stones, SCATTERED[: len(stones) - 1]) if color == "black" else zip(SCATTERED, stones, strict=False)
    )
    return gomoku.Game.from_moves(filter(None, chain(*pairs)), {"rule": rule, **settings})


def test_a1_is_at_the_bottom_left_and_i_is_a_column():
    game = gomoku.Game.from_moves(["a1", "I9"], {"size": 9})
    assert (game.board[-1], game.board[0]) == ("X........", "........O")


@pytest.mark.parametrize("line", ["k1 l1 m1 n1 o1", "o5 o4 o3 o2 o1", "a5 b4 c3 d2 e1", "o5 n4 m3 l2 k1"])
@pytest.mark.parametrize("rule", gomoku.Rule)
def test_five_win_in_every_direction_up_to_the_edge(line, rule):
    game = with_stones(line, rule)
    assert game.outcome == Outcome(Color.BLACK, Reason.FIVE)
    assert game.winning_line == line.split()


def test_a_line_does_not_wrap_round_the_edge():
    assert with_stones("m8 n8 o8 a7 b7", "freestyle").outcome is None


@pytest.mark.parametrize(
    ("rule", "color", "winner"),
    [
        ("freestyle", "black", "black"),
        ("freestyle", "white", "white"),
        ("standard", "black", None),
        ("standard", "white", None),
        ("renju", "white", "white"),
    ],
)
def test_six_in_a_line(rule, color, winner):
    game = with_stones("c8 d8 e8 g8 h8 f8", rule, color)
    assert (game.outcome and game.outcome.winner) == winner
    assert len(game.winning_line) == (6 if winner else 0)


def test_white_may_move_first_except_in_renju():
    game = gomoku.Game(first="white")
    game.play("h8")
    assert (game.board[7][7], game.turn) == ("O", Color.BLACK)
    with pytest.raises(SettingsError, match="Black moves first"):
        gomoku.Game(rule="renju", first="white")


def test_a_full_board_is_a_draw():
    rows = ["XXOOX", "OOXXO", "XXOOX", "OOXXO", "XXOOX"]
    black, white = ([f"{'abcde'[x]}{y + 1}" for y in range(5) for x in range(5) if rows[y][x] == s] for s in "XO")
    game = gomoku.Game.from_moves(filter(None, chain(*zip_longest(black, white))), {"size": 5})
    assert game.outcome == Outcome(None, Reason.FULL_BOARD)


def test_an_occupied_point_costs_no_turn():
    game = gomoku.Game.from_moves(["h8"])
    with pytest.raises(IllegalMoveError) as refusal:
        game.play("h8")
    assert (refusal.value.code, game.turn) == ("occupied", Color.WHITE)


def test_the_largest_board_ends_at_t20():
    game = gomoku.Game(size=20)
    assert game.play("T20") == "t20"
    with pytest.raises(InvalidMoveError, match="a1 to t20"):
        game.play("u1")


@pytest.mark.parametrize("settings", [{"size": 4}, {"size": 21}, {"size": "15"}, {"size": True}, {"rule": "caro"}])
def test_bad_settings_are_named(settings):
    with pytest.raises(SettingsError, match=next(iter(settings))):
        gomoku.Game(**settings)


def test_a_set_up_position_gives_the_size_and_the_side_to_move():
    game = gomoku.Game(rule="renju", start="oooo. ..... x.x.. ..... x...x o")
    assert (game.size, game.turn, game.board[0]) == (5, "white", "OOOO.")
    game.play("e5")
    assert gomoku.Game.from_moves(game.moves, game.settings).winning_line == ["a5", "b5", "c5", "d5", "e5"]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"start": "X" * 5 + "-" * 20 + " O"}, "Black has five"),
        ({"start": "-" * 25 + " O", "size": 15}, "size 5"),
        ({"start": "-" * 26 + " O"}, "a square"),
        ({"start": "-" * 25}, "a square"),
        ({"start": 7}, "a square"),
    ],
)
def test_a_bad_set_up_position_is_refused(settings, words):
    with pytest.raises(SettingsError, match=words):
        gomoku.Game(**settings)
