"""Turning a random layout into one that needs no guess, by moving mines wherever a player would be stuck."""

import random
from collections import deque

from banmen.core.errors import SettingsError
from banmen.mines.layout import Layout
from banmen.mines.no_guess.logic import Logic

WORK_LIMIT = 30_000_000
"""Operations on sets of cells, each weighted by the board's size: a few seconds of CPython."""
_CELLS_A_STEP = 1500
# After this many fruitless repairs in a row, the spot is taken to be beyond them.
_PATIENCE = 6
_FRONTIER_CELLS_A_SWAP = 40
_LONGEST_RETREAT = 256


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
            f"No {layout.width}x{layout.height} board with {layout.mines} mines was found that needs no guess "
            f"from {start % layout.width},{start // layout.width}: try fewer mines."
        )
    return Layout(layout.width, layout.height, logic.unpack(mines))


def _repair(logic: Logic, mines: int, first: int, rng: random.Random) -> int | None:
    undecided = at_start = logic.board & ~logic.near(first)
    density = mines.bit_count() / max(at_start.bit_count(), 1)
    step_limit = WORK_LIMIT // (1 + logic.board.bit_count() // _CELLS_A_STEP)
    earlier: deque[int] = deque(maxlen=_LONGEST_RETREAT)
    failures, retreat, fewest_left = 0, 1, undecided.bit_count()
    while undecided:
        if logic.steps > step_limit:
            return None
        # 1. Play on while something can be deduced.
        if decided := logic.decide(mines, undecided):
            earlier.append(undecided)
            undecided ^= decided
            failures = 0
            continue

        # 2. Stuck: change cells on the frontier.
        spot = undecided & logic.near(logic.board ^ (undecided | mines))
        failures += 1
        if not spot or failures > _PATIENCE + spot.bit_count():
            # 3. Walled in, or left with a 50/50 and nothing to trade with: go back, further each time it fails.
            left = undecided.bit_count()
            retreat = 2 if left < fewest_left else retreat + 1
            fewest_left, failures, stuck = min(left, fewest_left), 0, undecided
            for _ in range(rng.randint(1, retreat)):
                undecided = earlier.pop() if earlier else at_start
            spot = undecided ^ stuck or undecided
        for _ in range(1 + spot.bit_count() // _FRONTIER_CELLS_A_SWAP):
            logic.steps += 60
            mines = _swap(mines, spot, undecided, density, rng)
    return mines


def _swap(mines: int, spot: int, undecided: int, density: float, rng: random.Random) -> int:
    """Move a mine into or out of the spot, whichever brings the other undecided cells nearer the board's density.

    Always clearing the spot would be quicker, but would sweep the mines into the corners.
    """
    beyond = undecided ^ spot
    crowded = (beyond & mines).bit_count() > density * beyond.bit_count()
    givers, takers = (beyond, spot) if crowded else (spot, beyond)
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
