import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banmen import RecordError
from banmen.core import Color
from banmen.reversi.formats import ggf

# Black plays c1, White must pass, and Black plays c8.
SET_UP = "BO[8 *O------ " + "-------- " * 6 + "*O------ *]"


def test_real_games_end_with_their_recorded_results(corpus):
    games = ggf.read((corpus / "reversi/ggf/ntest-TestGames.ggf").read_text(encoding="utf-8"))
    assert len(games) == 12
    for found in games:
        black, white = found.game.outcome.score
        assert black - white == float(found.properties["RE"])


@pytest.mark.parametrize("middle", ["W[PA]", "W[pass//0.1]", ""])
def test_a_pass_may_be_written_or_left_out(middle):
    (found,) = ggf.read(f"1 (;GM[Othello]{SET_UP}B[C1]{middle}B[c8/64.00];)")
    assert found.game.moves == ["c1", "pass", "c8"]


def test_clocks():
    (found,) = ggf.read("(;TB[1:00:30/5/2:00]TW[0.5]B[f5/1/1:10];)")
    assert (found.seconds_left(Color.BLACK), found.seconds_left(Color.WHITE)) == (3560, 0.5)
    assert ggf.read("(;TI[0:00];)")[0].seconds_left(Color.BLACK) is None


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("f5d6", "no GGF game"),
        ("(;B[f5];)(;B[f5]W[d", "Game 2 is cut short"),
        ("(;GM[Chess];)", "not Reversi"),
        ("(;TY[8a];)", "Anti-Reversi"),
        ("(;BO[4 ---- -O*- -*O- ---- *];)", "8x8"),
        ("(;BO[8 --- *];)", "64 cells"),
        ("(;B[f5]B[d6];)", "Move 2: It is White's turn"),
        ("(;B[a1];)", "Move 1: .* flip nothing"),
        ("(;B[f5//soon];)", "not a time"),
    ],
)
def test_faults_are_named(text, complaint):
    with pytest.raises(RecordError, match=complaint):
        ggf.read(text)


@given(st.lists(st.sampled_from(["B[", "W[", "BO[8 ", "TI[", "]", "f5", "PA", "/", ":", "9e999", ";)", SET_UP])))
def test_any_text_gives_games_or_a_record_error(parts):
    with contextlib.suppress(RecordError):
        assert ggf.read(f"(;{''.join(parts)};)")
