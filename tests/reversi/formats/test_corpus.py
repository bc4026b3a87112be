"""Real files from other programs."""

import os
import struct

import pytest

from banmen import formats, replay
from tests.formats.samples import one


@pytest.mark.parametrize(
    ("name", "squares", "winner", "reason", "score", "black"),
    [
        ("sites/flyordie_2025.pgn", 54, "white", "resigned", None, "ozi28"),
        ("sites/playok_62-1.pgn", 59, "black", "no-moves", (63, 1), "xmav000"),
        ("sites/playok_normal.pgn", 60, "black", "no-moves", (47, 17), "alcupone"),
        ("sites/playok_xot.pgn", 60, "black", "no-moves", (33, 31), "lk16"),
        ("sites/othelloquest_example.json", 11, None, None, None, "b_player"),
        ("sites/reversatile_share.txt", 59, None, None, None, None),
        ("sites/transcript_dash_passes.txt", 57, "white", "no-moves", (3, 61), None),
        ("sgf/edax-written.sgf", 57, "white", "no-moves", (3, 61), None),  # its RE says that Black won
        ("sgf/playstrategy-U8hL4fbB.sgf", 50, "black", "no-moves", (64, 0), None),
        ("ggf/nboard-test.ggf", 60, None, "no-moves", (32, 32), "Saio1200"),
    ],
)
def test_single_games(corpus, name, squares, winner, reason, score, black):
    record = one((corpus / "reversi" / name).read_bytes())
    assert len(record.moves) - record.moves.count("pass") == squares
    assert (record.outcome and tuple(vars(record.outcome).values())) == (reason and (winner, reason, score))
    assert (record.players[0]["name"] if record.players else None) == black
    assert record.settings == ({"imposed": 8} if "xot" in name else {})


def test_only_the_small_board_of_a_ggf_file_is_refused(corpus):
    small, random_start, usual = formats.scan_files([corpus / "reversi/ggf/nboard-test2.ggf"])
    assert "4x4" in str(small.error)
    # Its RE is -22.87, after a komi of -3.133.
    assert (random_start.record.outcome.score, random_start.record.extra["komi"]) == ((19, 45), "-3.133")
    assert usual.record.outcome.score == (32, 32)


def test_wthor_games_end_with_their_recorded_scores(corpus):
    paths = sorted((corpus / "reversi/wthor").glob("*.wtb"))
    whole = bool(os.environ.get("BANMEN_WHOLE_CORPUS"))
    games = unfinished = 0
    for path in paths if whole else paths[:8]:
        rows = struct.iter_unpack("6xB61x", path.read_bytes()[16:])
        for entry, (score,) in zip(formats.scan_files([path]), rows, strict=True):
            record = entry.result()
            games, unfinished = games + 1, unfinished + (record.outcome is None)
            assert (
                record.outcome.score[0] == score
                if record.outcome
                else record.extra["stated_result"].startswith(str(score))
            )
            assert games % 100 or replay(record).outcome == record.outcome
    assert (games, unfinished) == (137_548, 413) if whole else games == 1240


def test_wthor_finds_its_names(corpus):
    record = next(formats.scan_files([corpus / "reversi/wthor/WTH_1977.wtb"])).record
    assert [player["name"] for player in record.players] == ["Inoue Hiroshi", "Heiberg Thomas"]
    assert record.extra == {"event": "World Championship", "date": "1977"}
