"""SGF, Othello Quest and WTHOR."""

import pytest

from banmen import formats
from tests.formats.samples import PASSING, SHORT, one, outcomes, wthor, wthor_names

SET_UP = "AB[aa][ah]AW[ba][bh]"


@pytest.mark.parametrize(
    "moves", [";B[ca];W[];B[ch]", ";B[ca];W[tt];B[ch]", "B[C1];W[PA];B[c8];", ";B[c1];B[c8];W[];B[]"]
)
def test_sgf_in_both_dialects(moves):
    record = one(f"(;GM[2]SZ[8]{SET_UP}RE[W+3]{moves})")
    assert (record.moves, record.outcome.score) == (["c1", "pass", "c8"], (64, 0))


@pytest.mark.parametrize(
    ("text", "winner", "reason"),
    [
        ("(;GM[2]RE[W+Resign];B[fe])", "white", "resigned"),
        ("(;GM[2]RE[B+T];B[fe])", "black", "time"),
        (f"(;GM[2]RE[B+R]{SET_UP};B[ca];B[ch])", "black", "no-moves"),
        (f"(;GM[2]RE[W+T]{SET_UP};B[ca];B[ch])", "white", "time"),
        ("(;GM[Othello]RE[-64.00:r]B[f5];)", "white", "resigned"),
        ("(;GM[Othello]RE[+2.00:t]B[f5];)", "black", "time"),
        ('{"position": {"moves": [{"m": "f5"}, {"s": "LOSE:TIMEUP"}]}}', "black", "time"),
        (
            '5:::{"args": [{"position": {"moves": [{"m": "f5"}, {"m": "d6"}, {"s": "LOSE:RESIGN"}]}}]}',
            "white",
            "resigned",
        ),
    ],
)
def test_endings_that_the_moves_cannot_show_are_kept(text, winner, reason):
    outcome = one(text).outcome
    assert (outcome.winner, outcome.reason) == (winner, reason)


def test_other_boards_are_named():
    for text in ("(;GM[2]SZ[10];B[aa])", "(;GM[Othello]TY[10]B[a1];)", '{"position": {"size": 10, "moves": []}}'):
        assert outcomes(text) == [
            "Game 1: Reversi is supported only on the 8x8 board, and this game has a 10x10 board."
        ]


def test_wthor_takes_names_from_beside_it_or_from_among_the_files(tmp_path):
    (tmp_path / "names").mkdir()
    games, players, events = tmp_path / "2001.wtb", tmp_path / "wthor.Jou", tmp_path / "names/events"
    games.write_bytes(wthor(PASSING))
    players.write_bytes(wthor_names(20, "Ann", "Bob"))
    events.write_bytes(wthor_names(26, "???", "Préqualif"))
    (entry,) = formats.scan_files([events, games])
    assert [player["name"] for player in entry.record.players] == ["Ann", "Bob"]
    assert (entry.record.moves, entry.record.extra) == (PASSING, {"event": "Préqualif", "date": "2001"})
    assert [entry.error.code for entry in formats.scan_files([players])] == ["only-names"]


def test_wthor_keeps_the_games_around_a_fault():
    assert outcomes(wthor(SHORT, ["f5", "a1"], SHORT, SHORT)[:-1]) == [
        9,
        "Game 2, move 2: A disc on a1 would flip nothing.",
        9,
        "Game 4: The file, which should have 4 games, is cut short.",
    ]
