"""Turning a random layout into one that needs no guess, by moving mines wherever a player would be stuck."""

import random

from banmen.core.errors import SettingsError
from banmen.mines.grid import cell_name
from banmen.mines.layout import Layout
from banmen.mines.no_guess.logic import Logic

WORK_LIMIT = 30_000_000
"""Operations on sets of cells, each weighted by the board's size: a few seconds of CPython."""
_CELLS_A_STEP = 5000
_SWAP_STEPS = 60
# The rest were chosen for speed on boards with 20% to 45% mines.
_PATIENCE = 12
_FRONTIER_CELLS_A_SWAP = 40
_WALL_MINES_A_BREACH = 8
_SHARE_MOVED_INSIDE = 0.8
_SHARE_AGAINST_DENSITY = 0.1


class NoGuessError(SettingsError):
    """No board that needs no guess was found within the work limit."""

    code = "no-guess-failed"


def without_guesses(layout: Layout, start: int, rng: random.Random) -> Layout:
    """A layout like this one that logic clears from `start`, which no mine may touch."""
    logic = Logic(layout.width, layout.height)
    first = logic.pack([start])
    mines = _repair(logic, logic.pack(layout.mine_cells), first, rng)
    if mines is None or not logic.clears(mines, first):
        raise NoGuessError(
            f"No {layout.width}x{layout.height} board with a mine count of {layout.mines} was found that needs "
            f"no guess from {cell_name(start, layout.width)}: try fewer mines or another size."
        )
    return Layout(layout.width, layout.height, logic.unpack(mines))


def _repair(logic: Logic, mines: int, first: int, rng: random.Random) -> int | None:
    undecided = at_start = logic.board & ~logic.near(first)
    density = mines.bit_count() / max(at_start.bit_count(), 1)
    step_limit = WORK_LIMIT // (1 + logic.board.bit_count() // _CELLS_A_STEP)
    failures = 0
    while undecided:
        if logic.steps > step_limit:
            return None
        # 1. Play on while something can be deduced.
        if decided := logic.decide(mines, undecided):
            undecided ^= decided
            failures = 0
            continue

        # 2. Stuck: change cells on the frontier, which undoes no deduction.
        frontier = undecided & logic.near(logic.board ^ (undecided | mines))
        if frontier and failures < _PATIENCE:
            failures += 1
            for _ in range(1 + frontier.bit_count() // _FRONTIER_CELLS_A_SWAP):
                logic.steps += _SWAP_STEPS
                mines = _swap(mines, frontier, undecided, density, rng)
            continue

        # 3. Walled in by mines, or left with a 50/50 and nothing to trade with: breach the wall and start again.
        # Some of its mines go far away, since moving them all inside can go round in circles.
        wall = logic.near(undecided) & ~undecided
        for _ in range(1 + (wall & mines).bit_count() // _WALL_MINES_A_BREACH):
            logic.steps += _SWAP_STEPS
            takers = undecided if rng.random() < _SHARE_MOVED_INSIDE else at_start
            mines ^= _any_cell(wall & mines or mines, rng) ^ _any_cell(takers & ~mines or at_start & ~mines, rng)
        undecided, failures = at_start, 0
    return mines


def _swap(mines: int, frontier: int, undecided: int, density: float, rng: random.Random) -> int:
    """Move a mine into or out of the frontier, whichever brings the other undecided cells nearer the board's density.

    Always clearing the frontier would be quicker, but would sweep the mines into the corners.
    """
    beyond = undecided ^ frontier
    crowded = (beyond & mines).bit_count() > density * beyond.bit_count()
    contrary = rng.random() < _SHARE_AGAINST_DENSITY  # a small board may have only lopsided answers
    givers, takers = (beyond, frontier) if crowded != contrary else (frontier, beyond)
    givers, takers = givers & mines or undecided & mines, takers & ~mines or undecided & ~mines
    return mines ^ _any_cell(givers, rng) ^ _any_cell(takers, rng)


def _any_cell(cells: int, rng: random.Random) -> int:
    """One of the cells, at random."""
    rank, skipped = rng.randrange(cells.bit_count()), 0
    while half := cells.bit_length() // 2:
        lower = cells & (1 << half) - 1
        if rank < (below := lower.bit_count()):
            cells = lower
        else:
            cells, rank, skipped = cells >> half, rank - below, skipped + half
    return 1 << skipped
