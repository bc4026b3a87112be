import pytest
from hypothesis import given, settings

from banmen import mines
from banmen.mines.solver import guess
from banmen.mines.solver.budget import Budget
from banmen.mines.solver.census import take_census
from banmen.mines.solver.coin_flips import twinned_layouts, unavoidable_flip
from banmen.mines.solver.position import Position
from benchmarks.mines_win_rate import wins
from tests.mines.solver import reference


@settings(max_examples=300)
@given(reference.positions(most_covered=8))
def test_small_endings_are_played_perfectly(position):
    rows, count = position
    won = reference.wins_by_cell(rows, count)
    assert won[mines.advise(rows, mines=count).best] == max(won.values())


def test_guesses_taken_as_unavoidable_lose_nothing():
    checked = []

    @settings(max_examples=600)
    @given(reference.positions(most_covered=8))
    def check(case):
        position = Position(*case)
        census = take_census(position, Budget())
        safe, mined = census.certain()
        if safe:
            return
        census = census.assuming(mines=mined & census.cells)
        free = {cell for cell, twins in twinned_layouts(census).items() if twins / census.layouts >= census.risk(cell)}
        won = reference.wins_by_cell(*case)
        for cell in (free | {unavoidable_flip(census)}) - {None}:
            assert won[position.point(cell)] == max(won.values())
            checked.append(cell)

    check()
    assert len(checked) > 20


def test_an_unavoidable_coin_flip_is_taken_before_safer_cells():
    # One of 1,0 and 1,1 is a mine, and only the three cells below them could tell which.
    rows = ["1.........", "3.........", *["." * 10] * 7]
    assert mines.advise(rows, mines=16).risk < 0.5
    rows[3] = ".8........"
    advice = mines.advise(rows, mines=16)
    assert {(0, 2), (1, 2), (2, 2)} <= set(advice.mines)
    assert (advice.best, advice.risk) == ((1, 0), 0.5)


def test_an_untouched_board_is_begun_in_a_corner():
    advice = mines.advise(["." * 30] * 16, mines=99)
    assert (advice.best, advice.risk) == ((0, 0), 99 / 480)


def test_after_a_lone_number_in_one_corner_it_tries_another():
    assert mines.advise(["1" + "." * 29] + ["." * 30] * 15, mines=99).best in {(29, 0), (0, 15), (29, 15)}


def test_out_of_steps_the_safest_cell_is_given(monkeypatch):
    monkeypatch.setattr(guess, "_LOOK_AHEAD_STEPS", 0)
    rows = ["." * 9] * 4 + ["....1...."] + ["." * 9] * 4
    advice = mines.advise(rows, mines=30)
    assert (advice.best, advice.risk) == ((3, 3), 1 / 8)


@pytest.mark.slow
def test_it_wins_expert_games():
    # About 81 are expected; the floor is two standard errors lower.
    assert sum(wins("opening", seed) for seed in range(500_000, 500_150)) >= 68
