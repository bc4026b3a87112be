import pytest

from banmen import RecordError, formats
from banmen.reversi import Game
from banmen.reversi.formats import obf

BOARD = "XO" + "-" * 62


def test_the_ffo_problems_score_exactly_their_legal_moves(corpus):
    paths = sorted((corpus / "reversi/ffo").glob("*.obf"))
    problems = [problem for path in paths for problem in obf.read(path.read_text(encoding="utf-8"))]
    assert len(problems) == 79
    for problem in problems:
        assert sorted(problem.scores) == sorted(Game(problem.position).legal_moves())


def test_comments_blank_lines_case_and_missing_scores_are_fine():
    first, second = obf.read(f"\ufeff% title\r\n\r\n{BOARD.lower()} x\r\n{BOARD} O; PA:-64 # forced\r\n")
    assert (str(first.position), first.scores) == (f"{BOARD} X", {})
    assert second.scores == {"pass": -64}


@pytest.mark.parametrize("line", [BOARD, f"{BOARD}- X;", f"{BOARD} Z;", f"{BOARD} X; C1", f"{BOARD} X; J9:+2;"])
def test_a_fault_names_its_line(line):
    with pytest.raises(RecordError, match=r"^Line 2: "):
        obf.read(f"{BOARD} X;\n{line}")


@pytest.mark.parametrize(
    "text",
    [
        f"Problems of May\n{'-' * 70}\n1. {BOARD} X\nThat is all",
        f"8 {' '.join(BOARD[at : at + 8] for at in range(0, 64, 8)).replace('X', '*')} *",
        "\n".join(" ".join(BOARD[at : at + 8]) for at in range(0, 64, 8)) + "\nBlack to move",
        f"{BOARD.replace('-', '.')}\tb",
    ],
)
def test_positions_as_people_paste_them(text):
    assert [str(problem.position) for problem in obf.read(text)] == [f"{BOARD} X"]


@pytest.mark.parametrize("between", [" ", "; ", "\n"])
def test_moves_may_follow_a_position(between):
    (record,) = formats.read(f"{BOARD[:56]}XO------ X{between}c1c8")
    assert (record.settings, record.moves) == ({"start": f"{BOARD[:56]}XO------ X"}, ["c1", "pass", "c8"])
