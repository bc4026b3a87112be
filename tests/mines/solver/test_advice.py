import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from banmen import mines
from banmen.mines.solver.census import _chance
from tests.mines.solver import reference


def test_corpus_probabilities(corpus):
    cases = [json.loads(line) for line in (corpus / "mines/probabilities.jsonl").read_text("utf-8").splitlines()]
    assert len(cases) > 100
    for case in cases:
        for row, expected in zip(mines.probabilities(case["rows"], mines=case["mines"]), case["p"], strict=True):
            assert row == pytest.approx(expected, abs=1e-8), case["rows"]


@settings(max_examples=300)
@given(reference.positions())
def test_odds_and_every_certain_cell_match_brute_force(position):
    rows, count = position
    layouts, covered = reference.layouts(rows, count), reference.cells(rows, ".F")
    expected = {cell: sum(cell in layout for layout in layouts) / len(layouts) for cell in covered}
    assert mines.probabilities(rows, mines=count) == [
        [expected.get((x, y)) for x in range(len(row))] for y, row in enumerate(rows)
    ]
    advice = mines.advise(rows, mines=count)
    assert list(advice.safe) == [cell for cell in covered if expected[cell] == 0]
    assert list(advice.mines) == [cell for cell in covered if expected[cell] == 1]
    assert advice.risk == expected[advice.best] < 1
    assert advice.best in advice.safe or not advice.safe


@settings(max_examples=300)
@given(reference.positions(most_covered=10), st.integers(0, 2**32))
def test_a_changed_position_is_refused_exactly_when_no_layout_fits(position, seed):
    (rows, count), rng = position, random.Random(seed)
    y, x = rng.randrange(len(rows)), rng.randrange(len(rows[0]))
    rows[y] = rows[y][:x] + rng.choice("012348") + rows[y][x + 1 :]
    count = max(count + rng.choice([-1, 0, 0, 1]), 0)
    if reference.layouts(rows, count):
        assert mines.probabilities(rows, mines=count)[y][x] is None
    else:
        with pytest.raises(mines.ImpossiblePositionError):
            mines.probabilities(rows, mines=count)


@pytest.mark.parametrize("ask", [mines.probabilities, mines.advise, mines.hint])
@pytest.mark.parametrize(
    ("rows", "count", "words", "cell"),
    [
        (["4.", ".."], 3, "the 4 at 0,0", (0, 0)),
        (["00", "01"], 0, "the 1 at 1,1", (1, 1)),
        (["1.0"], 1, "the 0 at 2,0", (2, 0)),
        (["12", "..", ".."], 2, "the 1 at 0,0", (0, 0)),
        (["...", ".1.", ".2.", "..."], 1, "mine count of 1: the numbers need at least 2", None),
        (["1..", "..."], 4, "mine count of 4: there is room for at most 3", None),
        (["0"], 1, "mine count of 1: there is room for at most 0", None),
        ([".2.", "...", ".2."], 10**30, "room for at most 4", None),
    ],
)
def test_an_impossible_position_names_its_cause(ask, rows, count, words, cell):
    with pytest.raises(mines.ImpossiblePositionError, match=words) as caught:
        ask(rows, mines=count)
    assert (caught.value.cell, caught.value.code) == (cell, "impossible-position")


@pytest.mark.parametrize(
    ("rows", "count", "words"),
    [
        ("1..", 1, "list of rows"),
        ([], 1, "list of rows"),
        ([1], 1, "list of rows"),
        ([""], 0, "1 to 255"),
        (["." * 256], 1, "1 to 255"),
        (["..", "."], 1, "Row 1 has 1"),
        (["..", ".*"], 1, "Cell 1,1"),
        ([".9"], 1, "Cell 1,0"),
        ([".٣"], 1, "Cell 1,0"),
        ([".."], -1, "mine count"),
        ([".."], 0.5, "mine count"),
        ([".."], True, "mine count"),
    ],
)
def test_unreadable_input(rows, count, words):
    with pytest.raises(mines.PositionError, match=words) as caught:
        mines.probabilities(rows, mines=count)
    assert caught.value.code == "invalid-position"


def test_flags_are_never_trusted():
    assert mines.advise(["1FF", "FFF"], mines=1) == mines.advise(["1..", "..."], mines=1)


def test_a_cleared_board_has_no_best_cell():
    assert mines.advise(["1.", "11"], mines=1) == mines.Advice((), ((1, 0),), None, 0)


def test_a_near_certainty_is_not_rounded_to_a_certainty():
    assert 0 < _chance(1, 10**400) < _chance(10**400 - 1, 10**400) < 1


def test_a_chain_of_deductions_across_the_widest_board():
    rows = ["0" + ".1" * 127]
    with pytest.raises(mines.ImpossiblePositionError):
        mines.advise(rows, mines=63)
    advice = mines.advise([rows[0][:-1]], mines=63)
    assert advice.mines == tuple((x, 0) for x in range(3, 254, 4))
    assert advice.safe == tuple((x, 0) for x in range(1, 254, 4))


@pytest.mark.slow
@pytest.mark.parametrize(("side", "opened"), [(60, 0.35), (255, 0.3)])
def test_past_the_work_limit_it_says_so(side, opened):
    rows, count = reference.scattered(side, 0.35, opened)
    with pytest.raises(mines.TooComplexError, match="work limit") as caught:
        mines.advise(rows, mines=count)
    assert caught.value.code == "too-complex"


@pytest.mark.slow
def test_a_played_game_on_the_largest_board_is_counted():
    game = mines.Game((255, 255, 13_000), seed=1)
    game.play("open 128,128")
    for _ in range(25):
        advice = mines.advise(game.board, mines=13_000)
        for x, y in advice.safe:
            game.play(f"open {x},{y}")
    assert game.outcome is None
    odds = mines.probabilities(game.board, mines=13_000)
    assert sum(chance or 0 for row in odds for chance in row) == pytest.approx(13_000)


@pytest.mark.slow
def test_a_thin_frontier_across_the_widest_board_is_counted():
    odds = mines.probabilities(["." * 255, ".2" * 127 + ".", "." * 255], mines=200)
    assert odds[0] == odds[2] == odds[0][::-1]
    assert sum(chance or 0 for row in odds for chance in row) == pytest.approx(200)
