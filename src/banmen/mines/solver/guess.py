"""Choosing a cell when none is safe."""

from contextlib import suppress

from banmen.mines.solver.budget import Budget
from banmen.mines.solver.census import Census
from banmen.mines.solver.coin_flips import sealed_parts, twinned_layouts, unavoidable_flip
from banmen.mines.solver.endgame import best_cell, list_layouts
from banmen.mines.solver.errors import TooComplexError

_ENDGAME_LAYOUTS = 1000
_ENDGAME_STEPS = 200_000
_LOOK_AHEAD_STEPS = 400_000
# Tuned on paired expert games, with seeds from 100,000 up.
_SAFETY_MARGIN = 0.9
_INTERIOR_CANDIDATES = 4
_PROGRESS_BONUS = 0.03
_RUNNER_UP_SHARE = 0.2
_TWIN_CREDIT = 0.9
_ROUNDING = 1e-9


def best_guess(census: Census) -> int:
    """The cell that gives the best chance of winning, as far as a bounded search can tell. None may be safe."""
    risk_of = {cell: risk for risk, cells in census.risks for cell in cells}
    best = min(risk_of, key=lambda cell: (risk_of[cell], cell))
    census.counter.budget = Budget(_LOOK_AHEAD_STEPS)
    with suppress(TooComplexError):  # out of steps, the best so far stands
        if mines := [cell for cell, risk in risk_of.items() if risk == 1]:
            census = census.assuming(mines=mines) or census

        # 1. Moves that are provably best.
        for choose in (_search_ending, unavoidable_flip):
            if (cell := choose(census)) is not None:
                return cell
        twinned = {cell: twins / census.layouts for cell, twins in twinned_layouts(census).items()}
        for cell, share in twinned.items():
            if share >= risk_of[cell]:
                return cell

        # 2. Among the safest cells, weigh safety now by the prospects after each number that the cell may show.
        dead = _dead_cells(census)
        safety = {cell: 1 - risk_of[cell] + _TWIN_CREDIT * twinned.get(cell, 0) for cell in census.cells - dead}
        top_score = 0.0
        for cell in _candidates(census, safety):
            score = safety[cell] * _outlook(census, cell, risk_of, dead, top_score / safety[cell])
            if score > top_score + _ROUNDING:
                best, top_score = cell, score
    return best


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


def _dead_cells(census: Census) -> set[int]:
    """Cells whose number is known already, so that opening them is all risk and no news."""
    around = census.counter.position.around
    dead = set()
    for part in census.parts:
        known_sums = {cells for cells, _ in part.clues.values()}
        for cell in part.cells:
            neighbours = around(cell, census.cells)
            if not neighbours or neighbours in known_sums or neighbours | {cell} in known_sums:
                dead.add(cell)
    return dead


def _candidates(census: Census, safety: dict[int, float]) -> list[int]:
    """The cells worth a look, safest first.

    Of the interior, those are the cells with the fewest interior neighbours, whose numbers say the most.
    """
    around, interior = census.counter.position.around, census.interior
    floor = _SAFETY_MARGIN * max(safety.values(), default=0)
    close = {cell for cell in safety if safety[cell] >= floor}
    chosen, isolated_seen = sorted(close - interior), False
    wanted = len(chosen) + _INTERIOR_CANDIDATES
    for unseen, cell in sorted((len(around(cell, interior)), cell) for cell in close & interior):
        if len(around(cell, census.cells)) == unseen:  # away from the frontier, one such cell stands for all
            if isolated_seen or not unseen:
                continue
            isolated_seen = True
        chosen.append(cell)
        if len(chosen) == wanted:
            break
    return sorted(chosen, key=lambda cell: -safety[cell])


def _outlook(census: Census, cell: int, risk_of: dict[int, float], dead: set[int], to_beat: float) -> float:
    """How well the next move should go if this one is survived; 0 as soon as it cannot reach `to_beat`."""
    neighbours = census.counter.position.around(cell, census.cells)
    expected = round(sum([risk_of[other] for other in sorted(neighbours)]), 6)
    outlook, unseen = 0.0, 1.0
    for number in sorted(range(len(neighbours) + 1), key=lambda number: abs(number - expected)):
        if unseen < _ROUNDING:
            break
        if outlook + unseen * (1 + _PROGRESS_BONUS) <= to_beat:
            return 0
        if after := census.assuming(safe=[cell], shown={cell: (neighbours, number)}):
            chance = after.layouts / census.layouts / (1 - risk_of[cell])
            if chance > 1 - _ROUNDING:  # a dead cell after all
                return 0
            unseen -= chance
            outlook += chance * _prospect(after, dead)
    return outlook


def _prospect(census: Census, dead: set[int]) -> float:
    """The safety of the two safest cells after a guess, with a bonus if no guess is needed."""
    risks = [0.0] * (len(census.settled_safe) - 1)
    if len(risks) < 2:
        for risk, cells in census.risks:
            if risk == 0 or (risk < 1 and not dead.issuperset(cells)):
                risks += [risk] * min(len(cells), 2)
        risks.sort()
    if not risks:
        return 1 / census.layouts
    first, second = risks[0], risks[min(1, len(risks) - 1)]
    return 1 - first - _RUNNER_UP_SHARE * (second - first) + (0 if first else _PROGRESS_BONUS)
