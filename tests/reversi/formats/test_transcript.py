import textwrap

import pytest

from banmen import Outcome, Reason, formats
from banmen.core import Color
from tests.formats.samples import PASSING, SHORT, one, outcomes

SQUARES = [move for move in PASSING if move != "pass"]


@pytest.mark.parametrize("word", ["", "--", "-", "PA", "pass", "Pass", "PS", "xx", "(pass)", "パス", "跳过", "—"])
@pytest.mark.parametrize("between", ["", " ", ", ", "\n"])
def test_a_pass_may_be_written_in_any_way(word, between):
    assert one(between.join(word if move == "pass" else move for move in PASSING)).moves == PASSING


@pytest.mark.parametrize(
    "text",
    [
        " ".join(f"{number}. {move}" for number, move in enumerate(SQUARES, 1)),
        "".join(f"{number}.{move} " for number, move in enumerate(SQUARES, 1)),
        "\n".join(f"{number}\t{move}" for number, move in enumerate(SQUARES, 1)),
        " ".join(f"({number}){move}" for number, move in enumerate(SQUARES, 1)),
        " ".join(f"{number}手目 {move}" for number, move in enumerate(SQUARES, 1)),
        " ".join(f"{'BW'[number % 2]}: {move}" for number, move in enumerate(PASSING)),
        " ".join(f"{move[0]} {move[1]}" for move in SQUARES),
        "".join(f"{number}.{move}" for number, move in enumerate(SQUARES, 1)),
        "".join(f"{chr(0x2460 + index % 20)}{move}" for index, move in enumerate(SQUARES)),
        *(
            "\n".join(style.format(number, move) for number, move in enumerate(SQUARES, 1)) + " resigns"
            for style in ["{1}", "{} {}", "{}) {}", "#{} {}", "Move {}: {}"]
        ),
        *(f"{title}\n{''.join(SQUARES)}" for title in ["A1级比赛", "R1", "WOC2019 R3 G1"]),
        "-".join(SQUARES),
        "→".join(SQUARES),
        str(SQUARES),
        textwrap.fill("".join(SQUARES), 25),
        textwrap.fill(" ".join(SQUARES), 30).replace("\n", "\n\n"),
        f"Moves: {''.join(SQUARES)}---- 40-24 Ann vs Bob",
        f"棋譜：{''.join(SQUARES)}です",
        f"https://example.org/view?moves={''.join(SQUARES)}&x=1",
        f"Game 1\n======\n{' '.join(SQUARES)} pass pass\nBlack wins",
        f"f5 opening, round 2\n{''.join(SQUARES)}",
    ],
)
def test_moves_as_people_type_them(text):
    assert one(text).moves == PASSING


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("e6f4e3f6g5zzd6e7", "move 6: 'zz' is not a move"),
        ("e6 f4 e3 f6 g5 i9 e7", "move 6: 'i9' is not a move"),
        ("e6 f4 e3 f6 g5 d66 e7", "move 6: 'd66' is not a move"),
        ("e6 f4 e3 f6 g5 d", "move 6: 'd' is not a move"),
        ("e6f4e3f6g5d", "move 6: 'd' is not a move"),
        ("e6\nf4\ne3\nf6\ng5\ndd\ne7", "move 6: 'dd' is not a move"),
        ("e6 f4 e3 f6 g5 e6", "move 6: e6 is occupied"),
        ("e6 f4 e3 f6 g5 -- d6", "move 6: White has a move"),
        ("".join(SHORT) + "a1", "move 10: The game is over"),
    ],
)
def test_a_slip_is_never_passed_over(text, complaint):
    (found,) = outcomes(text)
    assert found.startswith(f"Game 1, {complaint}")


def test_a_slip_too_early_to_tell_the_game_is_named_in_the_question():
    (found,) = outcomes("f5d6a1d3c4")
    assert "As reversi: Move 3: A disc on a1 would flip nothing" in found
    assert outcomes("".join(["z9", *SQUARES[1:]]))[0].startswith("Game 1, move 1: 'z9' is not a move")


def test_one_game_a_line():
    assert outcomes("f5d6c3d3c4f4\n#2 f5f6e6f4e3\n# f5d6 is a comment") == [6, 5]
    assert outcomes("f5d6c3\nd3c3c4\nf5f6e6f4\n", game="reversi") == [3, 3, 4]
    assert outcomes("1. e6 f4 2. e3 f6\n3. g5\n\n1. e6 f4 2. e3 f6\n3. g5 d6") == [5, 6]


@pytest.mark.parametrize(
    ("tags", "moves", "outcome", "extra"),
    [
        ('[Result "0-1"]', SHORT, Outcome(Color.BLACK, Reason.NO_MOVES, (64, 0)), {}),
        ('[Result "0-1"]', SHORT[:6], Outcome(Color.WHITE, Reason.RESIGNED), {}),
        ('[Result "1-0"] [Termination "Time forfeit"]', SHORT[:6], Outcome(Color.BLACK, Reason.TIME), {}),
        ('[Result "1/2-1/2"]', SHORT[:6], Outcome(None, Reason.AGREED), {}),
        ('[Result "40-24"]', SHORT[:6], None, {"stated_result": "40-24"}),
        ('[Result "*"]', SHORT[:6], None, {}),
    ],
)
def test_results(tags, moves, outcome, extra):
    first, second = formats.read(f"{tags}\n{' '.join(moves)}\n" * 2)
    assert (first.outcome, first.extra) == (outcome, extra)
    assert first == second
