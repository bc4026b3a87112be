import dataclasses
import json
from itertools import combinations

import pytest
from hypothesis import given, settings

from banmen import mines
from banmen.mines import Argument, Pattern
from tests.mines.solver import reference


def check_each_step_follows(rows, count, tip):
    established = set(reference.cells(rows, "F")) & set(mines.advise(rows, mines=count).mines)
    for step in (*tip.premises, tip):
        assert set(step.known_mines) <= established
        total = count if step.kind is Argument.MINE_COUNT else None
        safe, mined = reference.proved_by(rows, step.numbers, step.known_mines, total)
        assert set(step.safe) <= safe
        assert set(step.mines) <= mined
        established.update(step.mines)


@settings(max_examples=500)
@given(reference.positions(most_covered=11))
def test_a_hint_is_a_sound_and_smallest_argument_for_a_safe_cell(position):
    rows, count = position
    tip, advice = mines.hint(rows, mines=count), mines.advise(rows, mines=count)
    assert set(tip.wrong_flags) == set(reference.cells(rows, "F")) & set(advice.safe)
    if not advice.safe:
        assert (tip.kind, tip.best, tip.risk, tip.safe) == (Argument.GUESS, advice.best, advice.risk, ())
        return
    assert tip.best in tip.safe
    check_each_step_follows(rows, count, tip)

    numbers = reference.cells(rows, "012345678")
    flagged = set(reference.cells(rows, "F")) & set(advice.mines)
    if tip.kind is Argument.MINE_COUNT:
        assert not reference.proved_by(rows, numbers, flagged)[0]
    else:
        assert not any(
            reference.proved_by(rows, few, flagged)[0] for few in combinations(numbers, len(tip.numbers) - 1)
        )


@pytest.mark.parametrize(
    ("rows", "count", "pattern", "text"),
    [
        (["0.."], 1, Pattern.ZERO, "The 0 at (0,0) touches no mine, so (1,0) is safe."),
        ([".1.1"], 1, Pattern.SATISFIED, "The 1 at (1,0) already touches 1 mine, so (0,0) is safe."),
        (["..1"], 1, Pattern.FULL, "The 1 at (2,0) touches only 1 covered cell, so (1,0) is a mine."),
        (
            ["1.1", "..1"],
            1,
            Pattern.SUBSET,
            "The 1 at (2,0) needs 1 more mine in cells that also touch the 1 at (0,0), which needs no more "
            "than that, so (0,1) is safe.",
        ),
        (
            ["1.", "..", "2."],
            2,
            Pattern.OVERLAP,
            "The 2 at (0,2) needs 2 more mines, can share at most 1 with the 1 at (0,0), and has only 1 "
            "other cell, so (1,0) is safe, and (1,2) is a mine.",
        ),
        (
            ["1.", ".2", "1."],
            2,
            Pattern.SURPLUS,
            "The 2 at (1,1) needs 2 more mines, can share at most 1 with the 1 at (0,2), and has only 1 "
            "other cell, so (1,0) is a mine.",
        ),
        (
            [".1", "2.", "..", "1."],
            2,
            Pattern.COMBINED,
            "However the numbers at (1,0), (0,1) and (0,3) are met, (1,3) is safe.",
        ),
        (["..1"], 1, Pattern.ALL_FOUND, "No mine is left to find, so (0,0) is safe."),
        ([".1.."], 1, Pattern.USED_UP, "It takes the last mine to meet the number at (1,0), so (3,0) is safe."),
        (
            ["1.", "..", "1."],
            2,
            Pattern.COUNT_EXACT,
            "With 2 mines left and no cells elsewhere, the cells around the numbers at (0,0) and (0,2) hold "
            "exactly 2, and however that is done, (0,1) and (1,1) are safe.",
        ),
        (
            [".1.", "..1", "2..", "..."],
            4,
            Pattern.COUNT_RANGE,
            "With 4 mines left and 1 cell elsewhere, the cells around the numbers at (1,0), (2,1) and (0,2) "
            "hold 3 to 4, and however that is done, (1,1) is safe.",
        ),
        ([".."], 1, Pattern.GUESS, "No cell is certainly safe: the best guess is (0,0), with a risk of 50%."),
    ],
)
def test_each_pattern(rows, count, pattern, text):
    tip = mines.hint(rows, mines=count)
    assert (pattern, text) in [(step.pattern, step.text) for step in (*tip.premises, tip)]
    json.dumps(dataclasses.asdict(tip))


def test_flagged_mines_need_no_premise():
    plain, flagged = mines.hint(["1..", "11."], mines=1), mines.hint(["1F.", "11."], mines=1)
    assert [premise.mines for premise in plain.premises] == [((1, 0),)]
    assert (flagged.premises, flagged.known_mines, flagged.safe) == ((), ((1, 0),), plain.safe)


def test_a_wrong_flag_is_dealt_with_first():
    tip = mines.hint(["..1.1F", "..111."], mines=2, near=(0, 0))
    assert tip.wrong_flags == ((5, 0),)
    assert (5, 0) in tip.safe
    assert tip.text.endswith("The flag on (5,0) is wrong.")


@pytest.mark.parametrize(("near", "number"), [((0, 0), (1, 0)), ((6, 0), (5, 0))])
def test_the_nearer_of_two_equal_arguments_is_given(near, number):
    assert mines.hint([".0...0."], mines=1, near=near).numbers == (number,)


def test_refusals():
    with pytest.raises(mines.PositionError, match="cleared"):
        mines.hint(["1."], mines=1)
    with pytest.raises(mines.PositionError, match="near"):
        mines.hint(["1.."], mines=1, near="1,1")


@pytest.mark.slow
def test_an_easy_hint_is_still_given_past_the_work_limit():
    rows, count = reference.scattered(60, 0.35, 0.35)
    with pytest.raises(mines.TooComplexError):
        mines.probabilities(rows, mines=count)
    assert mines.hint(rows, mines=count).kind is Argument.ONE_NUMBER


@pytest.mark.parametrize("flags", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_hints_alone_clear_a_no_guess_board(seed, flags):
    game = mines.Game(mines.INTERMEDIATE, first_click="no-guess", seed=seed)
    game.play("open 8,8")
    while game.outcome is None:
        tip = mines.hint(game.board, mines=game.mines)
        assert tip.safe
        for x, y in tip.known_mines + tip.mines if flags else ():
            game.play(f"flag {x},{y}")
        game.play("open {},{}".format(*tip.best))
    assert game.outcome.reason == "cleared"
