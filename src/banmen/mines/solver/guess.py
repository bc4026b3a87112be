"""Choosing a cell when none is safe."""

from contextlib import suppress

from banmen.mines.solver.budget import Budget
from banmen.mines.solver.census import Census
from banmen.mines.solver.coin_flips import sealed_parts, twinned_layouts, unavoidable_flip
from banmen.mines.solver.endgame import best_cell, list_layouts
from banmen.mines.solver.errors import TooComplexError
from banmen.mines.solver.look_ahead import LookAhead

# Searching larger endings than this wins under 0.1% more expert games, at several times the cost.
_ENDGAME_LAYOUTS = 1500
_ENDGAME_STEPS = 600_000
_LOOK_AHEAD_STEPS = 600_000
# The risk of a mine that would be lost in a 50/50 anyway hardly counts.
_TWIN_CREDIT = 0.9


def best_guess(census: Census) -> int:
    """The cell that gives the best chance of winning, as far as a bounded search can tell. None may be safe."""
    choices = [min((risk, min(cells)) for risk, cells in census.risks)[1]]
    census.counter.budget = Budget(_LOOK_AHEAD_STEPS)
    with suppress(TooComplexError):  # out of steps, the best so far stands
        if mines := census.certain()[1] - census.settled_mines:
            census = census.assuming(mines=mines) or census

        # 1. Moves that are provably best.
        for choose in (_search_ending, unavoidable_flip):
            if (cell := choose(census)) is not None:
                return cell
        twinned = {cell: twins / census.layouts for cell, twins in twinned_layouts(census).items()}
        for cell, share in twinned.items():
            if share >= census.risk(cell):
                return cell

        # 2. An estimate.
        for cell in LookAhead(census, {cell: _TWIN_CREDIT * share for cell, share in twinned.items()}).choices():
            choices.append(cell)
    return choices[-1]


def _search_ending(census: Census) -> int | None:
    """Perfect play in a sealed part, or on the whole board, if its layouts are few enough."""
    position, budget = census.counter.position, Budget(_ENDGAME_STEPS)
    with suppress(TooComplexError):
        for part in sealed_parts(census):
            if part.layouts[0] <= _ENDGAME_LAYOUTS:
                return best_cell(position, part.cells, list_layouts([part], frozenset(), part.fewest, budget), budget)
        if census.layouts <= _ENDGAME_LAYOUTS:
            layouts = list_layouts(census.parts, census.interior, census.mines_left, budget)
            return best_cell(position, census.cells, layouts, budget)
    return None
