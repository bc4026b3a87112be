import os

import pytest

from banmen import Color, IllegalMoveError, InvalidMoveError, Outcome, Reason, reversi
from banmen.reversi.bitboard import flips, legal_squares, squares

# Published leaf counts, where a pass uses up a ply.
PERFT = [4, 12, 56, 244, 1396, 8200, 55092, 390216]


def position(*rows, turn="X"):
    return reversi.Game("".join(row.ljust(8, "-") for row in rows).ljust(64, "-") + " " + turn)


def perft(game, depth):
    legal = game.legal_moves()
    if depth == 1 or not legal:
        return len(legal) or 1
    leaves = 0
    for move in legal:
        game.play(move)
        leaves += perft(game, depth - 1)
        game.undo()
    return leaves


@pytest.mark.parametrize("depth", range(1, 9))
def test_perft(depth):
    assert perft(reversi.Game(), depth) == PERFT[depth - 1]


def test_one_move_flips_in_all_eight_directions():
    game = position("", "-X-X-X", "--OOO", "-XO-OX", "--OOO", "-X-X-X")
    game.play("d4")
    assert game.flipped == ["c3", "d3", "e3", "c4", "e4", "c5", "d5", "e5"]


def test_a_run_that_reaches_the_edge_flips_nothing_and_does_not_wrap():
    game = position("-----XO-", "-----OOO", "X")
    assert "e2" not in game.legal_moves()
    with pytest.raises(IllegalMoveError) as refusal:
        game.play("e2")
    assert refusal.value.code == "no-flips"


def test_the_two_move_generators_agree_on_every_square(corpus):
    for line in (corpus / "reversi/ffo/fforum-60-79.obf").read_text().splitlines():
        if line:
            start = reversi.Position.from_text(line[:66])
            empty = squares(~(start.mover | start.opponent) & (1 << 64) - 1)
            flipping = [square for square in empty if flips(start.mover, start.opponent, square)]
            assert flipping == list(squares(legal_squares(start.mover, start.opponent)))


def test_a_pass_is_allowed_only_when_forced():
    with pytest.raises(IllegalMoveError, match="may not pass"):
        reversi.Game().play("pass")
    game = position("OX")
    assert game.outcome is None
    assert game.legal_moves() == ["pass"]
    game.play("PASS")
    assert (game.turn, game.flipped, game.legal_moves()) == (Color.WHITE, [], ["c1"])
    game.play("c1")
    assert game.outcome == Outcome(Color.WHITE, Reason.NO_MOVES, (0, 64))


def test_a_draw_shares_the_empty_squares():
    assert position("X------O").outcome == Outcome(None, Reason.NO_MOVES, (32, 32))


@pytest.mark.parametrize("move", ["", "i1", "a9", "a0", "f55", "5f", "f 5"])
def test_unreadable_moves(move):
    with pytest.raises(InvalidMoveError):
        reversi.Game().play(move)


def test_finished_tournament_games_replay_to_their_recorded_scores(corpus):
    """Every 100th game, or all 137,548 with BANMEN_WHOLE_CORPUS=1."""
    step = 1 if os.environ.get("BANMEN_WHOLE_CORPUS") else 100
    data = b"".join(file.read_bytes()[16:] for file in sorted((corpus / "reversi/wthor").glob("*.wtb")))
    finished = 0
    for start in range(0, len(data), 68 * step):
        game = reversi.Game()
        for code in data[start + 8 : start + 68].rstrip(b"\0"):
            if game.legal_moves() == ["pass"]:
                game.play("pass")
            game.play("abcdefgh"[code % 10 - 1] + str(code // 10))
        if game.outcome is not None:
            finished += 1
            assert game.outcome.score == (data[start + 6], 64 - data[start + 6])
    assert finished == 137_135 if step == 1 else finished > 1360
