import json
import os
import subprocess
import sys

import pytest

from tests.formats.samples import FIVE, PASSING, ROWS, SHORT, avf, wthor, wthor_names


def test_files_of_several_formats_become_one_record_a_line(banmen, tmp_path):
    files = {"a": wthor(SHORT, PASSING), "b": wthor_names(20, "Ann", "Bob"), "c": avf()}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    done = banmen("convert", *(tmp_path / name for name in files), "-", "--to", "json", "--rule", "renju", typed="h8i9")
    records = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (0, "")
    assert [record["game"] for record in records] == ["reversi", "reversi", "mines", "gomoku"]
    assert (records[1]["moves"], records[1]["players"][1]["name"]) == (PASSING, "Bob")
    assert records[2]["settings"]["rows"] == ROWS


def test_faults_are_reported_and_the_rest_is_written(banmen, tmp_path):
    games = tmp_path / "games.txt"
    games.write_text("f5d6c3d3c4a1\nf5d6c3d3c4f4\n", encoding="utf-8")
    done = banmen("convert", tmp_path / "missing", games, "--to", "transcript")
    assert (done.returncode, done.stdout) == (1, "f5d6c3d3c4f4\n")
    assert done.stderr.splitlines() == [
        f"banmen: {tmp_path / 'missing'}: It cannot be read: No such file or directory.",
        f"banmen: {games}, game 1, move 6: A disc on a1 would flip nothing.",
    ]


@pytest.mark.parametrize(
    ("typed", "options", "words"),
    [
        ("f5d6", ["--to", "json"], "Give --game reversi or gomoku."),
        ("h8i9\n\nh8j10", ["--to", "json"], "Give --rule freestyle, standard or renju. 2 games need it."),
        ("h8i9", ["--to", "ggf", "--rule", "renju"], "cannot hold a game of gomoku"),
        ("h8i9", ["--to", "pdf"], "not 'pdf'"),
    ],
)
def test_mistakes_get_one_line(complaint, typed, options, words):
    assert words in complaint("convert", "-", *options, typed=typed)


@pytest.mark.skipif(os.name != "posix", reason="it needs a pseudo-terminal")
def test_a_terminal_is_asked_once_and_shown_the_progress(tmp_path):
    games = tmp_path / "games.txt"
    games.write_text(f"{''.join(FIVE)}\n" * 3, encoding="utf-8")
    ours, theirs = os.openpty()
    os.write(ours, b"caro\nRenju\n")
    command = [sys.executable, "-m", "banmen", "convert", games, "--to", "sgf"]
    written = subprocess.check_output(
        command, stdin=theirs, stderr=theirs, env=os.environ | {"TERM": "xterm"}, timeout=60
    )
    os.write(theirs, b"END")
    shown = b""
    while not shown.endswith(b"END"):
        shown += os.read(ours, 1 << 16)
    os.close(ours)
    os.close(theirs)
    assert written.count(b"RU[Renju]") == 3
    assert shown.count(b"Which rule is it") == 2
    assert b"100%" in shown
    assert b"3 games" in shown
