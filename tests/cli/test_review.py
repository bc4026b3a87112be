import json

from banmen import Record

BLUNDER = "h8 h9 i8 i9 j8 a1 k8 l8 g8"


def test_json_has_an_entry_for_each_move(banmen, tmp_path):
    (tmp_path / "game.txt").write_text("d3c3b3b2f5a3a1c1e3", encoding="utf-8")
    moves = json.loads(banmen("review", tmp_path / "game.txt", "--game", "reversi", "--json", "--quick").stdout)[
        "moves"
    ]
    assert [move["move"] for move in moves[-3:]] == ["c1", "pass", "e3"]
    assert {"move": "pass", "best": "pass", "loss": 0, "judgement": "forced"}.items() <= moves[-2].items()


def test_the_table_names_the_turning_point(banmen):
    printed = banmen("review", "-", "--game", "gomoku", "--rule", "freestyle", "--quick", typed=BLUNDER).stdout
    assert "   6  a1    white  blunder" in printed
    assert "   6  a1 allows a win in 2, starting at " in printed
    assert "This is a quick review" in printed


def test_a_minesweeper_table_lists_only_the_guesses(banmen):
    record = Record("mines", {"rows": [".*.", "..."]}, ["open 0,0", "flag 1,0", "open 0,1"])
    heading, guess, rest, *_ = banmen("review", "-", typed=record.to_json()).stdout.splitlines()
    assert (heading.split()[-2:], guess.split()[:3]) == (["cleared", "better"], ["3", "open", "0,1"])
    assert rest.startswith("2 safe clicks")


def test_a_position_without_a_layout_is_one_line(complaint):
    assert "no moves to review" in complaint("review", "-", typed="3x2x1\n1HH\nHHH\n")


def test_a_bad_game_is_one_line(complaint):
    assert "occupied" in complaint("review", "-", typed=Record("reversi", moves=["f5", "f5"]).to_json())
