import json

import pytest

FFO_1 = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X"
MUST_PASS = "XO" + "-" * 62 + " O"
OVER = "X" * 40 + "O" * 24 + " O"


@pytest.mark.slow
def test_json_gives_a_line_for_every_position(banmen, tmp_path):
    (tmp_path / "problems.obf").write_text(f"{FFO_1}; G8:+18;\n{MUST_PASS};\n{OVER};\n", encoding="utf-16")
    done = banmen("solve", tmp_path / "problems.obf", "--json", "--threads", 2)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(result["move"], result["score"]) for result in results] == [("g8", 18), ("pass", -64), (None, -16)]
    assert results[0]["nodes"] > 0 < results[0]["seconds"]
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.slow
def test_the_table_points_out_where_the_file_disagrees(banmen):
    _, right, wrong = banmen("solve", "-", typed=f"{FFO_1}; G8:+18;\n{FFO_1}; H1:+20;").stdout.splitlines()
    assert right.split()[:4] == ["1", "14", "g8", "+18"]
    assert "the file" not in right
    assert wrong.endswith("(the file says h1 +20)")


@pytest.mark.parametrize(
    ("content", "expected"), [(None, "Cannot read"), (b"", "no position"), (b"\xff\x00\x80junk", "Line 1")]
)
def test_a_bad_file_gets_one_line(complaint, tmp_path, content, expected):
    if content is not None:
        (tmp_path / "problems.obf").write_bytes(content)
    assert expected in complaint("solve", tmp_path / "problems.obf")
